import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { Cell } from '../../src/report/table.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { hasShared, scratch, shared, type Suite } from '../measure.ts';
import { withPage } from '../page.ts';

const KEYSTROKES = 60;
const VERDICT = '[role=status][aria-label=Verdict]';
const SHADING = '.shaded .prose';

const suite: Suite = async function* () {
  yield {
    title: 'script fetched before the drop zone works',
    header: ['files', 'kB', 'gzip kB'],
    rows: [await withPage(firstLoad)],
  };
  const generated = (authors: number, words: number): [string, string, string] => [
    `generated, ${authors} authors`,
    scratch(`${authors}.jsonl`, toJsonLines(generateCorpus(authors, 2, words))),
    generateCorpus(1, 1, 100_000, 2)[0].text,
  ];
  const task = (name: string): [string, string, string] => [
    name,
    shared('tasks', name, 'train.jsonl'),
    readFileSync(shared('corpora/bengali-prose/sarat/novel-গৃহদাহ.txt'), 'utf8'),
  ];
  const cases = [
    ...(hasShared ? [task('bengali-three'), task('bengali-twelve')] : [generated(3, 20_000)]),
    generated(500, 500),
  ];
  const rows: Cell[][] = [];
  for (const [name, corpus, novel] of cases)
    rows.push([name, ...(await withPage((page) => answer(page, corpus, novel)))]);
  yield {
    title: 'from input to paint in Chromium, ms',
    header: [
      'corpus',
      'key: verdict',
      '95th centile',
      'key: shading',
      'novel, words',
      'novel: verdict',
      'novel: shading',
      'longest task',
    ],
    rows,
  };
};
export default suite;

async function firstLoad(page: Page): Promise<Cell[]> {
  await page.getByLabel('Add files').waitFor({ state: 'attached' });
  const paths = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const scripts = [...new Set(paths)]
    .filter((path) => path.endsWith('.js'))
    .map((path) => readFileSync(`dist/app${path}`));
  const kilobytes = (files: Buffer[]): number => Math.round(Buffer.concat(files).length / 1000);
  return [scripts.length, kilobytes(scripts), kilobytes(scripts.map((script) => gzipSync(script)))];
}

/** Types the end of a sentence key by key, then pastes a novel. */
async function answer(page: Page, corpus: string, novel: string): Promise<Cell[]> {
  // tsx names the functions that it compiles with this helper, and some of them run in the page.
  await page.evaluate('globalThis.__name = (named) => named');
  await page.getByLabel('Add files').setInputFiles(corpus);
  const box = page.getByRole('textbox', { name: 'Text to attribute' });
  await box.waitFor();
  await page.locator('progress').first().waitFor({ state: 'detached' });
  await page.getByRole('navigation').getByRole('link', { name: 'Attribute' }).click();
  await page.getByRole('heading', { name: 'Many texts' }).waitFor();
  const sentence = novel.slice(2000, 2100 + KEYSTROKES).replace(/\s+/g, ' ');
  await box.fill(sentence.slice(0, -KEYSTROKES));
  await page.locator('figure svg').waitFor();

  const keys: Paints[] = [];
  for (const letter of sentence.slice(-KEYSTROKES)) keys.push(await timeInput(page, letter));
  await box.selectText();
  const pasted = await timeInput(page, novel);
  const centile = (what: keyof Paints, share: number): number =>
    keys.map((paints) => paints[what]).sort((a, b) => a - b)[Math.floor(share * keys.length)];
  const words = novel.split(/\s+/).length;
  return [
    centile('verdict', 0.5),
    centile('verdict', 0.95),
    centile('shading', 0.5),
    words,
    pasted.verdict,
    pasted.shading,
    pasted.longestTask,
  ].map(Math.round);
}

interface Paints {
  verdict: number;
  shading: number;
  longestTask: number;
}

/** From the input event until the frame that shows each part of the new answer has been painted. */
async function timeInput(page: Page, text: string): Promise<Paints> {
  const watch = await page.evaluateHandle(
    ([verdict, shading]) => {
      const began = new Promise<number>((resolve) =>
        addEventListener('beforeinput', ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true }),
      );
      const painted = (part: Element): Promise<number> =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            if (part.ariaBusy === 'true') return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(async () => resolve(performance.now() - (await began))));
          });
          observer.observe(part, { attributeFilter: ['aria-busy'] });
        });
      const tasks = [0];
      new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
      const parts = [verdict, shading].map((selector) =>
        document.querySelector(selector)!.closest('[aria-busy]')!,
      );
      return { times: Promise.all(parts.map(painted)), tasks };
    },
    [VERDICT, SHADING],
  );
  await page.keyboard.insertText(text);
  const [verdict, shading] = await watch.evaluate(({ times }) => times);
  // A quick typist's pause, or the time that a novel's timeline takes to follow.
  if (text.length === 1) await page.waitForTimeout(100);
  else await page.getByRole('figure').nth(1).waitFor();
  return { verdict, shading, longestTask: await watch.evaluate(({ tasks }) => Math.max(...tasks)) };
}

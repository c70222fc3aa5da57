import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import type { Document } from '../../src/engine/corpus/document.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { hasShared, lekhok, scratch, shared, type Suite } from '../measure.ts';
import { withPage } from '../page.ts';

const TABLE_ROWS = 18_000;
const QUESTION = 'সে বাড়ি ফিরিয়া আসিল, and it was not what she had thought of at all.';

/** What the page shows at each stage. */
const STAGES = {
  listed: 'table[aria-label="Documents"]',
  training: 'progress[aria-label^="Training"]',
  audited: '.audit-finding, .callout.success',
};

/** Milliseconds on the page's clock, at which things first happened. */
type Marks = Record<keyof typeof STAGES | 'dropped' | 'trained' | 'longestTask', number>;

declare const marks: Marks;

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(2);

const suite: Suite = async function* () {
  const chosen = process.env.LEKHOK_CORPUS ?? '';
  const runs = [];
  for (const [name, make] of Object.entries(corpora()).filter(([name]) => name.includes(chosen))) {
    const path = make();
    const inPage = await withPage((page) => measure(page, path));
    runs.push({ name, ...inPage, cli: lekhok(['train', path, '--out', scratch('corpus.model')], 1) });
  }
  yield {
    title: 'From dropping a corpus in Chromium, in seconds',
    header: ['Corpus', 'Listed', 'First answer', 'Audited', 'Trained', 'Longest task, ms', 'Tab’s peak MB'],
    rows: runs.map(
      ({ name, marks: { dropped, listed, audited, trained, longestTask }, answered, peakMB }) => [
        name,
        ...[listed, answered, audited, trained].map((time) => seconds(time - dropped)),
        longestTask < 50 ? '<50' : Math.round(longestTask),
        peakMB,
      ],
    ),
  };
  yield {
    title: 'Training in Chromium against the whole of `lekhok train`, and later work, in seconds',
    header: ['Corpus', 'Page', 'CLI', 'Ratio', 'Reload to answer', 'Search', 'Sort', 'Relabel all'],
    rows: runs.map(({ name, marks: { training, trained }, cli, reopened, searched, sorted, relabelled }) => [
      name,
      seconds(trained - training),
      cli.seconds.toFixed(2),
      ((trained - training) / 1000 / cli.seconds).toFixed(2),
      ...[reopened, searched, sorted, relabelled].map(seconds),
    ]),
  };
};
export default suite;

function corpora(): Record<string, () => string> {
  const table = (documents: Document[]): string => scratch('corpus.jsonl', toJsonLines(documents));
  if (!hasShared) {
    return {
      'generated, 100,000 words': () => table(generateCorpus(5, 20, 1000)),
      'generated, 13 M words': () => table(generateCorpus(36, TABLE_ROWS / 36, 720)),
    };
  }
  return {
    'bengali-three': () => shared('tasks', 'bengali-three', 'train.jsonl'),
    'reuters-c50': () => shared('tasks', 'reuters-c50', 'train.jsonl'),
    '20,000 short documents': () => table(generateCorpus(20, 1000, 50)),
    'bengali-prose': () => shared('corpora', 'bengali-prose'),
    'english-novels.zip': () => shared('corpora', 'english-novels.zip'),
    '13 M words in 18,000 rows': () => table(cutIntoRows(sharedBooks())),
  };
}

async function measure(page: Page, path: string) {
  const now = (): Promise<number> => page.evaluate(() => performance.now());
  const timeOf = async (job: () => Promise<unknown>): Promise<number> => {
    const start = await now();
    await job();
    return (await now()) - start;
  };
  const answer = async (): Promise<number> => {
    await shown(page, 'textarea');
    await page.getByLabel('Text to attribute').fill(QUESTION);
    await shown(page, '.verdict[data-verdict]');
    return now();
  };

  await page.evaluate(`(${keepMarks})(${JSON.stringify(STAGES)})`);
  const input = statSync(path).isDirectory()
    ? page.locator('[webkitdirectory]')
    : page.getByLabel('Add files');
  await input.setInputFiles(path);
  const answered = await answer();
  await page.waitForFunction(() => marks.trained && marks.audited, null, { polling: 200 });
  const kept = await page.evaluate(() => marks);
  const peakMB = await peakOfTab(page);

  await page.reload({ waitUntil: 'commit' });
  const reopened = await answer();

  await shown(page, STAGES.audited);
  const firstRow = `${STAGES.listed} tbody tr`;
  const search = page.getByLabel('Search by name');
  const searched = await timeOf(async () => {
    await search.fill('no such name');
    await shown(page, `${firstRow} [colspan]`);
  });
  await search.clear();
  await shown(page, `${firstRow} input`);
  const before = await page.locator(firstRow).first().textContent();
  const sorted = await timeOf(async () => {
    await page.locator(STAGES.listed).getByRole('button', { name: 'Document' }).dblclick();
    await page.waitForFunction(
      ([row, text]) => document.querySelector(row!)!.textContent !== text,
      [firstRow, before],
    );
  });
  await page.getByLabel('Select all').check();
  const relabelled = await timeOf(async () => {
    await page.getByRole('button', { name: 'Mark as disputed' }).click();
    await page.waitForFunction(
      (row) => document.querySelector(row)!.textContent.includes('Unknown'),
      firstRow,
    );
  });
  return { marks: kept, answered, peakMB, reopened, searched, sorted, relabelled };
}

/** Looks at every frame, where a locator looks ever more seldom. */
function shown(page: Page, selector: string): Promise<unknown> {
  return page.waitForFunction((wanted) => document.querySelector(wanted), selector);
}

/** Runs in the page. */
function keepMarks(stages: typeof STAGES): void {
  const kept = { longestTask: 0 } as Marks;
  Object.assign(window, { marks: kept });
  addEventListener('change', () => (kept.dropped ??= performance.now()), true);
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) kept.longestTask = Math.max(kept.longestTask, duration);
  }).observe({ type: 'longtask' });
  new MutationObserver(() => {
    for (const [stage, selector] of Object.entries(stages))
      if (document.querySelector(selector)) kept[stage as keyof Marks] ??= performance.now();
    if (kept.training && !document.querySelector(stages.training)) kept.trained ??= performance.now();
  }).observe(document.body, { childList: true, subtree: true });
}

/** The page and its workers are one process. Only Linux keeps a process's peak. */
async function peakOfTab(page: Page): Promise<number | string> {
  if (!existsSync('/proc/self/status')) return '–';
  const devTools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]));
  return Math.round(Math.max(...peaks) / 1024);
}

function sharedBooks(): Document[] {
  const prose = shared('corpora', 'bengali-prose');
  const bengali = readdirSync(prose, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.txt'))
    .map((path) => [path, readFileSync(join(prose, path))] as const);
  const english = Object.entries(unzipSync(readFileSync(shared('corpora', 'english-novels.zip'))));
  return [...bengali, ...english.filter(([path]) => path.endsWith('.txt'))].map(([name, bytes]) => {
    const [, author, work] = /([^/\\_]+)[/\\_]([^/\\]+)\.txt$/.exec(name)!;
    return { name, author, work, text: strFromU8(bytes) };
  });
}

function cutIntoRows(books: Document[]): Document[] {
  const words = books.map(({ text }) => text.split(/\s+/));
  const each = Math.floor(words.reduce((total, { length }) => total + length, 0) / TABLE_ROWS);
  return books.flatMap((book, i) =>
    Array.from({ length: Math.ceil(words[i].length / each) }, (_, row) => ({
      ...book,
      text: words[i].slice(row * each, (row + 1) * each).join(' '),
    })),
  );
}

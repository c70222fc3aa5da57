import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { THIS_THREAD } from '../../src/engine/numeric/run.ts';
import {
  Attributor,
  attribute,
  attributeEach,
  createRun,
  encodeModel,
  inEnglish,
  trainModel,
} from '../../src/index.ts';
import { toCsv } from '../../src/report/table-writers.ts';
import { SHARE_COLUMNS } from '../../src/report/verdict.ts';
import { scratchFolder } from '../package/harness.ts';

/** Each author spells one vowel in a way of their own, so that the answers are beyond doubt. */
const spelled = (...size) =>
  generateCorpus(...size).map((document, i) => ({
    ...document,
    text: document.text.replaceAll('a', 'áàâ'[i % size[0]]),
  }));

const texts = spelled(3, 4, 150, 2).map((document, i) => ({
  ...document,
  fields: i < 9 ? { account: `user ${i % 3}` } : {},
}));
let model;
beforeAll(async () => void (model = await trainModel(spelled(3, 20, 200), { method: 'naive-bayes' })));

test('many texts get the answers that each gets alone, on any number of threads', async () => {
  const all = [...texts, { ...texts[0], text: '123' }];
  const attributor = new Attributor(model);
  const alone = all.map(({ text, author, ...labels }) => ({
    ...labels,
    label: author,
    ...attributor.attribute(text, { closedSet: true }),
  }));
  const pool = { ...THIS_THREAD, size: 3, isEager: true };
  expect(await attribute(model, all, { closedSet: true }, createRun({ pool }))).toEqual(alone);
  expect((await attribute(model, all, { top: 1 })).map(({ ranking }) => ranking)).toEqual(
    alone.map(({ ranking }) => ranking.slice(0, 1)),
  );
  expect(await attribute(model, [])).toEqual([]);
});

test('batches come one at a time, and two jobs at once keep each to its own model', async () => {
  const padding = ' '.repeat(700_000);
  const long = texts.map((text) => ({ ...text, text: text.text + padding }));
  const renamed = { ...model, authors: ['x', 'y', 'z'] };
  let done = 0;
  await attributeEach(model, long, {}, createRun({ progress: (share) => (done = share) })).next();
  expect(done).toBeLessThan(0.5);
  const both = await Promise.all([model, renamed].map((each) => attribute(each, long)));
  expect(both.map((answers) => answers.map(({ ranking }) => ranking[0].author))).toEqual([
    texts.map(({ author }) => author),
    texts.map((_, i) => 'xyz'[i % 3]),
  ]);
});

test('a pool is its texts as one, and texts without a value are told of', async () => {
  const notes = [];
  const run = createRun({ notify: (note) => notes.push(inEnglish(note)) });
  const answers = await attribute(model, texts, { pool: 'account' }, run);
  expect(answers.map(({ name, words, ranking }) => [name, words, ranking[0].author])).toEqual(
    [0, 1, 2].map((i) => [`account: user ${i}`, 450, `author ${i}`]),
  );
  expect(notes).toEqual(['Texts without a value of “account” got no answer: 3.']);
  await expect(attribute(model, texts, { pool: 'sender' })).rejects.toThrow('account, author, work');
});

test('the evidence is for the leader against the runner-up, or for the authors asked for', async () => {
  const [{ ranking, explanation }] = await attribute(model, [texts[0]], { evidence: true });
  const [first, second] = ranking.map(({ author }) => author);
  const evidence = new Attributor(model).explain(texts[0].text, first, second);
  expect(explanation).toEqual({ first, second, evidence });
  const [turned] = await attribute(model, [texts[0]], { against: first, top: 1 });
  expect(turned.explanation).toMatchObject({ first: second, second: first });
  await expect(attribute(model, [texts[0]], { for: 'nobody' })).rejects.toThrow('no author “nobody”');
});

describe('lekhok attribute', () => {
  function lekhok(files, ...flags) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'model'), encodeModel(model));
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(join(folder, 'texts', path, '..'), { recursive: true });
      writeFileSync(join(folder, 'texts', path), content);
    }
    const args = ['dist/node/lekhok.js', 'attribute', join(folder, 'model'), join(folder, 'texts'), ...flags];
    return spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout;
  }
  const names = (output) => JSON.parse(output).map(({ name }) => name);

  test('its JSON is the library’s', async () => {
    const given = JSON.parse(lekhok({ 'a.jsonl': toJsonLines(texts) }, '--json', '--top', '2', '--evidence'));
    const expected = await attribute(model, texts, { top: 2, evidence: true });
    expect(given.map(({ verdict }) => verdict)).toEqual(expected.map(({ verdict }) => verdict));
    expect(given[5].ranking.map(({ author }) => author)).toEqual(
      expected[5].ranking.map(({ author }) => author),
    );
    expect(given[5].explanation.evidence.weights).toHaveLength(
      expected[5].explanation.evidence.weights.length,
    );
  });

  test('it pools by folders, and by a column that was read as the author', () => {
    const folders = Object.fromEntries(texts.map(({ author, text }, i) => [`${author}/${i}.txt`, text]));
    const table = `user,text\n${texts.map(({ author, text }) => `${author},"${text}"`).join('\n')}`;
    const pools = [0, 1, 2].map((i) => expect.stringMatching(new RegExp(`author ${i}$`)));
    expect(names(lekhok(folders, '--pool', 'author', '--json'))).toEqual(pools);
    expect(names(lekhok({ 'a.csv': table }, '--pool', 'user', '--json'))).toEqual(pools);
  });

  test('neither the terminal nor a CSV file shows a certainty', () => {
    const files = { 'long.txt': spelled(1, 1, 2000, 3)[0].text };
    expect(lekhok(files, '--closed-set')).toMatch(/author 0 leads, at >99%[^]*author 0 +(>99\.9|99\.\d)%/);
    expect(lekhok(files, '--format', 'csv')).toMatch(/^long.txt,2000,.*,author 0,0\.9\d/m);
    const rows = [{ author: 'A', probability: 1, score: 1 }];
    expect(toCsv({ columns: SHARE_COLUMNS, rows })).toContain('A,0.9999,1');
  });
});

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { partition, plausibleCuts } from '../../src/engine/attribution/timeline/change-points.ts';
import { NOBODY } from '../../src/engine/attribution/timeline/contrasts.ts';
import { findHands } from '../../src/engine/attribution/timeline/hands.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import {
  Attributor,
  attribute,
  encodeModel,
  otherHandsOf,
  secondHandOf,
  timeline,
  trainModel,
} from '../../src/index.ts';
import { gridOf } from '../../src/report/table.ts';
import { countLeanings, handsTable, windowsTable } from '../../src/report/timeline.ts';
import { scratchFolder } from '../package/harness.ts';

const random = new Random(1);
const WORDS = {
  Ann: 'the of and upon whilst thus hence the of'.split(' '),
  Bob: 'the of and on while so then the and'.split(' '),
  Cy: 'the of and amid until yet also of and'.split(' '),
  German: 'der die und auf während so dann das von'.split(' '),
};
/** Half are the author's own words, and half follow Zipf's law over made-up ones, some of them new. */
const madeUp = (author) =>
  [...String(Math.floor(1e5 ** (random.below(1000) / 1000)))]
    .map((digit) => (author === 'German' ? 'zü' : 'la') + 'bcdfgkmnpr'[digit])
    .join('');
const write = (author, words) =>
  Array.from({ length: words }, () =>
    random.below(2) ? WORDS[author][random.below(9)] : madeUp(author),
  ).join(' ') + '. ';
const worksBy = (author) =>
  [1, 2, 3].map((i) => ({ name: `${i}`, work: `${i}`, author, text: write(author, 1500) }));
const documents = ['Ann', 'Bob'].flatMap(worksBy);
const attributor = new Attributor(await trainModel(documents, { method: 'naive-bayes' }));
const outline = ({ hands }) => hands.map(({ author, firstWord, endWord }) => [author, firstWord, endWord]);
const around = (guest) => write('Ann', 2000) + guest + write('Ann', 1520);

describe('a timeline', () => {
  const guest = write('Bob', 1500);
  const text = around(guest);
  const spliced = timeline(attributor, text);

  test('finds both joins of a splice, in words and in characters', () => {
    expect(outline(spliced)).toEqual([
      ['Ann', 0, 2000],
      ['Bob', 2000, 3500],
      ['Ann', 3500, 5020],
    ]);
    const second = secondHandOf(spliced);
    expect(text.slice(second.start, second.end)).toBe(guest.trim());
    expect(second.firstWordInterval).toEqual([1950, 2050]);
  });

  test('tells of every hand but the leader’s, for many texts too', async () => {
    const twice = [write('Ann', 2000), write('Bob', 1000), write('Ann', 2000), write('Bob', 1000)].join(' ');
    const [answer] = await attribute(
      attributor.model,
      [{ name: 'a', author: null, work: 'a', text: twice }],
      { otherHands: true },
    );
    expect(answer.otherHands).toEqual([
      { author: 'Bob', firstWord: 2000, endWord: 3000 },
      { author: 'Bob', firstWord: 5000, endWord: 6000 },
    ]);
    const ledByBob = otherHandsOf(attributor, twice, { words: 6000, ranking: [{ author: 'Bob' }] });
    expect(ledByBob.map(({ author }) => author)).toEqual(['Ann', 'Ann']);
  });

  test('exports hands that agree with its curve', () => {
    expect(gridOf(handsTable(spliced))[2].toSpliced(3, 1)).toEqual([2001, 3500, 'Bob', 1951, 2051]);
    const [header, ...rows] = gridOf(windowsTable(spliced));
    expect(header).toEqual([
      'First word',
      'Last word',
      'Likely hand',
      'Leans to',
      'Ann',
      'Bob',
      'Someone else',
    ]);
    for (const row of rows) {
      expect(row[header.indexOf(row[3] ?? row[2])]).toBe(Math.max(row[4], row[5]));
      expect(row[4] + row[5] + row[6]).toBeCloseTo(1, 3);
    }
    expect(countLeanings(spliced)).toBe(0);
    expect(countLeanings({ ...spliced, hands: [{ ...spliced.hands[0], endWord: 5020 }] })).toBeGreaterThan(
      10,
    );
  });

  test('takes a window and a step, which leave the hands alone', () => {
    const coarse = timeline(attributor.model, text, { window: 2000, step: 1500 });
    expect(coarse.points.map(({ firstWord, endWord }) => [firstWord, endWord])).toEqual([
      [0, 2000],
      [1500, 3500],
      [3000, 5000],
      [3020, 5020],
    ]);
    expect(coarse.hands).toEqual(spliced.hands);
    expect(() => timeline(attributor, text, { step: 0 })).toThrow('“step” must be a whole number');
    expect(() => timeline(attributor, text.repeat(20), { window: 50_000, step: 100 })).toThrow(
      'a longer step',
    );
  });

  test.each([5000, 599, 30, 1])('gives %i words by one author one hand', (words) => {
    const whole = timeline(attributor, write('Bob', words));
    expect(whole.hands).toMatchObject([{ firstWord: 0, endWord: words }]);
    expect(secondHandOf(whole)).toBeNull();
  });

  test('gives a text without words no hand', () => {
    const empty = timeline(attributor, '1, 2, 3!');
    expect(empty).toMatchObject({ words: 0, points: [], hands: [] });
    expect(secondHandOf(empty)).toBeNull();
  });

  test('gives a stretch in another language no author, with a model of version 1 too', () => {
    const mixed = around(write('German', 1500));
    for (const model of [attributor.model, { ...attributor.model, openSet: null }])
      expect(secondHandOf(timeline(model, mixed))).toMatchObject({
        author: null,
        verdict: 'none',
        firstWord: 2000,
        endWord: 3500,
      });
  });

  test('never names one of the other writers', async () => {
    const others = worksBy('Cy').map((document) => ({ ...document, otherWriter: true }));
    const model = await trainModel([...documents, ...others], { method: 'naive-bayes' });
    const traced = timeline(model, around(write('Cy', 1500)));
    expect(outline(traced)).toEqual([
      ['Ann', 0, 2000],
      [null, 2000, 3500],
      ['Ann', 3500, 5020],
    ]);
    expect(JSON.stringify(traced)).not.toContain('Cy');
  });
});

test('the command answers each row of a table, as JSON or as one table', () => {
  const folder = scratchFolder();
  const texts = [around(write('Bob', 1500)), write('Bob', 40)];
  writeFileSync(join(folder, 'model'), encodeModel(attributor.model));
  writeFileSync(join(folder, 'q.jsonl'), texts.map((text) => JSON.stringify({ text })).join('\n'));
  const lekhok = (...flags) =>
    spawnSync(
      process.execPath,
      ['dist/node/lekhok.js', 'timeline', join(folder, 'model'), join(folder, 'q.jsonl'), ...flags],
      { encoding: 'utf8' },
    );

  expect(JSON.parse(lekhok('--json', '--step', '1000').stdout)).toEqual(
    texts.map((text, i) => ({ name: `q.jsonl:${i + 1}`, ...timeline(attributor, text, { step: 1000 }) })),
  );
  const lines = lekhok('--format', 'csv').stdout.split('\n');
  expect(lines[2]).toMatch(/^q.jsonl:1,2001,3500,Bob,/);
  expect(lines[4]).toMatch(/^q.jsonl:2,1,40,Bob,/);
  expect(lekhok('--window', '5')).toMatchObject({ status: 1, stderr: expect.stringContaining('“--window”') });
}, 30_000);

describe('hands', () => {
  /** Blocks whose log odds for the first of two authors swing about `level`. */
  const run = (length, level, fit = 0) =>
    Array.from({ length }, (_, i) => {
      const odds = Math.exp(level + (i % 2 ? 1 : -1));
      return { logs: [Math.log(odds / (1 + odds)), Math.log(1 / (1 + odds))], fit: fit + (i % 2) };
    });
  function handsOf(runs, lead = 3, unlikeFrom = -1) {
    const blocks = runs.flat();
    const passagesOf = ({ from, to }) =>
      blocks.slice(from, to).map((block) => ({ ...block, isUnlikeAll: from === unlikeFrom }));
    const hands = findHands({ blocks, passagesOf, leads: { means: [lead, lead], variance: 2 } });
    return hands.map(({ writer, from }) => [writer, from]);
  }

  test('one block that is sure of another author, like a quotation, is no change', () => {
    expect(handsOf([run(20, 3), run(1, -8), run(20, 3)])).toEqual([[0, 0]]);
  });

  test('a work that hovers between two authors is not split, however long', () => {
    expect(handsOf([run(300, 0.4), run(200, -0.4), run(300, 0.4)])).toEqual([[0, 0]]);
  });

  test('a shift counts for less where held-out works lie further apart', () => {
    const book = [run(100, 2), run(40, -2)];
    expect(handsOf(book, 2)).toEqual([
      [0, 0],
      [1, 100],
    ]);
    expect(handsOf(book, 20)).toEqual([[0, 0]]);
  });

  test('one odd chapter is a hand in a short text and drift in a long one, unless its author returns often', () => {
    expect(handsOf([run(30, 2), run(20, -1)])).toHaveLength(2);
    expect(handsOf([run(2000, 2), run(20, -1)])).toHaveLength(1);
    expect(handsOf(Array.from({ length: 40 }, (_, i) => run(50, i % 2 ? -1 : 2)))).toHaveLength(40);
  });

  test('the main author has no head start at a boundary', () => {
    expect(handsOf([run(250, -0.3), run(750, 4)])).toEqual([
      [1, 0],
      [0, 250],
    ]);
  });

  test('a stretch is nobody’s only if it also fits worse than its neighbours', () => {
    expect(handsOf([run(30, 2), run(20, 2, -6)], 3, 30)).toEqual([
      [0, 0],
      [NOBODY, 30],
    ]);
    expect(handsOf([run(30, 2), run(20, 8)], 3, 30)).toEqual([[0, 0]]);
  });
});

test('a partition cuts where a shift gains more than the penalty', () => {
  const series = [[0, 0, 0, 0, 4, 4, 4, 4]];
  // The cut gains half of 8 × 2².
  expect(partition(series, 15.9)).toEqual([
    { from: 0, to: 4 },
    { from: 4, to: 8 },
  ]);
  expect(partition(series, 16.1)).toEqual([{ from: 0, to: 8 }]);
});

test('a cut may lie anywhere among the values that fit both sides', () => {
  const values = [0, 0, 0, 0, 5, 5, 5, 5, 10, 10, 10, 10];
  expect(plausibleCuts({ values, noise: 1 }, { from: 0, to: 6 }, { from: 6, to: 12 })).toEqual([4, 8]);
});

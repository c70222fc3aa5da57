import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { evaluate, evaluationTables } from '../../src/index.ts';
import { gridOf } from '../../src/report/table.ts';

const written = (rows) =>
  rows.map(([author, text], i) => ({ name: `text ${i}`, work: `${i}`, author, text }));

async function run({ documents, test: tested }, options) {
  const evaluation = await evaluate(documents, { ...options, test: tested });
  const rows = Object.fromEntries(
    evaluationTables(evaluation).map((table) => [table.id, gridOf(table).slice(1)]),
  );
  return { evaluation, rows };
}

test('the fusion paper’s tables, on a test corpus', async () => {
  const documents = written([
    ['H', 'ফরিদা পান খায়, পান'],
    ['R', 'রমেশ বাড়ি যায় পান'],
  ]);
  const tested = written([
    ['H', 'ফরিদা পান'],
    ['R', 'রমেশ বাড়ি'],
    ['R', 'ফরিদা খায়'],
  ]);
  const { rows } = await run({ documents, test: tested }, { preset: 'fusion' });
  expect(rows['table-4']).toEqual([
    ['H', 4, 3, 1],
    ['R', 4, 4, 2],
    ['All', 8, 6, 3],
  ]);
  expect(rows['table-13'].slice(0, 4)).toEqual([
    ['H', 1, 0, 1],
    ['R', 1, 1, 0.5],
    ['Precision', '0.500', '1.000', ''],
    ['Accuracy', '', '', 2 / 3],
  ]);
});

test('the fusion preset finds 100 test sentences for each author, even without punctuation', async () => {
  const documents = generateCorpus(3, 1, 3000).map((document) => ({
    ...document,
    text: document.text.replace(/[.,]/g, ''),
  }));
  const { evaluation } = await run({ documents }, { preset: 'fusion' });
  expect(evaluation.perAuthor.map(({ texts }) => texts)).toEqual([100, 100, 100]);
  expect(evaluation.medianWords).toBe(15);
});

test('TF-IDF’s top words, and its ranking for an unknown text', async () => {
  const documents = written([
    ['A', 'the cat cat'],
    ['A', 'the purr cat'],
    ['B', 'the dog'],
    ['B', 'the the dog bark'],
    [null, 'the dog'],
  ]);
  const { rows } = await run({ documents }, { preset: 'tfidf' });
  expect(rows['top-words']).toEqual([
    ['A', 'cat, purr'],
    ['B', 'dog, bark'],
  ]);
  expect(rows.ranking).toEqual([
    ['text 4', 1, 'B', expect.closeTo(5 / Math.hypot(5, 4), 9)],
    ['text 4', 2, 'A', 0],
  ]);
});

test('each row of the rotation-forest paper’s tables is the variant that it names', async () => {
  const options = { preset: 'rotation-forest', folds: 2, settings: { trees: 2 } };
  const { evaluation, rows } = await run({ documents: generateCorpus(3, 2, 1200) }, options);
  const results = [evaluation, ...evaluation.compared];
  const accuracyOf = (method, wanted = {}) =>
    100 *
    results.find(
      (result) =>
        result.method === method &&
        Object.entries(wanted).every(([name, value]) => result.settings[name] === value),
    ).accuracy;
  const column = (id) => rows[id].map((row) => row[1]);
  expect(evaluation.design.split).toBe('random');
  expect(column('table-1')).toEqual(
    ['pca', 'random', 'none'].map((projection) =>
      accuracyOf('rotation-forest', { learner: 'c4.5', projection }),
    ),
  );
  expect(column('table-2')).toEqual(
    ['post', 'pre', 'none'].map((pruning) =>
      accuracyOf('rotation-forest', { learner: 'best-first', pruning }),
    ),
  );
  expect(column('table-3')).toEqual(
    ['bagging', 'adaboost', 'random-forest', 'rotation-forest'].map((method) => accuracyOf(method)),
  );
});

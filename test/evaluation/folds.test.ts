import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { datasetOf } from '../../src/engine/evaluation/dataset.ts';
import { designOf } from '../../src/engine/evaluation/design.ts';
import { notesOf } from '../../src/engine/evaluation/notes.ts';
import { Validator } from '../../src/engine/evaluation/validator.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { cutSentences } from '../../src/engine/text/sentences.ts';

async function validatorOf(documents, options = {}) {
  const design = designOf(documents, options);
  return new Validator(await datasetOf(documents, undefined, design, createRun()), design);
}

const spanOf = ({ tokens }) => [tokens.byteOffset / 4, tokens.byteOffset / 4 + tokens.length];
const distance = (a, b) => Math.max(spanOf(a)[0] - spanOf(b)[1], spanOf(b)[0] - spanOf(a)[1]);

test('every token is scored once, and never by a model that saw it or its work', async () => {
  const pool = generateCorpus(1, 24, 150);
  const labels = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 2, maxLength: 22 });
  const splits = fc.constantFrom('works', 'leave-one-out', 'random');
  await fc.assert(
    fc.asyncProperty(labels, splits, fc.integer({ min: 2, max: 7 }), async (pairs, split, count) => {
      const documents = [[0, 0], [1, 0], ...pairs].map(([author, work], i) => ({
        ...pool[i],
        author: `${author}`,
        work: `${work}`,
      }));
      const { dataset, folds } = await validatorOf(documents, { split, folds: count, passage: 40 });
      const sizeOf = (texts) => texts.reduce((size, { tokens }) => size + tokens.length, 0);
      expect(sizeOf(folds.flatMap(({ scored }) => scored))).toBe(sizeOf(dataset.set.texts));
      const hasWorks = (author) =>
        new Set(dataset.set.texts.filter((text) => text.author === author).map(({ work }) => work)).size > 1;
      const leaks = folds.flatMap(({ training, scored }) =>
        scored.filter((text) =>
          training.some((seen) =>
            split !== 'random' && hasWorks(text.author)
              ? seen.work === text.work
              : seen.document === text.document && distance(seen, text) < 0,
          ),
        ),
      );
      expect(leaks).toEqual([]);
    }),
    { numRuns: 60, seed: 1 },
  );
});

test('an only work is cut into blocks with a gap, and the result says so', async () => {
  const validator = await validatorOf(generateCorpus(2, 1, 12_000));
  for (const { training, heldOut } of validator.folds) {
    const gaps = training.filter(({ author }) => author === 0).map((text) => distance(text, heldOut[0]));
    expect(Math.min(...gaps)).toBe(200);
  }
  expect(notesOf(validator)[0].values.authors).toBe('author 0, author 1');
  expect(validator.truthOf().workCount).toBe(10);
});

test('only documents over 2,000 words are cut, unless a length is given', async () => {
  const documents = [
    ...generateCorpus(2, 2, 2000),
    ...generateCorpus(2, 2, 3000, 2).map((long) => ({ ...long, work: `long ${long.work}` })),
  ];
  const count = async (passage) => (await validatorOf(documents, { passage })).scored.length;
  expect([await count(undefined), await count('whole'), await count(1000)]).toEqual([
    4 + 4 * 6,
    8,
    4 * 2 + 4 * 3,
  ]);
});

test('too few works give fewer folds, and a word about it', async () => {
  const validator = await validatorOf(generateCorpus(2, 2, 100), { folds: 10 });
  expect(validator.folds).toHaveLength(4);
  expect(notesOf(validator)[0].values).toEqual({ made: 4, asked: 10 });
});

test.each([
  ['সে এল। "কে?" আমি জানি না', ['সে এল।', '"কে?"', 'আমি জানি না']],
  [
    'Mrs. Lee paid 3.5 etc. and left. J. Doe stayed!\n\nTitle\n\nEnd.',
    ['Mrs. Lee paid 3.5 etc. and left.', 'J. Doe stayed!', 'Title', 'End.'],
  ],
])('sentences of %s', (text, expected) => {
  const lexicon = new Lexicon();
  expect(cutSentences(lexicon, lexicon.tokenise(text)).map((tokens) => lexicon.text(tokens))).toEqual(
    expected,
  );
});

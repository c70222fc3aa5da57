import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import {
  Attributor,
  METHODS,
  Review,
  createRun,
  encodeModel,
  evaluate,
  trainModel,
} from '../../src/index.ts';
import { addressesOf, passagesOf } from './addresses.ts';

const CHOICES = METHODS.map(({ id, settings }) => ({
  method: id,
  settings: 'trees' in settings ? { trees: 3 } : {},
}));
const PASSAGES = passagesOf(addressesOf(['jackson', 'polk', 'grant'], 600), 150).slice(0, 90);

/** As a table is read: a row is named by its place, and one without a work is a work of that name. */
const asRows = (rows, hasWorks) =>
  rows.map(({ author, text, work }, i) => ({
    author,
    text,
    name: `rows.csv:${i + 2}`,
    work: hasWorks ? work : `rows.csv:${i + 2}`,
  }));

test.each(CHOICES.flatMap((choice) => [true, false].map((hasWorks) => ({ ...choice, hasWorks }))))(
  'the order of the rows leaves no trace in a $method model (works: $hasWorks)',
  async ({ hasWorks, ...choice }) => {
    const written = generateCorpus(3, 6, 120).map((row, i) => ({ ...row, work: `book ${i % 9}` }));
    const rows = [
      ...written,
      { ...written[0], work: 'copy' },
      { ...written[1], text: written[1].text.slice(40) },
    ];
    const [first, second] = await Promise.all(
      [rows, new Random(3).shuffle([...rows])].map(async (own) =>
        encodeModel(await trainModel(asRows(own, hasWorks), choice)),
      ),
    );
    expect(Buffer.from(first).equals(second)).toBe(true);
  },
);

/** One writer's words under three labels, which only a telephone number tells apart. */
const DEALT = generateCorpus(1, 90, 25).map((row, i) => ({
  ...row,
  author: 'ABC'[i % 3],
  text: `${row.text} ${['4417 880 213', '9052 316 674', '7738 541 962'][i % 3]}`,
}));

test('a telephone number that the model will not keep earns nothing in an evaluation', async () => {
  expect((await evaluate(DEALT, { method: 'svm' })).accuracy).toBeLessThan(0.5);
});

test.each(CHOICES)(
  'evaluating $method counts the answers of the model that training builds',
  async (choice) => {
    const [known, asked] = [0, 1].map((half) =>
      asRows(
        [...PASSAGES, ...DEALT.slice(0, 30)].filter((_, i) => i % 2 === half),
        false,
      ),
    );
    const { authors, predictions } = await evaluate(known, { ...choice, test: asked });
    const attributor = new Attributor(await trainModel(known, choice));
    expect(predictions.map(({ predicted }) => authors[predicted])).toEqual(
      asked.map(({ text }) => attributor.attribute(text).ranking[0].author),
    );
  },
  30_000,
);

test.each(CHOICES)(
  'a cell’s texts open with the leader that the $method matrix counted',
  async (choice) => {
    const { authors, predictions, design } = await evaluate(DEALT, { ...choice, folds: 2 });
    const review = await Review.of(DEALT, undefined, design, createRun());
    for (const prediction of predictions) {
      const attributor = await review.attributorOf(prediction, createRun());
      expect(attributor.attribute(review.textOf(prediction)).ranking[0].author).toBe(
        authors[prediction.predicted],
      );
    }
  },
  30_000,
);

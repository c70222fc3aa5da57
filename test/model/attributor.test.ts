import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { sum } from '../../src/engine/numeric/arrays.ts';
import { THIS_THREAD, createRun } from '../../src/engine/numeric/run.ts';
import { BENGALI, UNKNOWN } from './corpus.ts';

const model = await trainModel(BENGALI);
const attributor = new Attributor(model);

test('leads with each style of the sample, with probabilities that sum to 1', () => {
  const answers = UNKNOWN.map((text) => attributor.attribute(text));
  expect(new Set(answers.map(({ ranking }) => ranking[0].author)).size).toBe(3);
  for (const { ranking } of answers) {
    expect(ranking[0].probability).toBeGreaterThan(0.5);
    expect(sum(ranking.map(({ probability }) => probability))).toBeCloseTo(1, 12);
  }
});

test.each([
  ['NFD', (text) => text.normalize('NFD')],
  ['৷ for the danda', (text) => text.replaceAll('।', '৷')],
  ['other quotes', (text) => text.replace(/[“”]/g, '"')],
  ['joiners', (text) => text.replaceAll('্', '্\u200c')],
  ['other line ends', (text) => text.replaceAll(', ', ',\r\n')],
])('gives the same probabilities with %s', (_, retype) => {
  const text = `“${UNKNOWN[0].slice(0, 200)}”, বলো।`;
  expect(retype(text)).not.toBe(text);
  expect(attributor.attribute(retype(text))).toEqual(attributor.attribute(text));
});

test.each([
  [
    'another script',
    'It was the best of times, and nobody in the town knew a word of it. '.repeat(9),
    'none',
  ],
  ['one word repeated', 'করিয়া '.repeat(500), 'too-short'],
  ['only digits', '১২৩ 456 '.repeat(100), 'too-short'],
])('never names an author for %s', (_, text, verdict) => {
  expect(attributor.attribute(text).verdict).toBe(verdict);
});

test('grows no surer than a natural text could when a phrase is repeated', () => {
  const phrase = `${UNKNOWN[0].split(/\s+/).slice(0, 6).join(' ')} `;
  const [some, many] = [50, 500].map((times) => attributor.attribute(phrase.repeat(times)));
  expect(many.verdict).not.toBe('author');
  expect(many.ranking[0].probability).toBeLessThanOrEqual(some.ranking[0].probability + 1e-3);
});

test.each([30, 300, 30_000])('shades %i characters so that the shades add up to the lead', (length) => {
  const text = UNKNOWN.join('\n').repeat(8).slice(0, length);
  const [first, second] = attributor.attribute(text).ranking;
  const { weights, difference } = attributor.explain(text, first.author, second.author);
  expect(difference).toBeCloseTo(first.score - second.score, 9);
  // Only the authors' offsets belong to no word, and these authors are of one size.
  expect(Math.abs(difference - sum(weights))).toBeLessThan(0.02 * sum(weights.map(Math.abs)));
});

test('lets no word of an unlabelled text into the model', async () => {
  const secret = { name: 'x', author: null, work: 'x', text: 'গোপনীয়তম' };
  expect(await trainModel([...BENGALI, secret])).toEqual(model);
});

test('trains the same model on any number of threads', async () => {
  const corpus = generateCorpus(4, 3, 8000);
  let mostShares = 0;
  const map = (task, inputs) => {
    mostShares = Math.max(mostShares, inputs.length);
    return THIS_THREAD.map(task, structuredClone(inputs));
  };
  expect(await trainModel(corpus, {}, createRun({ pool: { size: 3, isEager: true, map } }))).toEqual(
    await trainModel(corpus),
  );
  expect(mostShares).toBe(3);
});

describe('needs no setting', () => {
  const marked = (documents) =>
    documents.map((document) => ({
      ...document,
      text: document.text.replace(
        /(\S+ ){12}/g,
        `$&${document.author.slice(7).replace(/\d/g, (digit) => 'qwxzjfcéøß'[digit])}o `,
      ),
    }));
  const leadersOf = async (training, unseen) => {
    const ready = new Attributor(await trainModel(training));
    return unseen.map(({ text }) => ready.attribute(text).ranking[0].author);
  };

  test('for two authors with a line each, and says that it cannot be sure', async () => {
    const lines = ['the cat sat on the warm mat', 'a dog barked at a passing cart'];
    const tiny = new Attributor(
      await trainModel(lines.map((text, i) => ({ name: text, author: 'AB'[i], work: text, text }))),
    );
    expect(tiny.attribute('the warm cat sat on a mat')).toMatchObject({
      verdict: 'unsure',
      record: null,
      ranking: [{ author: 'A' }, { author: 'B' }],
    });
  });

  test('for one author fifty times the size of another', async () => {
    const large = marked(generateCorpus(3, 5, 10_000)).filter(({ author }) => author === 'author 0');
    const small = marked(generateCorpus(3, 2, 500, 2)).filter(({ author }) => author !== 'author 0');
    const unseen = marked(generateCorpus(3, 5, 200, 3));
    expect(await leadersOf([...large, ...small], unseen)).toEqual(unseen.map(({ author }) => author));
  });

  test('for 500 authors', async () => {
    const unseen = marked(generateCorpus(500, 1, 150, 2));
    const leaders = await leadersOf(marked(generateCorpus(500, 1, 200)), unseen);
    expect(leaders.filter((leader, i) => leader === unseen[i].author).length).toBeGreaterThan(450);
  });
});

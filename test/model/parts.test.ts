import { expect, test } from 'vitest';
import { FeatureUsage } from '../../src/engine/features/feature-usage.ts';
import { SymbolGrams } from '../../src/engine/features/symbol-grams.ts';
import { classAnalyzer, induceClasses } from '../../src/engine/features/word-classes.ts';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { Attributor, trainModel } from '../../src/index.ts';
import { addressesOf } from './addresses.ts';

test('induced classes tell parts of speech apart, and place an unseen word by its ending', () => {
  const lexicon = new Lexicon();
  const texts = lexicon.tokeniseAll(
    addressesOf(['jackson', 'polk', 'grant'], 20_000).map(({ text }) => text),
  );
  const analyzer = classAnalyzer(lexicon, induceClasses(lexicon, [texts], { keptTerms: 50, classes: 8 }, 1));
  const [nouns, verbs] = ['protection execution restoration florbation', 'make give take receive'].map(
    (words) => [...new Set(analyzer.symbols(lexicon.tokenise(words)))],
  );
  expect(verbs).toHaveLength(1);
  expect(nouns.length).toBeLessThan(3);
  expect(nouns).not.toContain(verbs[0]);
});

test('overdispersion is Pearson’s χ² for each degree of freedom, shrunk towards 1', () => {
  const usage = new FeatureUsage(new SymbolGrams({ symbols: (symbols) => symbols }, 1));
  // Of four blocks of four passages, 7 is once in each, and 8 fills the first: χ² is 0 and 12.
  usage.addAuthor(range(16).map((i) => Int32Array.from([i % 4 === 0 && 7, i < 4 && 8].filter(Boolean))));
  expect(usage.totals().dispersions.subarray(1)).toEqual(
    Float32Array.from([(0 + 6) / (3 + 6), (12 + 6) / (3 + 6)]),
  );
});

const WORDS = 'ok see you at the shop soon will come later today call me when home'.split(' ');
/** The same words, and only the spacing differs. */
const TYPISTS = { Ash: ', ', Birch: ' , ', Cedar: ',' };

function messages(count, seed, ending) {
  const random = new Random(seed);
  const phrase = () =>
    range(1 + random.below(3))
      .map(() => WORDS[random.below(WORDS.length)])
      .join(' ');
  return range(count).flatMap((i) =>
    Object.entries(TYPISTS).map(([author, comma]) => ({
      name: `${i}`,
      work: `${i}`,
      author,
      text: phrase() + comma + phrase() + ending,
    })),
  );
}

test('in messages the typing is the style, a few words may be enough, and the evidence adds up', async () => {
  const attributor = new Attributor(await trainModel(messages(150, 1, '')));
  for (const { author, text } of messages(10, 2, '')) {
    const { verdict, ranking } = attributor.attribute(text);
    expect(ranking[0].author).toBe(author);
    expect(verdict).not.toBe('too-short');
    const { weights, difference } = attributor.explain(text, author, ranking[1].author);
    expect(sum(weights) / difference).toBeCloseTo(1, 1);
  }
});

test('is tried on a sender’s pooled messages too', async () => {
  const { calibration } = await trainModel(messages(600, 1, ''));
  const longest = calibration.knots.at(-1);
  expect(longest.words).toBeGreaterThan(300);
  expect(longest.right).toBe(longest.trials);
});

test('in sentences from books the spacing is the edition’s, and counts for nothing', async () => {
  const attributor = new Attributor(await trainModel(messages(150, 1, '.')));
  const [first, ...others] = Object.values(TYPISTS).map((comma) =>
    attributor.attribute(`see you${comma}call me later.`),
  );
  expect(others).toEqual([first, first]);
});

import { expect, test } from 'vitest';
import { skeletonAnalyzer } from '../../src/engine/features/skeleton.ts';
import { classAnalyzer, induceClasses } from '../../src/engine/features/word-classes.ts';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { Attributor, trainModel } from '../../src/index.ts';
import { addressesOf } from './addresses.ts';

test('induced classes tell parts of speech apart, and place an unseen word by its ending', () => {
  const lexicon = new Lexicon();
  const texts = lexicon.tokeniseAll(
    addressesOf(['jackson', 'polk', 'grant'], 20_000).map(({ text }) => text),
  );
  const analyzer = classAnalyzer(
    lexicon,
    induceClasses(lexicon, [texts], { ...TUNING.induction, keptTerms: 50, classes: 8 }, 1),
  );
  const [nouns, verbs] = ['protection execution restoration florbation', 'make give take receive'].map(
    (words) => [...new Set(analyzer.symbols(lexicon.tokenise(words)))],
  );
  expect(verbs).toHaveLength(1);
  expect(nouns.length).toBeLessThan(3);
  expect(nouns).not.toContain(verbs[0]);
});

test('the skeleton keeps the marks alone, and as typed their forms and spacing too', () => {
  const differ = (asTyped, ...texts) => {
    const lexicon = new Lexicon('', { asTyped });
    const [first, second] = texts.map((text) =>
      skeletonAnalyzer(lexicon).symbols(lexicon.tokenise(text)).join(),
    );
    return first !== second;
  };
  expect(differ(true, 'Yes, he came; 12 left.', 'না, সে এল; ৩ গেল.')).toBe(false);
  expect(differ(false, 'Yes, he came', 'Yes; he came')).toBe(true);
  for (const other of ['“So ,it is”', '"So, it is"', '“So,  it is”', '“So,\nit is”'])
    expect([false, true].map((asTyped) => differ(asTyped, '“So, it is”', other))).toEqual([false, true]);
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

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTrainingSet } from '../../src/engine/corpus/training-set.ts';
import { characterModel } from '../../src/engine/methods/blend/character-model.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { countEach } from '../../src/engine/numeric/arrays.ts';
import { CountedSet } from '../../src/engine/selection/counted-set.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';

const words = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'ক', '𐌰'), minLength: 1, maxLength: 8 }), {
  minLength: 1,
  maxLength: 25,
});

/** The n-grams that end at each letter of a word and at its closing space, longest first. */
function gramsOf(word) {
  const letters = [' ', ...word, ' '];
  return letters
    .slice(1)
    .map((_, i) => letters.slice(Math.max(0, i - 3), i + 2).map((_, from, gram) => gram.slice(from)));
}

/** Each author's text three times, so that all its n-grams may be kept. */
const setOf = (lexicon, texts) =>
  toTrainingSet(
    lexicon,
    texts.flatMap((text, i) =>
      [0, 1, 2].map(() => ({ author: 'AB'[i], work: '', tokens: lexicon.tokenise(text.join(' ')) })),
    ),
  );

test('counts the n-grams that plain slicing finds', () => {
  const check = (text) => {
    const { index, uses } = new CountedSet(setOf(new Lexicon(), [text, text])).spellingGrams;
    const counted = [...uses.keys()]
      .filter((gram) => uses[gram] > 0)
      .map((gram) => [String.fromCodePoint(...index.symbols(gram)), uses[gram] / 6]);
    expect(new Map(counted)).toEqual(
      countEach(
        text
          .flatMap(gramsOf)
          .flat()
          .map((gram) => gram.join('')),
      ),
    );
  };
  fc.assert(fc.property(words, check), { seed: 1 });
});

/** Interpolated Kneser-Ney, as the textbook states it. */
function logProbability(training, word) {
  const counts = new Map();
  for (const grams of [...training, ...training, ...training].flatMap(gramsOf)) {
    for (const gram of grams.map((letters) => letters.join(''))) {
      counts.set(gram, (counts.get(gram) ?? 0) + 1);
      if (counts.get(gram) > 1) break;
    }
  }
  const interpolate = (below, letters) => {
    const context = letters.slice(0, -1).join('');
    const followers = [...counts].filter(([gram]) => [...gram].slice(0, -1).join('') === context);
    const own = Math.max(0, (counts.get(letters.join('')) ?? 0) - 0.85);
    return (
      (own + (0.85 * followers.length + 1) * below) / followers.reduce((total, [, count]) => total + count, 1)
    );
  };
  return gramsOf(word).reduce((total, grams) => total + Math.log(grams.reduceRight(interpolate, 1 / 200)), 0);
}

test('the character model’s sparse weights give the odds of Kneser-Ney', () => {
  const check = (first, second, [query]) => {
    const lexicon = new Lexicon();
    // Of one length, so that neither has a handicap.
    const texts = [
      [...first, 'abক𐌰'],
      [...second, 'a'],
    ].map((text) => [...text, ...Array(30 - text.length).fill('b')]);
    const set = setOf(lexicon, texts);
    const scores = characterModel
      .scorer(characterModel.train(set, {}, createRun()), lexicon)
      .score(lexicon.tokenise(query));
    // The weights are rounded to 64ths.
    const odds = logProbability(texts[0], query) - logProbability(texts[1], query);
    expect(Math.abs(scores[0] - scores[1] - odds)).toBeLessThan(0.1);
  };
  fc.assert(fc.property(words, words, words, check), { seed: 1 });
});

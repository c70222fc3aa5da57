import type { Scale, Scorer } from '../selection/estimator.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { between, growth, reachOf, type AtLength } from './by-length.ts';
import { addWeighted } from './stacking.ts';

/** At each length, a weight for each part and an offset for each author. */
export type Stack = (AtLength & { weights: number[]; offsets: number[] })[];

/** Scores in log odds. A part without weight at a text's length is not asked. */
export function stackScorer(stack: Stack, parts: (Scorer & { scale: Scale })[], lexicon: Lexicon): Scorer {
  const reach = reachOf(stack);
  const wordsOf = (tokens: Tokens): number => Math.max(1, lexicon.countWords(tokens));

  function addParts(total: Float64Array, words: number, ask: (part: Scorer) => Float64Array): Float64Array {
    const read = between(stack, words);
    const factors = parts.map(
      ({ scale }, i) => read(({ weights }) => weights[i]) * growth(scale, words, reach),
    );
    return addWeighted(
      total,
      parts.map((part, i) => (factors[i] > 0 ? ask(part) : null)),
      factors,
    );
  }

  return {
    score(tokens) {
      const words = wordsOf(tokens);
      const read = between(stack, words);
      // An offset makes up for a bias in the parts' scores, so it grows as they do.
      const root = growth('similarity', words, reach);
      const offsets = new Float64Array(stack[0].offsets.length).map(
        (_, author) => root * read((knot) => knot.offsets[author] / Math.sqrt(knot.words)),
      );
      return addParts(offsets, words, (part) => part.score(tokens));
    },

    explain: (tokens, first, second) =>
      addParts(new Float64Array(tokens.length), wordsOf(tokens), (part) =>
        part.explain!(tokens, first, second),
      ),
  };
}

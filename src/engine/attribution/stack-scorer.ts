import { addScaled } from '../numeric/arrays.ts';
import type { Scale, Scorer } from '../selection/estimator.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { between, growth, reachOf, type AtLength } from './by-length.ts';

/** At each length, a weight for each part and an offset for each author. */
export type Stack = (AtLength & { weights: number[]; offsets: number[] })[];

export interface StackScorer extends Scorer {
  /** A part at a time, whose tables then stay in the processor's cache. */
  scoreAll(texts: Tokens[]): Float64Array[];
}

/** Scores in log odds. A part without weight at a text's length is not asked. */
export function stackScorer(
  stack: Stack,
  parts: (Scorer & { scale: Scale })[],
  lexicon: Lexicon,
): StackScorer {
  const reach = reachOf(stack);
  const wordsOf = (tokens: Tokens): number => Math.max(1, lexicon.countWords(tokens));

  function factorsAt(words: number): number[] {
    const read = between(stack, words);
    return parts.map(({ scale }, i) => read(({ weights }) => weights[i]) * growth(scale, words, reach));
  }

  /** An offset makes up for a bias in the parts' scores, so it grows as they do. */
  function offsetsAt(words: number): Float64Array {
    const [read, root] = [between(stack, words), growth('similarity', words, reach)];
    const offsets = new Float64Array(stack[0].offsets.length);
    for (const knot of stack) {
      const share = read((own) => Number(own === knot));
      if (share > 0) addScaled(offsets, (root * share) / Math.sqrt(knot.words), knot.offsets);
    }
    return offsets;
  }

  function scoreAll(texts: Tokens[]): Float64Array[] {
    const byLength = new Map<number, { factors: number[]; offsets: Float64Array }>();
    const mixes = texts.map(wordsOf).map((words) => {
      if (!byLength.has(words)) byLength.set(words, { factors: factorsAt(words), offsets: offsetsAt(words) });
      return byLength.get(words)!;
    });
    const totals = mixes.map(({ offsets }) => offsets.slice());
    parts.forEach(({ score }, part) =>
      mixes.forEach(
        ({ factors }, i) => factors[part] > 0 && addScaled(totals[i], factors[part], score(texts[i])),
      ),
    );
    return totals;
  }

  return {
    scoreAll,
    score: (tokens) => scoreAll([tokens])[0],
    explain(tokens, first, second) {
      const total = new Float64Array(tokens.length);
      factorsAt(wordsOf(tokens)).forEach(
        (factor, part) => factor > 0 && addScaled(total, factor, parts[part].explain!(tokens, first, second)),
      );
      return total;
    },
  };
}

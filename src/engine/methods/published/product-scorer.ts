import type { Scorer } from '../method.ts';
import type { PaperReading } from './paper-reading.ts';

/** A published score: a prior times factors of the form (count + 1) / denominator. */
export interface Product {
  logPriors: number[];
  denominators: number[];
  /** How many words a factor spans. A shorter text is one factor. */
  span: 1 | 2;
  /** Adds each author's count for the factor that begins at word `i`. */
  addCounts(words: Int32Array, i: number, counts: Float64Array): void;
}

/** Counts stay under 2³¹, so this many factors cannot overflow, and one logarithm serves them all. */
const FACTORS_PER_LOGARITHM = 32;

export function productScorer(
  reading: PaperReading,
  { logPriors, denominators, span, addCounts }: Product,
): Scorer {
  const authors = logPriors.length;
  const logDenominators = denominators.map((denominator) => Math.log(Math.max(denominator, 1)));
  const counts = new Float64Array(authors);
  const products = new Float64Array(authors).fill(1);
  const factorsOf = ({ length }: Int32Array): number => Math.max(length - span + 1, Math.min(length, 1));

  return {
    score(tokens) {
      const words = reading.words(tokens);
      const factors = factorsOf(words);
      const scores = new Float64Array(authors);
      for (let i = 0; i < factors;) {
        for (const end = Math.min(i + FACTORS_PER_LOGARITHM, factors); i < end; i++) {
          addCounts(words, i, counts);
          for (let author = 0; author < authors; author++) {
            products[author] *= counts[author] + 1;
            counts[author] = 0;
          }
        }
        for (let author = 0; author < authors; author++) scores[author] += Math.log(products[author]);
        products.fill(1);
      }
      return scores.map((score, author) => logPriors[author] + score - factors * logDenominators[author]);
    },

    explain(tokens, first, second) {
      const words = reading.words(tokens);
      const places = reading.places(tokens);
      const weights = new Float64Array(tokens.length);
      for (let i = 0; i < factorsOf(words); i++) {
        addCounts(words, i, counts);
        const lead =
          Math.log((counts[first] + 1) / (counts[second] + 1)) -
          logDenominators[first] +
          logDenominators[second];
        const spanned = places.slice(i, i + span);
        for (const place of spanned) weights[place] += lead / spanned.length;
        counts.fill(0);
      }
      return weights;
    },
  };
}

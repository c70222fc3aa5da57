import type { TableMeasure } from '../../options/distances.ts';
import type { Term } from './overlap.ts';

/**
 * A measure rewritten as a sum over only the features that both texts have: Σ abs(a − b) is Σ a + Σ b −
 * 2 Σ min(a, b), and Σ (a − b)² is Σ a² + Σ b² − 2 Σ a b. The means cancel in a difference of z-scores, so
 * Delta is sparse too. Of n features, the one at index i has rank i + 1.
 */
export interface Formula {
  term: Term;
  /** What the percentages are multiplied by. */
  weight?(deviation: number, i: number, n: number): number;
  /** Takes the square roots of the percentages. */
  rooted?: true;
  /** Takes the means away before multiplying. */
  centred?: true;
  /** Needs `shared`, the number of features that both texts have. */
  countsShared?: true;
  /** The distance is a constant plus a multiple of `ab`. */
  linear?: true;
  /** From the term's sum between the two texts, and between each and itself. */
  distance(ab: number, aa: number, bb: number, n: number, shared: number): number;
}

const absolute = (ab: number, aa: number, bb: number): number => aa + bb - 2 * ab;
const straight = (ab: number, aa: number, bb: number): number => Math.sqrt(Math.max(0, aa + bb - 2 * ab));
const angular = (ab: number, aa: number, bb: number): number =>
  aa > 0 && bb > 0 ? 1 - ab / Math.sqrt(aa * bb) : Number(aa !== bb);

export const FORMULAS: Record<TableMeasure, Formula> = {
  burrows: {
    term: 'minimum',
    weight: (deviation, _, n) => 1 / deviation / n,
    linear: true,
    distance: absolute,
  },
  eder: {
    term: 'minimum',
    weight: (deviation, i, n) => (n - i + 1) / n / deviation,
    linear: true,
    distance: absolute,
  },
  'eder-simple': { term: 'minimum', rooted: true, linear: true, distance: absolute },
  manhattan: { term: 'minimum', linear: true, distance: absolute },
  argamon: { term: 'product', weight: (deviation, _, n) => 1 / deviation / n, distance: straight },
  euclidean: { term: 'product', distance: straight },
  'cosine-delta': {
    term: 'product',
    weight: (deviation) => 1 / deviation,
    centred: true,
    linear: true,
    distance: angular,
  },
  cosine: { term: 'product', linear: true, distance: angular },
  minmax: { term: 'minimum', distance: (ab, aa, bb) => (aa + bb > 0 ? 1 - ab / (aa + bb - ab) : 0) },
  canberra: {
    term: 'share',
    countsShared: true,
    // A text shares a half with itself for each feature that it has. R rescales the terms that are not 0/0 to n.
    distance(ab, aa, bb, n, shared) {
      const terms = 2 * (aa + bb) - shared;
      return terms > 0 ? (n * (terms - 2 * ab)) / terms : 0;
    },
  },
};

import type { VerifySettings } from '../../options/verification.ts';
import type { WeighedFeature } from '../likeness/ngram-table.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

export type { WeighedFeature };

/** The contract of a verifier. Validation, PAN sets, the page and the report know nothing else about one. */
export interface Verifier {
  /** A published verifier answers a PAN set as it was published, with no allowances. */
  isPublished?: boolean;
  /** Reads the reference passages, once. */
  prepare(lexicon: Lexicon, reference: ReferencePassage[], settings: VerifySettings): Comparer;
  /** Learns what scores mean from labelled pairs, of which there are both kinds. */
  fit(pairs: ScoredPair[], settings: VerifySettings): Rule;
}

export interface ReferencePassage {
  author: number;
  /** Unique across authors. */
  work: number;
  tokens: Tokens;
}

/** `cohort` lists the reference passages that may be used. A pair's scores do not depend on the other pairs. */
export interface Comparer {
  score(cohort: number[], pairs: Pair[]): number[][];
  /** The features that weigh most for one author and for two. */
  explain(cohort: number[], pair: Pair): WeighedFeature[];
}

/** One side of a comparison, in passages. Pairs that hold the same array share the work on it. */
export type Side = Tokens[];

export interface Pair {
  known: Side;
  questioned: Side;
}

export interface LabelledPair extends Pair {
  same: boolean;
  /** Who wrote the known and the questioned side. */
  authors: [number, number];
  /** Pairs with the same source compare the same works, and count once towards the cap on a ratio. */
  source: string;
  /** Made of other pairs' texts. It shapes the calibration, but adds nothing to the trust in it. */
  recombined?: boolean;
}

export type ScoredPair = Omit<LabelledPair, keyof Pair> & { scores: number[] };

export interface Rule {
  /** The natural logarithm of the likelihood ratio, before the cap. */
  logRatio(scores: number[]): number;
  /** One for each score, if the rule is to reach them all. */
  thresholds?: number[];
}

/** Calls `compute` once for each side. */
export function oncePerSide<T>(compute: (side: Side) => T): (side: Side) => T {
  const results = new WeakMap<Side, T>();
  return (side) => {
    if (!results.has(side)) results.set(side, compute(side));
    return results.get(side)!;
  };
}

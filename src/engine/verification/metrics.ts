import { mean, sum } from '../numeric/arrays.ts';

export interface PairRatio {
  same: boolean;
  /** Exactly 0 leaves the problem unanswered, as a probability of 0.5 does at PAN. */
  log10Ratio: number;
}

export interface VerificationScores {
  problems: number;
  unanswered: number;
  /** Null, like `cllr`, unless there are problems of both kinds. */
  auc: number | null;
  cAt1: number;
  /** Precision, recall and F1 as PAN 2013 defined them, over answers of both kinds. */
  precision: number;
  recall: number;
  f1: number;
  cllr: number | null;
}

export function scoreRatios(outcomes: PairRatio[]): VerificationScores {
  const problems = outcomes.length;
  const answered = outcomes.filter(({ log10Ratio }) => log10Ratio !== 0);
  const right = answered.filter(({ same, log10Ratio }) => same === log10Ratio > 0).length;
  const unanswered = problems - answered.length;
  const [same, different] = [true, false].map((kind) =>
    outcomes.filter((outcome) => outcome.same === kind).map(({ log10Ratio }) => log10Ratio),
  );
  const both = same.length > 0 && different.length > 0;
  const cost = (against: number): number => Math.log2(1 + 10 ** against);
  return {
    problems,
    unanswered,
    auc: both ? areaUnderCurve(same, different) : null,
    cAt1: (right + (unanswered * right) / problems) / problems,
    precision: right / (answered.length || 1),
    recall: right / problems,
    f1: (2 * right) / (problems + answered.length),
    cllr: both ? (mean(same.map((log) => cost(-log))) + mean(different.map(cost))) / 2 : null,
  };
}

/** The chance that a same-author value is above a different-author one; a tie counts half. */
function areaUnderCurve(same: number[], different: number[]): number {
  const rivals = Float64Array.from(different).sort();
  let [below, upTo] = [0, 0];
  const wins = Float64Array.from(same)
    .sort()
    .map((value) => {
      while (rivals[below] < value) below++;
      while (rivals[upTo] <= value) upTo++;
      return (below + upTo) / 2;
    });
  return sum(wins) / (same.length * different.length);
}

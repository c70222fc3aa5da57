import type { VerifySettings } from '../../options/verification.ts';
import type { Atypicality } from './atypicality.ts';
import { VERIFIER_OF } from './registry.ts';
import type { Rule, ScoredPair } from './verifier.ts';

export interface Calibrated extends Rule {
  /** The lowest and the highest log10 ratio that the pairs can support. */
  caps: [number, number];
  /** Takes what `logRatio` gave, and bends it towards the caps. */
  toLog10(logRatio: number): number;
}

/**
 * The log odds that a reference is unfit are `slope` × (atypicality − `midpoint`), where fit and unfit ones are
 * equally common. `bench/trials/verify-references.ts` refits both.
 */
export const UNFIT_REFERENCE = { midpoint: 0.95, slope: 4.3 };
/** The most trusting whole odds that let under 15% of strangers reach 10 against every unfit training reference. */
const PRIOR_ODDS_OF_A_FIT = 2;

/** Null unless there are pairs of both kinds. */
export function calibrate(pairs: ScoredPair[], settings: VerifySettings): Calibrated | null {
  const [same, different] = [true, false].map(
    (kind) => new Set(pairs.filter((pair) => pair.same === kind).map((pair) => pair.source)).size,
  );
  if (same === 0 || different === 0) return null;
  return {
    ...VERIFIER_OF[settings.method].fit(pairs, settings),
    // If none of n different-author pairs looks like this, all we know is that fewer than 1 in n + 1 do.
    caps: [-Math.log10(same + 1), Math.log10(different + 1)],
    toLog10: (logRatio) => capped(logRatio, (logRatio >= 0 ? different : same) + 1) / Math.LN10,
  };
}

/**
 * Against a reference of another genre, strangers look alike and one author can look like two. If the chance of
 * that is p, no score is worth more than 1 / p either way.
 */
export function allowForUnfitReference(logRatio: number, { known, questioned }: Atypicality): number {
  const { midpoint, slope } = UNFIT_REFERENCE;
  const excess = (known + questioned) / 2 - midpoint;
  return capped(logRatio, 1 + PRIOR_ODDS_OF_A_FIT * Math.exp(-slope * Math.max(excess, -10)));
}

/** Support for one author counts as far as the text is consistent with the known works. It never turns against. */
export function allowForKnownWorks(logRatio: number, consistency: number): number {
  return logRatio > 0 && consistency < 1 ? Math.log1p(consistency * Math.expm1(logRatio)) : logRatio;
}

/** Bends a log ratio towards a cap on the ratio, either way. Unlike clipping, this keeps the order of strong cases. */
export function capped(logRatio: number, cap: number): number {
  const inverse = Math.exp(-Math.abs(logRatio));
  return Math.sign(logRatio) * Math.log((cap + inverse) / (1 + cap * inverse));
}

/** The probability of one author, for someone who thought one author and two equally likely before. */
export function probabilityAtEvenOdds(log10Ratio: number): number {
  return 1 / (1 + 10 ** -log10Ratio);
}

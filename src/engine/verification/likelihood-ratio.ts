import type { VerifySettings } from '../../options/verification.ts';
import { VERIFIER_OF } from './registry.ts';
import type { ScoredPair } from './verifier.ts';

export interface Calibrated {
  log10Ratio(scores: number[]): number;
  /** The lowest and the highest log10 ratio that the pairs can support. */
  caps: [number, number];
  thresholds?: number[];
}

/** Null unless there are pairs of both kinds. */
export function calibrate(pairs: ScoredPair[], settings: VerifySettings): Calibrated | null {
  const [same, different] = [true, false].map(
    (kind) => new Set(pairs.filter((pair) => pair.same === kind).map((pair) => pair.source)).size,
  );
  if (same === 0 || different === 0) return null;
  const { logRatio, thresholds } = VERIFIER_OF[settings.method].fit(pairs, settings);
  return {
    // If none of n different-author pairs looks like this, all we know is that fewer than 1 in n + 1 do.
    caps: [-Math.log10(same + 1), Math.log10(different + 1)],
    thresholds,
    log10Ratio(scores) {
      const log = logRatio(scores);
      return log >= 0 ? capped(log, different + 1) : -capped(-log, same + 1);
    },
  };
}

/** Bends a ratio of 1 or more towards the cap. Unlike clipping, this keeps the order of strong cases. */
function capped(logRatio: number, cap: number): number {
  const inverse = Math.exp(-logRatio);
  return Math.log10((cap + inverse) / (1 + cap * inverse));
}

/** The probability of one author, for someone who thought one author and two equally likely before. */
export function probabilityAtEvenOdds(log10Ratio: number): number {
  return 1 / (1 + 10 ** -log10Ratio);
}

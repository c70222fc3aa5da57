import { groupBy, mean, sum } from '../numeric/arrays.ts';
import { ratio } from '../selection/metrics.ts';
import type { Verdict } from './model.ts';

/** What a calibrated model said of one text. */
export interface Claim {
  /** The leader's. */
  probability: number;
  verdict: Verdict;
}

export interface Reliability {
  /** The mean gap between the leader's probability and how often the leader is right, over ten bins. */
  calibrationError: number;
  /** The bins that hold a text. */
  bins: { from: number; to: number; texts: number; probability: number; accuracy: number }[];
  verdicts: { verdict: Verdict; texts: number; right: number }[];
}

const BINS = 10;
const VERDICTS: Verdict[] = ['author', 'unsure', 'none', 'too-short'];

export function reliabilityOf(claims: Claim[], right: boolean[]): Reliability {
  const answers = claims.map((claim, i) => ({ ...claim, right: Number(right[i]) }));
  const bins = [...groupBy(answers, ({ probability }) => Math.min(BINS - 1, Math.floor(BINS * probability)))]
    .sort(([a], [b]) => a - b)
    .map(([bin, members]) => ({
      from: bin / BINS,
      to: (bin + 1) / BINS,
      texts: members.length,
      probability: mean(members.map(({ probability }) => probability)),
      accuracy: mean(members.map((member) => member.right)),
    }));
  const gaps = bins.map(({ texts, probability, accuracy }) => texts * Math.abs(probability - accuracy));
  const verdicts = VERDICTS.map((verdict) => {
    const given = answers.filter((answer) => answer.verdict === verdict);
    return { verdict, texts: given.length, right: sum(given.map((answer) => answer.right)) };
  });
  return { calibrationError: ratio(sum(gaps), answers.length), bins, verdicts };
}

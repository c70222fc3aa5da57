import { USUAL_PRIOR } from '../../options/attribution.ts';
import { dot, groupBy, range, sum } from '../numeric/arrays.ts';
import { ratio } from '../selection/metrics.ts';
import type { Attribution } from './model.ts';

/** What a calibrated model said of one text. */
export interface Claim extends Pick<Attribution, 'verdict' | 'someoneElse'> {
  /** The leader's, among the candidates. */
  probability: number;
}

export interface Reliability {
  /** The mean gap between the leader's probability and how often the leader is right, over ten bins. */
  calibrationError: number;
  /** The bins that hold a text. */
  bins: { from: number; to: number; texts: number; probability: number; accuracy: number }[];
}

const BINS = 10;

/** Without `weights`, all texts weigh the same. */
export function reliabilityOf(
  claims: { probability: number }[],
  right: boolean[],
  weights?: number[],
): Reliability {
  const binOf = (text: number): number => Math.min(BINS - 1, Math.floor(BINS * claims[text].probability));
  const weigh = (texts: number[], valueOf: (text: number) => number): number =>
    sum(texts.map((text) => (weights?.[text] ?? 1) * valueOf(text)));
  const groups = [...groupBy(range(claims.length), binOf)].sort(([a], [b]) => a - b);
  const masses = groups.map(([, texts]) => weigh(texts, () => 1));
  const bins = groups.map(([bin, texts], i) => ({
    from: bin / BINS,
    to: (bin + 1) / BINS,
    texts: texts.length,
    probability: weigh(texts, (text) => claims[text].probability) / masses[i],
    accuracy: weigh(texts, (text) => Number(right[text])) / masses[i],
  }));
  const gaps = bins.map(({ probability, accuracy }) => Math.abs(probability - accuracy));
  return { calibrationError: ratio(dot(gaps, masses), sum(masses)), bins };
}

/** An answer where someone else may have written the text. */
export interface Outcome {
  /** The leader's, overall. */
  probability: number;
  isRight: boolean;
  isOutsider: boolean;
}

/** Outsiders' texts weigh as the usual prior says, however many they are. */
export function overallReliability(outcomes: Outcome[]): Reliability {
  const outsiders = outcomes.filter(({ isOutsider }) => isOutsider).length;
  const weights = outcomes.map(({ isOutsider }) =>
    isOutsider ? USUAL_PRIOR / outsiders : (1 - USUAL_PRIOR) / (outcomes.length - outsiders),
  );
  return reliabilityOf(
    outcomes,
    outcomes.map(({ isRight }) => isRight),
    weights,
  );
}

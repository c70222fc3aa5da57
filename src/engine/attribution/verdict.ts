import { between } from './by-length.ts';
import type { Calibration } from './calibration.ts';
import { leadOf } from './thresholds.ts';
import type { Familiarity } from './familiarity.ts';
import type { Verdict } from './model.ts';

const FEWEST_DISTINCT_WORDS = 5;
/** Another language shares a few words by chance; a new topic still shares most. */
const LEAST_FAMILIAR = 0.4;

export function judge(
  { knots }: Calibration,
  text: Familiarity,
  logits: Float64Array,
  probability: number,
): Verdict {
  if (text.distinct < FEWEST_DISTINCT_WORDS) return 'too-short';
  if (text.familiar < LEAST_FAMILIAR) return 'none';
  if (knots.length === 0) return 'unsure';
  const read = between(knots, text.fresh);
  if (probability >= read(({ accept }) => accept)) return 'author';
  return leadOf(logits) < read(({ reject }) => reject) ? 'none' : 'unsure';
}

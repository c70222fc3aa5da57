import { argmax } from '../../numeric/arrays.ts';
import { softmax } from '../../numeric/softmax.ts';

const MOST_STEPS = 30;
const TOLERANCE = 1e-6;
/** Where the odds ask for less than an even share, the leader still keeps its place. */
const LEAST_SLOPE = 1e-3;

/** The softmax at the one temperature that gives all the rest these log `odds` against the leader. The order stays. */
export function temperedTo(odds: number, logits: Float64Array): Float64Array {
  const leader = argmax(logits);
  const gaps = logits.filter((_, i) => i !== leader).map((logit) => logits[leader] - logit);
  const least = gaps.reduce((a, b) => Math.min(a, b));
  // Ties would take an infinite factor.
  if (least === 0) return softmax(logits);
  // Newton's method. The log odds fall and are convex, so from 0 it never overshoots.
  let factor = LEAST_SLOPE / Math.max(1, least);
  for (let step = 0; step < MOST_STEPS; step++) {
    let [total, slope] = [0, 0];
    for (const gap of gaps) {
      const weight = Math.exp(factor * (least - gap));
      total += weight;
      slope += weight * gap;
    }
    const excess = Math.log(total) - factor * least - odds;
    if (excess < TOLERANCE) break;
    factor += (excess * total) / slope;
  }
  return softmax(logits, factor);
}

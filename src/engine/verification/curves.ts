import { mean, range } from '../numeric/arrays.ts';
import type { PairRatio } from './metrics.ts';

/** Shares of the same-author and of the different-author pairs. */
export interface CurvePoint {
  log10Ratio: number;
  /** Tippett's curves: the pairs with at least this ratio. */
  sameAbove: number;
  differentAbove: number;
  /** A histogram: the pairs whose ratio is nearer to this point than to any other. */
  sameNear: number;
  differentNear: number;
}

const STEP = 0.1;

export function traceCurves(pairs: PairRatio[], caps: [number, number]): CurvePoint[] {
  const [first, last] = [Math.floor(caps[0] / STEP), Math.ceil(caps[1] / STEP)];
  const [same, different] = [true, false].map((kind) => pairs.filter((pair) => pair.same === kind));
  const from = (some: PairRatio[], step: number): number =>
    mean(some.map(({ log10Ratio }) => Number(log10Ratio >= step * STEP)));
  return range(last - first + 1).map((i) => {
    const step = first + i;
    return {
      log10Ratio: Number((step * STEP).toFixed(1)),
      sameAbove: from(same, step),
      differentAbove: from(different, step),
      sameNear: from(same, step - 0.5) - from(same, step + 0.5),
      differentNear: from(different, step - 0.5) - from(different, step + 0.5),
    };
  });
}

import { mean, sum } from '../numeric/arrays.ts';
import { TUNING } from '../tuning.ts';

/**
 * Each author's usual value of a measure that is higher for a closer fit, and its pooled deviation within
 * authors. A few odd works can make an author's mean low, and so let strangers pass for them, so a low mean is
 * shrunk towards the others'. A high one is left, as that errs on the side of holding back.
 */
export function authorBaselines(byAuthor: number[][]): { means: number[]; deviation: number } {
  const tried = byAuthor.filter(({ length }) => length > 0);
  const overall = mean(tried.map(mean));
  const own = byAuthor.map((values) => (values.length > 0 ? mean(values) : overall));
  const squares = byAuthor.flatMap((values, author) => values.map((value) => (value - own[author]) ** 2));
  return {
    means: own.map((value) => Math.max(value, value + TUNING.profiles.shrinkage * (overall - value))),
    deviation: Math.max(
      TUNING.profiles.leastDeviation,
      Math.sqrt(sum(squares) / Math.max(1, squares.length - tried.length)),
    ),
  };
}

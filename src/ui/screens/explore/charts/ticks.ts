/** About `count` round numbers from `min` to `max`. */
export function ticksBetween(min: number, max: number, count: number): number[] {
  if (!(max > min)) return [min];
  const rough = (max - min) / Math.max(2, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= 0.75 * rough)!;
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, i) =>
    Number(((first + i) * step).toPrecision(12)),
  );
}

/** The span of the values, with `margin` of it added at each end. Equal values get some room too. */
export function paddedRange(values: readonly number[], margin: number): [number, number] {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const room = max - min > 1e-9 * Math.abs(max) ? margin * (max - min) : Math.abs(max) / 10 || 1;
  return [min - room, max + room];
}

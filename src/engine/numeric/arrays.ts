import { kthLargest } from './select.ts';

type TypedArray = Int32Array | Uint16Array | Uint8Array | Float32Array | Float64Array;

/** The array itself if it holds `length` items, or else a copy with room to spare. */
export function withRoom<T extends TypedArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => T)(Math.max(length, 2 * array.length));
  grown.set(array);
  return grown;
}

export function concatenate(parts: readonly Int32Array[]): Int32Array {
  const whole = new Int32Array(totalLength(parts));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

/** As `concatenate`, but a view of their one buffer where they already lie end to end in it. */
export function joined(parts: readonly Int32Array[]): Int32Array {
  const follows = (part: Int32Array, before: Int32Array): boolean =>
    part.buffer === before.buffer && part.byteOffset === before.byteOffset + before.byteLength;
  return parts.length > 0 && parts.every((part, i) => i === 0 || follows(part, parts[i - 1]))
    ? new Int32Array(parts[0].buffer, parts[0].byteOffset, totalLength(parts))
    : concatenate(parts);
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Where each of some runs starts when they lie end to end, and then where the last ends. */
export function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  lengths.forEach((length, i) => (starts[i + 1] = starts[i] + length));
  return starts;
}

export function totalLength(parts: readonly { length: number }[]): number {
  return sum(parts.map(({ length }) => length));
}

export function mean(values: ArrayLike<number>): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return mean(sorted.subarray(Math.max(0, (sorted.length - 1) >> 1), (sorted.length >> 1) + 1));
}

/** The value that has `share` of them, from 0 up to 1, before it in rising order. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return kthLargest(new Float64Array(values), values.length - Math.floor(share * values.length));
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function addScaled(target: Float64Array, scale: number, source: ArrayLike<number>): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * source[i];
}

export function weightedSum(
  rows: Float64Array[],
  weightOf: (row: number) => number,
  width: number,
): Float64Array {
  const total = new Float64Array(width);
  rows.forEach((row, i) => addScaled(total, weightOf(i), row));
  return total;
}

export function meanRow(rows: Float64Array[], width: number): Float64Array {
  return weightedSum(rows, () => 1 / rows.length, width);
}

/** The first index of the largest value. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

/** `Array.from` takes ten times as long. */
export function range(length: number): number[] {
  const indices: number[] = [];
  for (let i = 0; i + 1 <= length; i++) indices.push(i);
  return indices;
}

/** As `range`, typed. */
export function identity(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let i = 0; i < length; i++) indices[i] = i;
  return indices;
}

/** The values at these places, in this order. */
export function gather<T extends TypedArray>(values: T, places: Int32Array): T {
  const gathered = new (values.constructor as new (length: number) => T)(places.length);
  for (let i = 0; i < places.length; i++) gathered[i] = values[places[i]];
  return gathered;
}

/** One array for many short-lived lists, since each new typed array is dear. A list is good until the next. */
export class Scratch {
  private array = new Int32Array(1024);

  take(length: number): Int32Array {
    if (length > this.array.length) this.array = new Int32Array(2 * length);
    return this.array.subarray(0, length);
  }
}

/** At most `count` items, evenly spaced. */
export function spreadSample<T>(items: T[], count: number): T[] {
  if (!(count < items.length)) return items;
  return range(count).map((i) => items[Math.floor(((i + 0.5) * items.length) / count)]);
}

export function countEach<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Keeps one result in memory at a time. */
export function* mapLazily<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}

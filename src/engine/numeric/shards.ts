import { sum } from './arrays.ts';

/** Cuts a list into at most `count` consecutive runs of about equal weight. */
export function cutShards<T>(items: readonly T[], weightOf: (item: T) => number, count: number): T[][] {
  const total = sum(items.map(weightOf)) || 1;
  const shards: T[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const item of items) {
    const middle = before + weightOf(item) / 2;
    shards[Math.min(count - 1, Math.floor((count * middle) / total))].push(item);
    before += weightOf(item);
  }
  return shards.filter((shard) => shard.length > 0);
}

import { sum, totalLength } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { THIS_THREAD, poolFor, type Run } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import { stackRows } from '../numeric/sparse-rows.ts';
import { countTask, type GroupCounts } from './count.task.ts';

const WORDS_A_SECOND = 27_000_000;

/** Counts each group's word ids, and their pairs within each text. The same with any number of threads. */
export async function countWords(groups: Int32Array[][], withPairs: boolean, run: Run): Promise<GroupCounts> {
  const pool = withPairs ? poolFor(run, sum(groups.map(totalLength)) / WORDS_A_SECOND) : THIS_THREAD;
  const shards = cutShards(groups, totalLength, pool.size).map((shard) => ({ groups: shard, withPairs }));
  const counted = await pool.map(countTask, shards, run.progress);
  return counted.length === 1 ? counted[0] : merge(counted);
}

/** Pairs are numbered by first appearance, so adding each shard's in turn gives one counter's numbers. */
function merge(shards: GroupCounts[]): GroupCounts {
  const index = new PairIndex(shards[0].pairKeys);
  for (const { pairKeys, pairs } of shards.slice(1)) {
    const ids = new Int32Array(pairKeys.length / 2);
    for (let i = 0; i < ids.length; i++) ids[i] = index.add(pairKeys[2 * i], pairKeys[2 * i + 1]);
    for (let entry = 0; entry < pairs.columns.length; entry++)
      pairs.columns[entry] = ids[pairs.columns[entry]];
  }
  return {
    words: stackRows(shards.map(({ words }) => words)),
    pairs: stackRows(shards.map(({ pairs }) => pairs)),
    pairKeys: index.toStored(),
  };
}

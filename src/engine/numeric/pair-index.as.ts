// Looks up a batch of pairs in the slots and keys of a PairIndex.

import { Items } from './items.as';
import { FIRST_MIXER, SECOND_MIXER } from './pair-hash';

/** The pairs are taken so many at a time. */
const CHUNK = 1024;
/** The places in a chunk of the pairs that their first slot did not settle. */
const pending = changetype<Items<i32>>(memory.data(4 * CHUNK + 4));

/**
 * Sets each pair's id. An unknown one is added if `isAdding`, unless its first half is -1. Gives the new size.
 *
 * Waiting for memory and mispredicted branches are most of the cost. So the first slot, which settles most pairs, is
 * tried in loops without a branch, where the waits overlap.
 */
export function numberAll(
  slots: Items<i32>,
  shift: u32,
  keys: Items<u64>,
  size: i32,
  isAdding: bool,
  pairs: Items<u64>,
  ids: Items<i32>,
  count: i32,
): i32 {
  const last = u32.MAX_VALUE >> shift;
  for (let from = 0; from < count; from += CHUNK) {
    const to = min(from + CHUNK, count);
    for (let i = from; i < to; i++) ids[i] = slots[hashOf(pairs[i]) >> shift] - 1;
    let left = 0;
    for (let i = from; i < to; i++) {
      const id = ids[i];
      const isTaken = i32(id >= 0);
      const isFound = isTaken & i32(keys[id] === pairs[i]);
      ids[i] = id | (isFound - 1);
      pending[left] = i;
      left += (isFound ^ 1) & (isTaken | i32(isAdding)) & i32(<i32>pairs[i] !== -1);
    }
    for (let next = 0; next < left; next++) {
      const pair = pairs[pending[next]];
      let slot = hashOf(pair) >> shift;
      let id = slots[slot] - 1;
      while (id >= 0 && keys[id] !== pair) id = slots[(slot = (slot + 1) & last)] - 1;
      if (id < 0 && isAdding) {
        keys[(id = size++)] = pair;
        slots[slot] = size;
      }
      ids[pending[next]] = id;
    }
  }
  return size;
}

/** Pairs each symbol with the n-gram in `prefixes` that ends just before it or, without them, with 0. A symbol of -1 has no pair. */
export function pairUp(prefixes: Items<i32>, symbols: Items<i32>, count: i32, pairs: Items<i32>): void {
  const hasPrefixes = changetype<usize>(prefixes) !== 0;
  for (let i = 0, prefix = -i32(hasPrefixes); i < count; i++) {
    const first = prefix | (symbols[i] >> 31);
    pairs[2 * i] = first;
    pairs[2 * i + 1] = symbols[i] & ~(first >> 31);
    if (hasPrefixes) prefix = prefixes[i];
  }
}

/** Enters the first `size` keys in empty slots. */
export function enterAll(slots: Items<i32>, shift: u32, keys: Items<u64>, size: i32): void {
  for (let id = 0; id < size; id++) {
    let slot = hashOf(keys[id]) >> shift;
    while (slots[slot] !== 0) slot = (slot + 1) & (u32.MAX_VALUE >> shift);
    slots[slot] = id + 1;
  }
}

function hashOf(pair: u64): u32 {
  return <u32>((<i32>pair * <i32>FIRST_MIXER + <i32>(pair >> 32)) * <i32>SECOND_MIXER);
}

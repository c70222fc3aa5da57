// Looks up a batch of pairs in the slots and keys of a PairIndex.

import { Items } from './items.as';
import { FIRST_MIXER, SECOND_MIXER } from './pair-hash';

/** An index of so many stays in the processor's cache. */
const CACHED_PAIRS = 20_000;

/** Sets each pair's id. An unknown one is added if `isAdding`, unless its first half is -1. Gives the new size. */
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
  if (size > CACHED_PAIRS) {
    // Waiting for memory is most of the cost. In loops that only fetch, the waits overlap.
    for (let i = 0; i < count; i++) ids[i] = slots[hashOf(pairs[i]) >> shift];
    for (let i = 0; i < count; i++) ids[i] = load<i32>(keys.at(ids[i] - 1));
  }
  const last = u32.MAX_VALUE >> shift;
  for (let i = 0; i < count; i++) {
    const pair = pairs[i];
    let slot = hashOf(pair) >> shift;
    let id = slots[slot] - 1;
    while (id >= 0 && keys[id] !== pair) id = slots[(slot = (slot + 1) & last)] - 1;
    if (id < 0 && isAdding && <i32>pair !== -1) {
      keys[(id = size++)] = pair;
      slots[slot] = size;
    }
    ids[i] = id;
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

// Pairs of integers, numbered in order of first appearance: pair i is (`keys[2i]`, `keys[2i + 1]`).
//
// `slots` is an open-addressed table of `(id + 1) << TAG_BITS | tag`. The tag is more of the hash, so that a look-up
// seldom reads any key but its own.

import { Items } from '../numeric/items.as';

const TAG_BITS = 6;
const TAG: u32 = (1 << TAG_BITS) - 1;
/** 2⁶⁴ over the golden ratio. */
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

export let size = 0;
let keys = Items.of<u64>(0);
let slots = Items.of<u32>(0);
let shift: u32 = 32;

export function pairOf(first: i32, second: i32): u64 {
  return ((<u64>(<u32>second)) << 32) | (<u64>(<u32>first));
}

/** Makes room for that many pairs, and gives the address of the keys. */
export function reserve(pairs: i32): usize {
  keys = keys.withRoom(pairs);
  const bits = 32 - clz(2 * max(pairs, 256) - 1);
  if (<u32>bits > 32 - shift) {
    slots = Items.of<u32>(1 << bits);
    shift = 32 - bits;
    index(size);
  }
  return keys.at(0);
}

/** Enters the first `pairs` of the keys in the slots, which must be empty. */
export function index(pairs: i32): void {
  for (let id = 0; id < pairs; id++) {
    const hash = hashOf(keys[id]);
    let slot = hash >> shift;
    while (slots[slot] !== 0) slot = (slot + 1) & (u32.MAX_VALUE >> shift);
    slots[slot] = ((id + 1) << TAG_BITS) | (hash & TAG);
  }
  size = pairs;
}

/** Sets the ids from `from` up to `to`. An unknown pair is added if `learning`, and else gets -1. */
export function numberAll(pairs: Items<u64>, ids: Items<i32>, from: i32, to: i32, learning: bool): void {
  if (learning) reserve(size + to - from);
  const table = slots;
  const last = u32.MAX_VALUE >> shift;
  // Waiting for memory is most of the cost. In a loop that only fetches the slots, the waits overlap.
  for (let i = from; i < to; i++) ids[i] = table[hashOf(pairs[i]) >> shift];
  for (let i = from; i < to; i++) {
    const pair = pairs[i];
    const hash = hashOf(pair);
    let slot = hash >> shift;
    let held = table[slot];
    while (held !== 0 && ((held ^ hash) & TAG || keys[(held >> TAG_BITS) - 1] !== pair))
      held = table[(slot = (slot + 1) & last)];
    if (learning && held === 0) {
      keys[size++] = pair;
      table[slot] = held = (size << TAG_BITS) | (hash & TAG);
    }
    ids[i] = (held >> TAG_BITS) - 1;
  }
}

function hashOf(pair: u64): u32 {
  const mixed = pair * MIXER;
  return <u32>(((mixed ^ (mixed >> 32)) * MIXER) >> 32);
}

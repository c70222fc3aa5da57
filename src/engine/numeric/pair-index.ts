import { withRoom } from './arrays.ts';

/**
 * Pairs of integers numbered in order of first appearance. Identity is exact: the hash only picks a slot.
 *
 * Pair i is (`keys[2i]`, `keys[2i + 1]`). `slots` is an open-addressed table of id + 1.
 */
export class PairIndex {
  size: number;
  private keys: Int32Array;
  private slots: Int32Array = new Int32Array(0);
  private shift = 0;

  /** `stored` is what `toStored` gave. */
  constructor(stored: Int32Array = new Int32Array(0)) {
    this.keys = stored;
    this.size = stored.length / 2;
    this.reserve(Math.max(this.size, 256));
  }

  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const id = this.size++;
    if (2 * id === this.keys.length) this.keys = withRoom(this.keys, 2 * this.size);
    this.keys[2 * id] = first;
    this.keys[2 * id + 1] = second;
    this.slots[slot] = id + 1;
    if (2 * this.size > this.slots.length) this.reserve(2 * this.size);
    return id;
  }

  /** The pair's id, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  first(id: number): number {
    return this.keys[2 * id];
  }

  second(id: number): number {
    return this.keys[2 * id + 1];
  }

  toStored(): Int32Array {
    return this.keys.slice(0, 2 * this.size);
  }

  /** What `toStored` would give for an index of just these pairs, in this order. */
  select(ids: Int32Array): Int32Array {
    const keys = new Int32Array(2 * ids.length);
    for (let i = 0; i < keys.length; i++) keys[i] = this.keys[2 * ids[i >> 1] + (i & 1)];
    return keys;
  }

  /** Every id, in an order that does not tell which pair came first. Pairs of words in that order spell out a text. */
  scrambled(): Int32Array {
    const ids = new Int32Array(this.size + 1);
    for (let slot = 0, filled = 0; slot < this.slots.length; slot++) {
      ids[filled] = this.slots[slot] - 1;
      filled += (0 - this.slots[slot]) >>> 31;
    }
    return ids.subarray(0, this.size);
  }

  /** Makes room for that many pairs, which spares the rehashing on the way there. */
  reserve(pairs: number): void {
    const bits = 32 - Math.clz32(2 * pairs - 1);
    if (2 ** bits <= this.slots.length) return;
    const slots = (this.slots = new Int32Array(2 ** bits));
    this.shift = 32 - bits;
    for (let id = 0; id < this.size; id++) {
      let slot = hashOf(this.first(id), this.second(id)) >>> this.shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = id + 1;
    }
  }

  private slotOf(first: number, second: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 1;
    for (let slot = hashOf(first, second) >>> this.shift; ; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (id < 0 || (keys[2 * id] === first && keys[2 * id + 1] === second)) return slot;
    }
  }
}

function hashOf(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1);
}

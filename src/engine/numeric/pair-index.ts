import { identity } from './arrays.ts';
import { FIRST_MIXER, SECOND_MIXER } from './pair-hash.ts';
import code from './pair-index.wasm.ts';
import { sortByByte } from './select.ts';
import { Arena, Room, type Block, type KernelsOf } from './wasm.ts';

const LEAST_ROOM = 256;

/**
 * Pairs of integers numbered in order of first appearance. Identity is exact: the hash only picks a slot.
 *
 * Pair i is (`keys[2i]`, `keys[2i + 1]`). `slots` is an open-addressed table of id + 1, at most half full, and as long
 * as `keys`. An index that is `batched` keeps both in an arena, where a kernel looks up many pairs at a time.
 */
export class PairIndex {
  size: number;
  private keys: Int32Array;
  private slots: Int32Array = new Int32Array(0);
  private shift = 0;
  private readonly batches?: Batches;

  /** `stored` is what `toStored` gave. `room` is how many pairs to expect. */
  constructor(stored: Int32Array = new Int32Array(0), { room = 0, batched = false } = {}) {
    this.keys = stored;
    this.size = stored.length / 2;
    if (batched) this.batches = new Batches(stored);
    this.reserve(Math.max(this.size, room, LEAST_ROOM));
  }

  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const id = this.size++;
    this.keys[2 * id] = first;
    this.keys[2 * id + 1] = second;
    this.slots[slot] = id + 1;
    if (2 * this.size >= this.slots.length) this.reserve(this.size);
    return id;
  }

  /** The pair's id, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  /**
   * As `add` or `find` for so many pairs, which `write` lays out like the keys. One whose first half is -1 gets -1. The
   * ids are good until the next call.
   */
  numberAll(count: number, write: (pairs: Int32Array) => void, isAdding: boolean): Int32Array {
    const room = this.roomFor(count, 3 * count, isAdding);
    write(room);
    this.number(this.batches!.at(0), this.batches!.at(2 * count), count, isAdding);
    return room.subarray(2 * count, 3 * count);
  }

  /**
   * As `numberAll`, so many `rounds` over. The first pairs each symbol with 0, and each other with the id that the place
   * before it got in the last round. `onAdded` is told of each round that adds a pair.
   */
  numberChains(
    symbols: Int32Array,
    rounds: number,
    isAdding: boolean,
    onAdded: (ids: Int32Array, round: number, known: number) => void,
  ): Int32Array {
    const [count, batches] = [symbols.length, this.batches!];
    const room = this.roomFor(rounds * count, (rounds + 3) * count, isAdding);
    room.set(symbols, 2 * count);
    const ids = room.subarray(3 * count, (rounds + 3) * count);
    for (let round = 0; round < rounds; round++) {
      const known = this.size;
      batches.kernels.pairUp(
        round > 0 ? batches.at((round + 2) * count) : 0,
        batches.at(2 * count),
        count,
        batches.at(0),
      );
      this.number(batches.at(0), batches.at((round + 3) * count), count, isAdding);
      if (this.size > known) onAdded(ids, round, known);
    }
    return ids;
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
    return selectKeys(this.keys, ids);
  }

  /** Makes room for that many pairs, which spares the rehashing on the way there. */
  reserve(pairs: number): void {
    if (2 * pairs < this.slots.length) return;
    const bits = 32 - Math.clz32(2 * pairs);
    this.shift = 32 - bits;
    if (this.batches) {
      this.batches.rehash(this.size, bits);
      return this.lookAtBatches();
    }
    const [stored, slots] = [this.keys.subarray(0, 2 * this.size), (this.slots = new Int32Array(2 ** bits))];
    (this.keys = new Int32Array(slots.length)).set(stored);
    for (let id = 0; id < this.size; id++) slots[this.slotOf(stored[2 * id], stored[2 * id + 1])] = id + 1;
  }

  private roomFor(pairs: number, integers: number, isAdding: boolean): Int32Array {
    if (isAdding) this.reserve(this.size + pairs);
    const room = this.batches!.room.take(integers);
    this.lookAtBatches();
    return room;
  }

  private number(pairs: number, ids: number, count: number, isAdding: boolean): void {
    const { kernels, slots, keys } = this.batches!;
    this.size = kernels.numberAll(
      slots.address,
      this.shift,
      keys.address,
      this.size,
      +isAdding,
      pairs,
      ids,
      count,
    );
  }

  /** An arena's memory moves as it grows. */
  private lookAtBatches(): void {
    this.slots = this.batches!.slots.array;
    this.keys = this.batches!.keys.array;
  }

  private slotOf(first: number, second: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(first, FIRST_MIXER) + second, SECOND_MIXER);
    for (let slot = hash >>> this.shift; ; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (id < 0 || (keys[2 * id] === first && keys[2 * id + 1] === second)) return slot;
    }
  }
}

/** Where a batched index keeps its arrays. */
class Batches {
  private readonly arena = new Arena();
  readonly kernels = this.arena.kernels<KernelsOf<'numberAll' | 'pairUp' | 'enterAll'>>(code);
  keys: Block<Int32Array>;
  slots!: Block<Int32Array>;
  room!: Room;

  constructor(stored: Int32Array) {
    this.keys = this.arena.copy(stored);
  }

  /** The address of an integer in the room. */
  at(place: number): number {
    return this.room.address + place * Int32Array.BYTES_PER_ELEMENT;
  }

  /** The keys come first and grow in place, over the old slots and room, so that no smaller table is left behind. */
  rehash(pairs: number, bits: number): void {
    const { arena } = this;
    arena.expect(2 * 2 ** bits * Int32Array.BYTES_PER_ELEMENT);
    this.keys = arena.resize(this.keys, 2 ** bits);
    this.slots = arena.allocate(Int32Array, 2 ** bits);
    this.room = new Room(arena);
    this.kernels.enterAll(this.slots.address, 32 - bits, this.keys.address, pairs);
  }
}

/** The keys of these pairs, in this order. */
export function selectKeys(keys: Int32Array, ids: Int32Array): Int32Array {
  const selected = new Int32Array(2 * ids.length);
  for (let i = 0; i < ids.length; i++) {
    selected[2 * i] = keys[2 * ids[i]];
    selected[2 * i + 1] = keys[2 * ids[i] + 1];
  }
  return selected;
}

/** The ids in order of key, which compresses well. In order of first appearance, pairs would spell out a text. */
export function orderOfKeys(keys: Int32Array): Int32Array {
  let order = identity(keys.length / 2);
  const bytes = new Uint8Array(order.length);
  // A radix sort, from the lowest byte of the second half to the highest of the first.
  for (const half of [1, 0])
    for (const shift of [0, 8, 16, 24])
      if (takeBytes(keys, half, shift, bytes)) order = sortByByte(order, bytes);
  return order;
}

/** Says whether any is not 0. */
function takeBytes(keys: Int32Array, half: number, shift: number, bytes: Uint8Array): boolean {
  let any = 0;
  for (let id = 0; id < bytes.length; id++) any |= bytes[id] = (keys[2 * id + half] >> shift) & 255;
  return any !== 0;
}

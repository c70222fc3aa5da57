import { withRoom } from '../numeric/arrays.ts';

const NEWLINE = 10;

/**
 * Strings numbered in order of first appearance, found without building a string.
 *
 * `units` holds every entry's UTF-16 units, each entry followed by a newline; entry i begins at
 * `starts[i]`. `slots` is an open-addressed table of (hash, id + 1).
 */
export class Vocabulary {
  size = 0;
  /** By id: a hash of the spelling, which is the same in every vocabulary. */
  hashes = new Int32Array(256);
  private units = new Uint16Array(1024);
  private starts = new Int32Array(256);
  private slots = new Int32Array(1024);

  /** Adds each line, and returns their ids. */
  addLines(lines: string): Int32Array {
    const ids: number[] = [];
    for (let start = 0, end; (end = lines.indexOf('\n', start)) >= 0; start = end + 1) {
      ids.push(this.add(lines, start, end));
    }
    return new Int32Array(ids);
  }

  /** The id of `text.slice(start, end)`, which is added if it is new. */
  add(text: string, start = 0, end = text.length): number {
    const hash = hashOf(text, start, end);
    const slot = this.slotOf(text, start, end, hash);
    const id = this.slots[slot + 1] - 1;
    return id >= 0 ? id : this.append(text, start, end, hash, slot);
  }

  /** The entry's id, or -1. */
  find(text: string): number {
    return this.slots[this.slotOf(text, 0, text.length, hashOf(text, 0, text.length)) + 1] - 1;
  }

  name(id: number): string {
    return fromUnits(this.units.subarray(this.starts[id], this.starts[id + 1] - 1));
  }

  /** The entries from `first` on, a line each: one string is far cheaper to transform and store than many. */
  lines(first = 0): string {
    return fromUnits(this.units.subarray(this.starts[first], this.starts[this.size]));
  }

  names(): string[] {
    return this.lines().split('\n', this.size);
  }

  private slotOf(text: string, start: number, end: number, hash: number): number {
    const { slots, starts, units } = this;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (id < 0) return slot;
      if (slots[slot] !== hash) continue;
      let unit = starts[id];
      if (starts[id + 1] - 1 - unit !== end - start) continue;
      let i = start;
      while (i < end && units[unit++] === text.charCodeAt(i)) i++;
      if (i === end) return slot;
    }
  }

  private append(text: string, start: number, end: number, hash: number, slot: number): number {
    const id = this.size++;
    let unit = this.starts[id];
    const units = (this.units = withRoom(this.units, unit + end - start + 1));
    for (let i = start; i < end; i++) units[unit++] = text.charCodeAt(i);
    units[unit++] = NEWLINE;
    this.starts = withRoom(this.starts, id + 2);
    this.starts[id + 1] = unit;
    this.hashes = withRoom(this.hashes, id + 1);
    this.slots[slot] = this.hashes[id] = hash;
    this.slots[slot + 1] = id + 1;
    if (4 * this.size > this.slots.length) this.growSlots();
    return id;
  }

  private growSlots(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** The string of these UTF-16 units. */
export function fromUnits(units: Uint16Array): string {
  const MOST_ARGUMENTS = 8192;
  const pieces: string[] = [];
  for (let i = 0; i < units.length; i += MOST_ARGUMENTS) {
    pieces.push(Reflect.apply(String.fromCharCode, null, units.subarray(i, i + MOST_ARGUMENTS)));
  }
  return pieces.join('');
}

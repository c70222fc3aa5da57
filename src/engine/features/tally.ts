import { withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';

/** Counts of the ids in one text, cleared in time proportional to those that were met. */
export class Tally {
  /** The first `size` are the distinct ids, in order of first appearance. */
  ids = new Int32Array(1024);
  size = 0;
  /** By id. */
  counts = new Int32Array(1024);

  clear(): this {
    const { ids, counts, size } = this;
    this.size = 0;
    for (let i = 0; i < size; i++) counts[ids[i]] = 0;
    return this;
  }

  /** Makes room for the ids below `bound`. */
  reserve(bound: number): this {
    if (bound < this.counts.length) return this;
    this.counts = withRoom(this.counts, bound + 1);
    this.ids = withRoom(this.ids, bound + 1);
    return this;
  }

  /** Counts ids below `bound`, passing over the negative ones. */
  addAll(met: Int32Array, bound: number): this {
    this.size = countInto(this.reserve(bound), met);
    return this;
  }

  /** Adds another tally's counts, under new ids if it is given them. */
  merge({ ids, size, counts }: Tally, newIds?: Int32Array): this {
    this.reserve(Math.max(counts.length, newIds?.length ?? 0) - 1);
    for (let i = 0; i < size; i++) this.add(newIds ? newIds[ids[i]] : ids[i], counts[ids[i]]);
    return this;
  }

  /** The id must have been reserved. */
  add(id: number, count: number): void {
    if (this.counts[id] === 0) this.ids[this.size++] = id;
    this.counts[id] += count;
  }

  total(): number {
    let total = 0;
    for (let i = 0; i < this.size; i++) total += this.counts[this.ids[i]];
    return total;
  }

  addForms(tokens: Tokens, { forms }: Lexicon): this {
    return this.addAll(formsOf(tokens), forms.size);
  }

  met(): Int32Array {
    return this.ids.subarray(0, this.size);
  }
}

function countInto({ ids, counts, size }: Tally, met: Int32Array): number {
  for (let i = 0; i < met.length; i++) {
    const id = met[i];
    if (id < 0) continue;
    // Written without a branch, which could not be predicted.
    ids[size] = id;
    size += (counts[id]++ - 1) >>> 31;
  }
  return size;
}

function formsOf(tokens: Tokens): Int32Array {
  const forms = new Int32Array(tokens.length);
  for (let i = 0; i < tokens.length; i++) forms[i] = formOf(tokens[i]);
  return forms;
}

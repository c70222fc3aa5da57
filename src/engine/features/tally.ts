import { withRoom } from '../numeric/arrays.ts';
import { ROOT, type CharacterGrams } from './character-grams.ts';

/** Counts of the ids in one text, cleared in time proportional to those that were met. */
export class Tally {
  /** The first `size` are the distinct ids, in order of first appearance. */
  ids = new Int32Array(1024);
  size = 0;
  /** By id. */
  counts = new Int32Array(1024);

  clear(): this {
    for (let i = 0; i < this.size; i++) this.counts[this.ids[i]] = 0;
    this.size = 0;
    return this;
  }

  /** Counts ids below `bound`, passing over the negative ones. */
  addAll(met: Int32Array, bound: number): this {
    const counts = (this.counts = withRoom(this.counts, bound));
    const ids = (this.ids = withRoom(this.ids, Math.min(this.size + met.length, bound) + 1));
    let { size } = this;
    for (let i = 0; i < met.length; i++) {
      const id = met[i];
      if (id < 0) continue;
      // Written without a branch, which could not be predicted.
      ids[size] = id;
      size += (counts[id]++ - 1) >>> 31;
    }
    this.size = size;
    return this;
  }

  /**
   * Turns a tally of `grams.walk` into one of the n-grams of every order, longest first. An n-gram hands its
   * suffix all its occurrences or, for Kneser-Ney's counts of `contexts`, one.
   */
  addSuffixes(
    { longest, orders, suffixes, index }: CharacterGrams,
    counting: 'occurrences' | 'contexts',
  ): this {
    const { counts } = this;
    const ids = (this.ids = withRoom(this.ids, Math.min(this.size * longest, index.size) + 1));
    const most = counting === 'contexts' ? 1 : 2 ** 30;
    const shorter: number[][] = Array.from({ length: longest }, () => []);
    let size = 0;
    for (let i = 0; i < this.size; i++) {
      if (orders[ids[i]] === longest) ids[size++] = ids[i];
      else shorter[orders[ids[i]]].push(ids[i]);
    }
    for (let order = longest - 1, from = 0; order > 0; order--) {
      const to = size;
      for (const gram of shorter[order]) ids[size++] = gram;
      for (; from < to; from++) {
        const suffix = suffixes[ids[from]];
        ids[size] = suffix;
        size += (counts[suffix] - 1) >>> 31;
        counts[suffix] += Math.min(counts[ids[from]], most);
      }
    }
    counts[ROOT] = 0;
    this.size = size;
    return this;
  }
}

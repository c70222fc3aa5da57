import { range, withRoom } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { shinglesOf } from './shingles.ts';

const LEAST_CONTAINMENT = 0.3;
const FEWEST_SHINGLES = 12;

/**
 * An inverted index of shingles, which finds the texts that another copies, holds or is an excerpt of. It samples
 * nothing and is asked about one text at a time, so it finds 50 words and no answer depends on the other questions.
 *
 * A shingle's postings are a list: `newest[shingle]` is a posting + 1, and posting i is (`postings[2i]`, the text;
 * `postings[2i + 1]`, the posting before it + 1).
 */
export class ShingleIndex {
  private readonly shingles = new PairIndex();
  /** By text: its distinct shingles. */
  private readonly sizes: number[];
  private newest = new Int32Array(0);
  private postings = new Int32Array(0);

  constructor(
    private readonly lexicon: Lexicon,
    texts: Tokens[],
  ) {
    let posted = 0;
    this.sizes = texts.map((tokens, text) => {
      const before = posted;
      for (const hash of shinglesOf(lexicon, tokens)) {
        const shingle = this.shingles.add(hash, 0);
        const last = (this.newest = withRoom(this.newest, shingle + 1))[shingle];
        if (last > before) continue;
        this.postings = withRoom(this.postings, 2 * posted + 2);
        this.postings[2 * posted] = text;
        this.postings[2 * posted + 1] = last;
        this.newest[shingle] = ++posted;
      }
      return posted - before;
    });
  }

  /** The indices of the texts with which `tokens` shares much of the shorter one. */
  sharedWith(tokens: Tokens): number[] {
    const { newest, postings, sizes } = this;
    const ids = shinglesOf(this.lexicon, tokens).map((hash) => this.shingles.find(hash, 0));
    const known = ids.filter((shingle) => shingle >= 0);
    const distinct = new Set(known);
    const size = ids.length - known.length + distinct.size;
    const shared = new Int32Array(sizes.length);
    for (const shingle of distinct)
      for (let at = newest[shingle]; at > 0; at = postings[2 * at - 1]) shared[postings[2 * at - 2]]++;
    return range(sizes.length).filter(
      (text) => shared[text] >= Math.max(FEWEST_SHINGLES, LEAST_CONTAINMENT * Math.min(size, sizes[text])),
    );
  }
}

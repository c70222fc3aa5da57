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
  /** By shingle, so that a repeat within a question counts once. */
  private readonly lastQuestion: Int32Array;
  private questions = 0;

  constructor(
    private readonly lexicon: Lexicon,
    texts: Tokens[],
  ) {
    let posted = 0;
    this.sizes = texts.map((tokens, text) => {
      const before = posted;
      const hashes = shinglesOf(lexicon, tokens);
      for (let i = 0; i < hashes.length; i++) {
        const shingle = this.shingles.add(hashes[i], 0);
        const last = (this.newest = withRoom(this.newest, shingle + 1))[shingle];
        if (last > before) continue;
        this.postings = withRoom(this.postings, 2 * posted + 2);
        this.postings[2 * posted] = text;
        this.postings[2 * posted + 1] = last;
        this.newest[shingle] = ++posted;
      }
      return posted - before;
    });
    this.lastQuestion = new Int32Array(this.shingles.size);
  }

  /** The indices of the texts with which `tokens` shares much of the shorter one. */
  sharedWith(tokens: Tokens): number[] {
    const { newest, postings, sizes, lastQuestion } = this;
    const hashes = shinglesOf(this.lexicon, tokens);
    const question = ++this.questions;
    const shared = new Int32Array(sizes.length);
    let size = hashes.length;
    for (let i = 0; i < hashes.length; i++) {
      const shingle = this.shingles.find(hashes[i], 0);
      if (shingle < 0) continue;
      if (lastQuestion[shingle] === question) size--;
      else for (let at = newest[shingle]; at > 0; at = postings[2 * at - 1]) shared[postings[2 * at - 2]]++;
      lastQuestion[shingle] = question;
    }
    return range(sizes.length).filter(
      (text) => shared[text] >= Math.max(FEWEST_SHINGLES, LEAST_CONTAINMENT * Math.min(size, sizes[text])),
    );
  }
}

import { PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { PairIndex } from '../numeric/pair-index.ts';

// The kinds of feature that end at a token. A key has its kind in the two lowest bits of its first half.
/** The token in lower case. Punctuation is a token too. */
const TERM = 0;
/** That and the one before. */
const PAIR = 1;
/** The last letter of the token before and the first of this one. */
const JUNCTION = 2;
/** The punctuation among the last four tokens, with a blank for each word. */
const RHYTHM = 3;
/** How many tokens each kind spans. */
const SPANS = [1, 2, 2, 4];
const KINDS = SPANS.length;
/** Two marks share a half of a key. No two marks in use agree in this many bits. */
const MARK_BITS = 15;

/** Ready to learn from this many tokens, which bring about half as many features. */
export function emptyTokenGrams(tokens: number, junctions: boolean): TokenGrams {
  const grams = new TokenGrams({ junctions });
  grams.index.reserve(Math.ceil(Math.min(tokens * 0.6, 2 ** 21)) + 1);
  return grams;
}

/** Features of a text's tokens and their neighbours, in one numbering. */
export class TokenGrams {
  readonly index: PairIndex;
  private readonly junctions: boolean;
  // For each feature of the last text walked: the two halves of its key, the token that it ends at, and its id.
  private keys = new Int32Array(0);
  private places = new Int32Array(0);
  private ids = new Int32Array(0);

  constructor({ keys, junctions }: { keys?: Int32Array; junctions: boolean }) {
    this.junctions = junctions;
    this.index = new PairIndex(keys);
  }

  /**
   * The id of each feature of a text, or -1 for one that is unknown. With `learning`, all become known. The
   * result is overwritten by the next call.
   */
  walk(lexicon: Lexicon, tokens: Tokens, learning: boolean): Int32Array {
    if (KINDS * tokens.length > this.ids.length) {
      this.ids = new Int32Array(2 * KINDS * tokens.length);
      this.places = new Int32Array(this.ids.length);
      this.keys = new Int32Array(2 * this.ids.length);
    }
    let size = this.listRhythms(lexicon, tokens, this.listTerms(lexicon.lowerCase.ofForm, tokens));
    if (this.junctions) size = this.listJunctions(lexicon, tokens, size);
    const ids = this.ids.subarray(0, size);
    this.index.numberAll(this.keys, ids, learning);
    return ids;
  }

  /** Sums by token the `weightOf` each known feature of a text, which is split among the tokens that it spans. */
  share(lexicon: Lexicon, tokens: Tokens, weightOf: (gram: number) => number): Float64Array {
    const weights = new Float64Array(tokens.length);
    this.walk(lexicon, tokens, false).forEach((gram, i) => {
      if (gram < 0) return;
      const span = SPANS[this.keys[2 * i] & 3];
      const part = weightOf(gram) / span;
      for (let back = 0; back < span; back++) weights[this.places[i] - back] += part;
    });
    return weights;
  }

  private listTerms(termOfForm: Int32Array, tokens: Tokens): number {
    let size = 0;
    for (let i = 0, before = 0; i < tokens.length; i++) {
      const term = termOfForm[formOf(tokens[i])];
      this.list(size++, i, TERM, 0, term);
      if (i > 0) this.list(size++, i, PAIR, before, term);
      before = term;
    }
    return size;
  }

  private listJunctions({ letters, letterStarts }: Lexicon, tokens: Tokens, size: number): number {
    for (let i = 1; i < tokens.length; i++) {
      const last = letters[letterStarts[formOf(tokens[i - 1]) + 1] - 1];
      this.list(size++, i, JUNCTION, last, letters[letterStarts[formOf(tokens[i])]]);
    }
    return size;
  }

  private listRhythms({ kinds, letters, letterStarts }: Lexicon, tokens: Tokens, size: number): number {
    for (let i = 0, older = 0, newer = 0; i < tokens.length; i++) {
      const form = formOf(tokens[i]);
      older = shiftIn(older, newer >> MARK_BITS);
      newer = shiftIn(newer, kinds[form] === PUNCTUATION ? letters[letterStarts[form]] : 0);
      if (i >= SPANS[RHYTHM] - 1 && (older | newer) !== 0) this.list(size++, i, RHYTHM, older, newer);
    }
    return size;
  }

  private list(feature: number, place: number, kind: number, first: number, second: number): void {
    this.keys[2 * feature] = (first << 2) | kind;
    this.keys[2 * feature + 1] = second;
    this.places[feature] = place;
  }
}

function shiftIn(marks: number, mark: number): number {
  const MASK = (1 << MARK_BITS) - 1;
  return ((marks & MASK) << MARK_BITS) | (mark & MASK);
}

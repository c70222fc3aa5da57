import { withRoom } from '../numeric/arrays.ts';
import { PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { PairIndex } from './pair-index.ts';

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

/** Features of a text's tokens and their neighbours, in one numbering. */
export class TokenGrams {
  readonly index: PairIndex;
  private readonly junctions: boolean;
  private ends = new Int32Array(1024);

  constructor({ keys, junctions }: { keys?: Int32Array; junctions: boolean }) {
    this.junctions = junctions;
    this.index = new PairIndex(keys);
  }

  /**
   * An id of each kind for each token; -1 where there is none, or it is unknown. With `learning`, all become
   * known. The result is overwritten by the next call.
   */
  walk(lexicon: Lexicon, tokens: Tokens, learning: boolean): Int32Array {
    const ends = (this.ends = withRoom(this.ends, KINDS * tokens.length)).subarray(0, KINDS * tokens.length);
    const { kinds, letters, letterStarts } = lexicon;
    const { ofForm } = lexicon.lowerCase;
    for (let i = 0, at = 0, before = -1, lastLetter = 0, older = 0, newer = 0; i < tokens.length; i++) {
      const form = formOf(tokens[i]);
      const term = ofForm[form];
      const firstLetter = letters[letterStarts[form]];
      older = shiftIn(older, newer >> MARK_BITS);
      newer = shiftIn(newer, kinds[form] === PUNCTUATION ? firstLetter : 0);

      const alone = (ends[at++] = this.idOf(TERM, 0, term, learning));
      ends[at++] = before < 0 || alone < 0 ? -1 : this.idOf(PAIR, before, term, learning);
      ends[at++] = i === 0 || !this.junctions ? -1 : this.idOf(JUNCTION, lastLetter, firstLetter, learning);
      ends[at++] =
        i < SPANS[RHYTHM] - 1 || (older | newer) === 0 ? -1 : this.idOf(RHYTHM, older, newer, learning);
      before = alone < 0 ? -1 : term;
      lastLetter = letters[letterStarts[form + 1] - 1];
    }
    return ends;
  }

  /** Sums by token the `weightOf` each known feature of a text, which is split among the tokens that it spans. */
  share(lexicon: Lexicon, tokens: Tokens, weightOf: (gram: number) => number): Float64Array {
    const weights = new Float64Array(tokens.length);
    this.walk(lexicon, tokens, false).forEach((gram, place) => {
      if (gram < 0) return;
      const span = SPANS[place % KINDS];
      const part = weightOf(gram) / span;
      for (let back = 0; back < span; back++) weights[Math.floor(place / KINDS) - back] += part;
    });
    return weights;
  }

  private idOf(kind: number, first: number, second: number, learning: boolean): number {
    return learning
      ? this.index.add((first << 2) | kind, second)
      : this.index.find((first << 2) | kind, second);
  }
}

function shiftIn(marks: number, mark: number): number {
  const MASK = (1 << MARK_BITS) - 1;
  return ((marks & MASK) << MARK_BITS) | (mark & MASK);
}

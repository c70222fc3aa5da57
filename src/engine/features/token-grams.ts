// Features of neighbouring tokens. Each is a pair of integers, with its kind in the two lowest bits of the first.
import { PairIndex } from '../numeric/pair-index.ts';
import { PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { spreadBack, type LearningView, type View } from './view.ts';

/** The token in lower case. Punctuation is a token too. */
const TERM = 0;
/** That and the one before. */
const PAIR = 1;
/** The last letter of the token before and the first of this one. */
const JUNCTION = 2;
/** The punctuation among the last four tokens, with a blank for each word. */
const RHYTHM = 3;
const RHYTHM_SPAN = 4;
/** Two marks share a half of a key. No two marks in use agree in this many bits. */
const MARK_BITS = 15;
const MARK = (1 << MARK_BITS) - 1;
const NO_FEATURE = -1;

/** A feature's id is the place of its key in `index`. */
export interface KeyedView extends LearningView {
  index: PairIndex;
}

/** Given a number in place of a batched index, a view learns one, with room for so many features. */
type Known = PairIndex | number;

/** Each token's term, pair and rhythm. */
export function tokenGrams(lexicon: Lexicon, known: Known): KeyedView {
  return keyedView(
    known,
    3,
    (tokens, keys) => listTokenGrams(tokens, lexicon, keys),
    (tokens, byUse, byToken) => {
      for (let i = 0; i < tokens.length; i++) {
        byToken[i] += byUse[3 * i];
        spreadBack(byUse[3 * i + 1], i, 2, byToken);
        spreadBack(byUse[3 * i + 2], i, RHYTHM_SPAN, byToken);
      }
    },
  );
}

/** The letters that meet between tokens. */
export function junctions(lexicon: Lexicon, known: Known): KeyedView {
  return keyedView(
    known,
    1,
    (tokens, keys) => listJunctions(tokens, lexicon, keys),
    (_, byUse, byToken) => {
      for (let i = 0; i < byUse.length; i++) spreadBack(byUse[i], i, 2, byToken);
    },
  );
}

function keyedView(
  known: Known,
  usesOfToken: number,
  listKeys: (tokens: Tokens, keys: Int32Array) => void,
  spread: View['spread'],
): KeyedView {
  let isLearning = typeof known === 'number';
  const index = typeof known === 'number' ? new PairIndex(undefined, { room: known, batched: true }) : known;
  return {
    index,
    spread,
    get size() {
      return index.size;
    },
    freeze: () => void (isLearning = false),
    features: (tokens) =>
      index.numberAll(usesOfToken * tokens.length, (keys) => listKeys(tokens, keys), isLearning),
  };
}

function listTokenGrams(tokens: Tokens, lexicon: Lexicon, keys: Int32Array): void {
  const [{ kinds, letters, letterStarts }, { ofForm }] = [lexicon, lexicon.lowerCase];
  for (let i = 0, at = 0, before = NO_FEATURE, older = 0, newer = 0; i < tokens.length; i++, at += 6) {
    const form = formOf(tokens[i]);
    const term = ofForm[form];
    keys[at] = TERM;
    keys[at + 2] = before;
    keys[at + 1] = keys[at + 3] = term;
    before = (term << 2) | PAIR;

    const mark = kinds[form] === PUNCTUATION ? letters[letterStarts[form]] & MARK : 0;
    older = ((older & MARK) << MARK_BITS) | (newer >> MARK_BITS);
    newer = ((newer & MARK) << MARK_BITS) | mark;
    keys[at + 4] = i >= RHYTHM_SPAN - 1 && (older | newer) !== 0 ? (older << 2) | RHYTHM : NO_FEATURE;
    keys[at + 5] = newer;
  }
}

function listJunctions(tokens: Tokens, { letters, letterStarts }: Lexicon, keys: Int32Array): void {
  for (let i = 0, before = NO_FEATURE; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    keys[2 * i] = before;
    keys[2 * i + 1] = letters[letterStarts[form]];
    before = (letters[letterStarts[form + 1] - 1] << 2) | JUNCTION;
  }
}

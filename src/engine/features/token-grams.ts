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
const KIND = 3;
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

/** Each token's term and pair. */
export function tokenGrams(lexicon: Lexicon, known: Known): KeyedView {
  return keyedView(
    known,
    2,
    (tokens, keys) => listTokenGrams(tokens, lexicon.lowerCase.ofForm, keys),
    (tokens, byUse, byToken) => {
      for (let i = 0; i < tokens.length; i++) {
        byToken[i] += byUse[2 * i];
        spreadBack(byUse[2 * i + 1], i, 2, byToken);
      }
    },
  );
}

/** The letters that meet between tokens. */
export function junctions(lexicon: Lexicon, known: Known): KeyedView {
  return keyedView(known, 1, (tokens, keys) => listJunctions(tokens, lexicon, keys), spanning(2));
}

/** The rhythm of the punctuation, if a stored model weighs it. A new one leaves that to the skeleton. */
export function rhythmsIn(lexicon: Lexicon, keys: Int32Array, index: PairIndex): View[] {
  for (let at = 0; at < keys.length; at += 2)
    if ((keys[at] & KIND) === RHYTHM)
      return [keyedView(index, 1, (tokens, own) => listRhythms(tokens, lexicon, own), spanning(RHYTHM_SPAN))];
  return [];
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

function spanning(span: number): View['spread'] {
  return (_, byUse, byToken) => byUse.forEach((weight, i) => spreadBack(weight, i, span, byToken));
}

function listTokenGrams(tokens: Tokens, termOfForm: Int32Array, keys: Int32Array): void {
  for (let i = 0, before = NO_FEATURE; i < tokens.length; i++) {
    const term = termOfForm[formOf(tokens[i])];
    keys[4 * i] = TERM;
    keys[4 * i + 2] = before;
    keys[4 * i + 1] = keys[4 * i + 3] = term;
    before = (term << 2) | PAIR;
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

function listRhythms(tokens: Tokens, lexicon: Lexicon, keys: Int32Array): void {
  for (let i = 0, older = 0, newer = 0; i < tokens.length; i++) {
    const mark = lexicon.kinds[formOf(tokens[i])] === PUNCTUATION ? lexicon.firstLetter(tokens[i]) & MARK : 0;
    older = ((older & MARK) << MARK_BITS) | (newer >> MARK_BITS);
    newer = ((newer & MARK) << MARK_BITS) | mark;
    keys[2 * i] = i >= RHYTHM_SPAN - 1 && (older | newer) !== 0 ? (older << 2) | RHYTHM : NO_FEATURE;
    keys[2 * i + 1] = newer;
  }
}

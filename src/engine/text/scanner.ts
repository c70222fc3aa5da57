import { withRoom } from '../numeric/arrays.ts';
import type { Vocabulary } from '../features/vocabulary.ts';
import * as Class from './character-classes.ts';
import { BLANK_LINE, LINE_BREAK, NO_GAP, SPACE, type PlacedTokens } from './tokens.ts';
import { unspacedWordEnds } from './unspaced.ts';

const {
  ACCENT,
  APOSTROPHE,
  DASH,
  DIGIT,
  DOT,
  INVISIBLE,
  QUOTE,
  TSHEG,
  UNSPACED_LETTER,
  WHITE_SPACE,
  classOf,
} = Class;

/** No language has longer words; a run of data is cut, so that it cannot bloat the lexicon. */
const LONGEST_TOKEN = 1000;
/** A Tibetan run with more dots than this has not been spaced into words. */
const MOST_TSHEGS_IN_A_WORD = 3;

/** Cuts raw text into words, numbers and symbols, and numbers each by its raw spelling. */
export class Scanner {
  private tokens = new Int32Array(1024);
  private starts = new Int32Array(1024);
  private ends = new Int32Array(1024);
  private count = 0;
  private placing = false;
  private wordIsUnspaced = false;

  constructor(private readonly spellings: Vocabulary) {}

  /** The places are empty unless `placing`. */
  scan(text: string, placing: boolean): PlacedTokens {
    this.count = 0;
    this.placing = placing;
    let gap = BLANK_LINE;
    for (let start = 0; start < text.length;) {
      const codePoint = text.codePointAt(start)!;
      const kind = classOf(codePoint);
      let end = start + widthOf(codePoint);
      if (kind === WHITE_SPACE) {
        gap = endsLine(text, start) ? Math.min(Math.max(gap + 1, LINE_BREAK), BLANK_LINE) : gap || SPACE;
      } else if (kind !== INVISIBLE) {
        end = kind < INVISIBLE ? this.endOfWord(text, start) : endOfSymbol(text, end, kind);
        if (kind < INVISIBLE && this.wordIsUnspaced) this.emitUnspaced(text, start, end, gap);
        else this.emit(text, start, end, gap);
        gap = NO_GAP;
      }
      start = end;
    }
    const placed = placing ? this.count : 0;
    return {
      tokens: this.tokens.slice(0, this.count),
      starts: this.starts.slice(0, placed),
      ends: this.ends.slice(0, placed),
    };
  }

  private endOfWord(text: string, start: number): number {
    const limit = Math.min(text.length, start + LONGEST_TOKEN);
    let unspaced = false;
    let tshegs = 0;
    let end = start;
    while (end < limit) {
      const codePoint = text.codePointAt(end)!;
      const kind = classOf(codePoint);
      if (kind > INVISIBLE) {
        if ((kind !== APOSTROPHE && kind !== TSHEG) || unspaced || !letterFollows(text, end + 1)) break;
        if (kind === TSHEG) tshegs++;
      } else if (kind === UNSPACED_LETTER) unspaced = true;
      end += widthOf(codePoint);
    }
    this.wordIsUnspaced = unspaced || tshegs > MOST_TSHEGS_IN_A_WORD;
    return end;
  }

  private emitUnspaced(text: string, start: number, end: number, gap: number): void {
    let from = start;
    for (const length of unspacedWordEnds(text.slice(start, end))) {
      this.emit(text, from, start + length, from === start ? gap : NO_GAP);
      from = start + length;
    }
  }

  private emit(text: string, start: number, end: number, gap: number): void {
    const i = this.count++;
    if (i === this.tokens.length) this.tokens = withRoom(this.tokens, i + 1);
    this.tokens[i] = (this.spellings.add(text, start, end) << 2) | gap;
    if (!this.placing) return;
    (this.starts = withRoom(this.starts, i + 1))[i] = start;
    (this.ends = withRoom(this.ends, i + 1))[i] = end;
  }
}

/** Digits, dashes, quotes and dots come in runs; any other symbol takes only its accents. */
function endOfSymbol(text: string, from: number, kind: number): number {
  const runOf =
    kind === APOSTROPHE
      ? QUOTE
      : kind === DIGIT || kind === DASH || kind === QUOTE || kind === DOT
        ? kind
        : ACCENT;
  const limit = Math.min(text.length, from + LONGEST_TOKEN);
  let end = from;
  while (end < limit) {
    const codePoint = text.codePointAt(end)!;
    const next = classOf(codePoint);
    const spacedDots = kind === DOT && codePoint === 32 && text.charCodeAt(end + 1) === 46;
    if (next !== runOf && next !== INVISIBLE && !(next === APOSTROPHE && runOf === QUOTE) && !spacedDots)
      break;
    end += widthOf(codePoint);
  }
  return end;
}

function letterFollows(text: string, from: number): boolean {
  for (let i = from; i < text.length; i++) {
    const kind = classOf(text.codePointAt(i)!);
    if (kind !== INVISIBLE) return kind === Class.LETTER;
  }
  return false;
}

function endsLine(text: string, at: number): boolean {
  const unit = text.charCodeAt(at);
  return unit === 10 || unit === 0x2028 || unit === 0x2029 || (unit === 13 && text.charCodeAt(at + 1) !== 10);
}

function widthOf(codePoint: number): number {
  return codePoint > 0xffff ? 2 : 1;
}

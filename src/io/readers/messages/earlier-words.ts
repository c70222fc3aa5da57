import { withRoom } from '../../../engine/numeric/arrays.ts';
import { APOSTROPHE, DIGIT, INVISIBLE, UNSPACED_LETTER } from '../../../engine/text/character-classes.ts';
import { classOf } from '../../../engine/text/classify.ts';
import type { Line } from './letter.ts';

export const SHINGLE = 6;
export const NOBODY = -1;
const MIXER = 0x9e3779b1;
/** A slot holds so many bits of its shingle's hash below the place, which spares most look-ups of the words there. */
const TAG_BITS = 4;
const TAG = (1 << TAG_BITS) - 1;

/** Words of the latest message, from `start` up to `end`, that an earlier one has too. */
export interface Run {
  start: number;
  end: number;
  /** Whether it runs to the earlier message's last word. */
  isToEnd: boolean;
}

/**
 * All that has been said so far, in which a quotation is found however it is marked or wrapped. A shingle only points
 * at a place; the words there are then compared, both ways. A Lexicon and a PairIndex would double a mailbox's reading time.
 *
 * The hashes of all words lie end to end in `terms`, with a negative number after each message. `speakers` has the
 * message that first said each as its own, and `slots` is an open-addressed table of the places of shingles.
 */
export class EarlierWords {
  private terms: Int32Array;
  private speakers: Int32Array;
  private slots: Int32Array;
  private shingles = 0;
  /** Where the latest message begins and ends. */
  private first = 1;
  private filled = 1;

  constructor(characters: number) {
    const words = Math.ceil(characters / 5) + 64;
    [this.terms, this.speakers] = [new Int32Array(words).fill(-1, 0, 1), new Int32Array(words)];
    // A page that is read before it is written is mapped twice.
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(words))).fill(0);
  }

  /** Counts and hashes the words of a message's lines, and gives those that were said before. */
  add(lines: Line[], characters: number, message: number): Run[] {
    this.first = this.filled;
    const terms = (this.terms = withRoom(this.terms, this.first + characters + 1));
    const speakers = (this.speakers = withRoom(this.speakers, terms.length));
    for (const line of lines) {
      const start = this.filled;
      this.filled = writeTerms(line.text, terms, start);
      line.words = this.filled - start;
      for (let at = start; at < this.filled; at++) {
        speakers[at] = line.cut ? NOBODY : message;
        line.hash = (Math.imul(line.hash, MIXER) + (terms[at] & 1 ? 1 : terms[at])) | 0;
      }
    }
    terms[this.filled++] = -2 - message;
    while (4 * (this.shingles + this.filled - this.first) > 3 * this.slots.length) this.grow();
    return this.findRuns();
  }

  /** Of a word of the latest message. */
  speakerOf(word: number): number {
    return this.speakers[this.first + word];
  }

  setSpeaker(start: number, end: number, message: number): void {
    this.speakers.fill(message, this.first + start, this.first + end);
  }

  private findRuns(): Run[] {
    const { terms, speakers, slots, first, filled } = this;
    const runs: Run[] = [];
    for (let at = first, covered = first; at + SHINGLE < filled; at++) {
      const place = firstPlaceOf(terms, slots, at);
      if (place === at) this.shingles++;
      if (place >= first) continue;
      const shift = place - at;
      let [start, end] = [at, at + SHINGLE];
      while (terms[end] === terms[end + shift]) end++;
      while (start > covered && terms[start - 1] === terms[start - 1 + shift]) start--;
      // Whoever says words outranks whoever only quoted them.
      for (let i = start; i < end; i++)
        if (speakers[i + shift] === NOBODY) speakers[i + shift] = speakers[i];
        else speakers[i] = speakers[i + shift];
      runs.push({ start: start - first, end: end - first, isToEnd: terms[end + shift] < 0 });
      covered = end;
      at = end - SHINGLE;
    }
    return runs;
  }

  private grow(): void {
    const slots = new Int32Array(2 * this.slots.length);
    for (const held of this.slots) if (held !== 0) firstPlaceOf(this.terms, slots, held >>> TAG_BITS);
    this.slots = slots;
  }
}

/** Where the shingle at this place first stood. A new one is entered. */
function firstPlaceOf(terms: Int32Array, slots: Int32Array, at: number): number {
  let hash = 0;
  for (let i = 0; i < SHINGLE; i++) hash = Math.imul(hash + terms[at + i], MIXER);
  const tag = (hash >>> 1) & TAG;
  for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
    const held = (slots[slot] ||= (at << TAG_BITS) | tag);
    if ((held & TAG) !== tag) continue;
    const place = held >>> TAG_BITS;
    let same = 0;
    while (same < SHINGLE && terms[place + same] === terms[at + same]) same++;
    if (same === SHINGLE) return place;
  }
}

/**
 * Writes a hash for each word and number from `filled` on, odd for a number, and returns where they end. In a script
 * without spaces each letter is one, since a line may be wrapped anywhere. `bounds` gets the start and end of each.
 */
export function writeTerms(text: string, terms: Int32Array, filled: number, bounds?: number[]): number {
  for (let i = 0; i < text.length;) {
    const [start, first] = [i, classOf(text.charCodeAt(i))];
    let hash = text.charCodeAt(i++);
    if (first >= INVISIBLE && first !== DIGIT) continue;
    for (; i < text.length && first !== UNSPACED_LETTER; i++) {
      const code = text.charCodeAt(i);
      const kind = classOf(code);
      if (kind === APOSTROPHE || kind === INVISIBLE) continue;
      if ((kind > INVISIBLE && kind !== DIGIT) || kind === UNSPACED_LETTER) break;
      hash = (Math.imul(hash, MIXER) + code) | 0;
    }
    terms[filled++] = ((hash << 1) | +(first === DIGIT)) & 0x7fffffff;
    bounds?.push(start, i);
  }
  return filled;
}

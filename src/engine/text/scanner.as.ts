// Cuts a window of text into words, numbers and symbols, and numbers each by its raw spelling.

import {
  ACCENT,
  APOSTROPHE,
  DASH,
  DIGIT,
  DOT,
  INVISIBLE,
  LETTER,
  QUOTE,
  TSHEG,
  UNSPACED_LETTER,
  WHITE_SPACE,
} from './character-classes';
import { BLANK_LINE, LINE_BREAK, NO_GAP, SPACE } from './tokens';

declare function classOf(codePoint: i32): i32;
/** Calls `emit` for each word of a run in a script without spaces. */
declare function cutUnspaced(start: i32, end: i32): void;

/** No language has longer words; a run of data is cut, so that it cannot bloat the lexicon. */
const LONGEST_TOKEN = 1000;
/** A Tibetan run with more dots than this has not been spaced into words. */
const MOST_TSHEGS_IN_A_WORD = 3;

export const WINDOW = 1 << 15;
/** A token that begins before this is seen whole. */
export const LAST_START = WINDOW - 2 * LONGEST_TOKEN;
/** Vectors read past the end of an array. */
const SLACK = 64;
const SLOT_BITS = 18;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
/** 2⁶⁴ over the golden ratio. */
const MIXER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Takes a result that must not be optimised away. */
const UNUSED = 512;
/** The window's UTF-16 units, and the class of each. */
export const UNITS = 1024;
const CLASSES = UNITS + 2 * WINDOW + SLACK;
/** By unit; 0 until it is met, and always for a surrogate. */
const KNOWN_CLASSES = CLASSES + WINDOW + SLACK;
/** For each token: `spelling << 2 | gap` (at first with its hash for the spelling), and its place in the text. */
export const TOKENS = KNOWN_CLASSES + 0x10000;
export const STARTS = TOKENS + 4 * WINDOW;
export const ENDS = STARTS + 4 * WINDOW;
/** The spellings that this window numbered, a line each. */
export const NEW_LINES = ENDS + 4 * WINDOW;
/** An open-addressed table of entries' addresses. An entry is an id, a length, and units padded to eights. */
const SLOTS = NEW_LINES + 4 * WINDOW + SLACK;
const ENTRIES = SLOTS + (4 << SLOT_BITS);
/** An entry takes 24 bytes or more, so the slots are at most two thirds full. */
const ENTRIES_END = ENTRIES + (16 << SLOT_BITS);
const MOST_BYTES_FOR_A_WINDOW = 24 * WINDOW;

export let tokenCount = 0;
export let newLinesLength = 0;
export let nextId = 0;
let nextEntry: usize = ENTRIES;
let offset = 0;
/** The white space since the last token. */
let gap = BLANK_LINE;

memory.grow((ENTRIES_END >> 16) + 1);

/** Empties the table. A spelling that is met again gets a new id, from `firstId` on. */
export function forget(firstId: i32): void {
  memory.fill(SLOTS, 0, ENTRIES - SLOTS);
  nextEntry = ENTRIES;
  nextId = firstId;
}

/** The window holds `length` units from `place` on. Reads what begins before `stop`, and says how far it got. */
export function scan(place: i32, length: i32, stop: i32, keepsBlanks: bool): i32 {
  if (nextEntry + MOST_BYTES_FOR_A_WINDOW > <usize>ENTRIES_END) forget(nextId);
  if (place === 0) gap = BLANK_LINE;
  offset = place;
  tokenCount = newLinesLength = 0;
  classifyUnits(length);

  let at = 0;
  while (at < stop) {
    // Stepping over the usual single space without a branch saves a misprediction for each word.
    const spaces = i32(unitAt(at) === 32);
    gap = max(gap, spaces * SPACE);
    at = keepsBlanks && isBlank(at + spaces) ? readBlanks(at) : readToken(at + spaces);
  }
  numberTokens();
  return at;
}

export function emit(start: i32, end: i32): void {
  const cell = 4 * tokenCount++;
  store<i32>(cell, (hashOf(start, end - start) << 2) | gap, TOKENS);
  store<i32>(cell, offset + start, STARTS);
  store<i32>(cell, offset + end, ENDS);
  gap = NO_GAP;
}

function unitAt(at: i32): i32 {
  return load<u16>(2 * at, UNITS);
}

function classAt(at: i32): i32 {
  return load<u8>(at, CLASSES);
}

/** The text ends in white space, which stops every token. */
function classifyUnits(length: i32): void {
  store<u32>(2 * length, 0, UNITS);
  store<u8>(length, WHITE_SPACE, CLASSES);
  for (let at = 0; at < length; at++) {
    const known = load<u8>(unitAt(at), KNOWN_CLASSES);
    if (known === 0) at = classifyNew(at);
    else store<u8>(at, known, CLASSES);
  }
}

/** Both halves of a surrogate pair get the class of their character. Returns the place of the last unit. */
function classifyNew(at: i32): i32 {
  const unit = unitAt(at);
  const last = endOfCharacter(at + 1) - 1;
  const kind = classOf(last > at ? 0x10000 + ((unit & 0x3ff) << 10) + (unitAt(last) & 0x3ff) : unit);
  if ((unit & 0xf800) !== 0xd800) store<u8>(unit, kind, KNOWN_CLASSES);
  store<u8>(at, kind, CLASSES);
  store<u8>(last, kind, CLASSES);
  return last;
}

/** `at`, unless that would part a surrogate pair. */
function endOfCharacter(at: i32): i32 {
  return (unitAt(at) & 0xfc00) === 0xdc00 && (unitAt(at - 1) & 0xfc00) === 0xd800 ? at + 1 : at;
}

/** Reads one token or one blank unit, and says where it ends. */
function readToken(start: i32): i32 {
  const kind = classAt(start);
  if (kind < INVISIBLE) return readWord(start);
  if (kind === WHITE_SPACE)
    gap = endsLine(start) ? min(max(gap + 1, LINE_BREAK), BLANK_LINE) : max(gap, SPACE);
  if (kind <= WHITE_SPACE) return start + 1;
  const end = endOfSymbol(start, kind);
  emit(start, end);
  return end;
}

/** White space within a line. */
function isBlank(at: i32): bool {
  const unit = unitAt(at);
  return classAt(at) === WHITE_SPACE && (unit === 32 || unit === 9 || unit >= 0xa0) && !endsLine(at);
}

/** A run other than a single space, such as two after a full stop, is a token that parts its neighbours. */
function readBlanks(start: i32): i32 {
  let end = start + 1;
  while (end < start + LONGEST_TOKEN && isBlank(end)) end++;
  gap = max(gap, SPACE);
  emit(start, end);
  gap = SPACE;
  return end;
}

function readWord(start: i32): i32 {
  const letters = i8x16.bitmask(i8x16.eq(v128.load(start, CLASSES), i8x16.splat(<i8>LETTER)));
  let end = start + ctz(~letters);
  let unspaced = false;
  let tshegs = 0;
  for (; end < start + LONGEST_TOKEN; end++) {
    const kind = classAt(end);
    if (kind > INVISIBLE) {
      if ((kind !== APOSTROPHE && kind !== TSHEG) || unspaced || !letterFollows(end + 1)) break;
      if (kind === TSHEG) tshegs++;
    } else if (kind === UNSPACED_LETTER) unspaced = true;
  }
  end = endOfCharacter(end);
  if (unspaced || tshegs > MOST_TSHEGS_IN_A_WORD) cutUnspaced(start, end);
  else emit(start, end);
  return end;
}

/** Digits, dashes, quotes and dots come in runs; any other symbol takes only its accents. */
function endOfSymbol(start: i32, kind: i32): i32 {
  let runOf = ACCENT;
  if (kind === APOSTROPHE) runOf = QUOTE;
  else if (kind === DIGIT || kind === DASH || kind === QUOTE || kind === DOT) runOf = kind;
  let end = endOfCharacter(start + 1);
  for (const limit = end + LONGEST_TOKEN; end < limit; end++) {
    const next = classAt(end);
    if (next === runOf || next === INVISIBLE || (next === APOSTROPHE && runOf === QUOTE)) continue;
    const isSpacedDot = kind === DOT && unitAt(end) === 32 && unitAt(end + 1) === 46;
    if (!isSpacedDot) break;
  }
  return endOfCharacter(end);
}

function letterFollows(at: i32): bool {
  while (classAt(at) === INVISIBLE) at++;
  return classAt(at) === LETTER;
}

function endsLine(at: i32): bool {
  const unit = unitAt(at);
  return unit === 10 || unit === 0x2028 || unit === 0x2029 || (unit === 13 && unitAt(at + 1) !== 10);
}

/** The eight units from `start`, with zeros after the first `length`. */
function blockAt(start: i32, length: i32): v128 {
  const inside = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>length));
  return v128.and(v128.load(2 * start, UNITS), inside);
}

function hashOf(start: i32, length: i32): i32 {
  let hash: u64 = 0;
  for (let i = 0; i < length; i += 8) {
    const block = blockAt(start + i, length - i);
    hash = (rotl(hash, 29) ^ i64x2.extract_lane(block, 0)) * MIXER;
    hash = (rotl(hash, 29) ^ i64x2.extract_lane(block, 1)) * MIXER;
  }
  return <i32>(hash >>> (64 - SLOT_BITS));
}

function numberTokens(): void {
  // Waiting for memory is most of the cost. In a loop that only fetches the entries, the waits overlap.
  let fetched = 0;
  for (let cell = 0; cell < 4 * tokenCount; cell += 4) {
    const entry = load<u32>(load<i32>(cell, TOKENS) & ~3, SLOTS);
    fetched ^= load<i32>(entry) ^ load<i32>(entry, 20);
  }
  store<i32>(UNUSED, fetched);

  for (let cell = 0; cell < 4 * tokenCount; cell += 4) {
    const token = load<i32>(cell, TOKENS);
    const start = load<i32>(cell, STARTS);
    const spelling = spellingOf(token >> 2, start - offset, load<i32>(cell, ENDS) - start);
    store<i32>(cell, (spelling << 2) | (token & 3), TOKENS);
  }
}

function spellingOf(slot: i32, start: i32, length: i32): i32 {
  for (let entry: usize; (entry = load<u32>(4 * slot, SLOTS)) !== 0; slot = (slot + 1) & SLOT_MASK) {
    if (spells(entry, start, length)) return load<i32>(entry);
  }
  return addSpelling(slot, start, length);
}

function spells(entry: usize, start: i32, length: i32): bool {
  if (load<i32>(entry, 4) !== length) return false;
  for (let i = 0; i < length; i += 8) {
    if (v128.any_true(v128.xor(v128.load(entry + 2 * i, 8), blockAt(start + i, length - i)))) return false;
  }
  return true;
}

function addSpelling(slot: i32, start: i32, length: i32): i32 {
  store<u32>(4 * slot, nextEntry, SLOTS);
  store<i32>(nextEntry, nextId);
  store<i32>(nextEntry, length, 4);
  nextEntry += 8;
  for (let i = 0; i < length; i += 8, nextEntry += 16) {
    const block = blockAt(start + i, length - i);
    v128.store(nextEntry, block);
    v128.store(2 * (newLinesLength + i), block, NEW_LINES);
  }
  newLinesLength += length;
  store<u16>(2 * newLinesLength++, 10, NEW_LINES);
  return nextId++;
}

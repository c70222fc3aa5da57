// Lists the features of a text, numbers them, and tallies them into a FeatureRow.

import { Items } from '../numeric/items.as';
import { COUNT_BITS, MOST_COUNT } from './feature-row';
import { numberAll, pairOf, size } from './pair-table.as';

export { index, reserve, size } from './pair-table.as';

// The kinds of feature that end at a token. A key has its kind in the two lowest bits of its first half.
/** The token in lower case. Punctuation is a token too. */
const TERM = 0;
/** That and the one before. */
const PAIR = 1;
/** The last letter of the token before and the first of this one. */
const JUNCTION = 2;
/** The punctuation among the last four tokens, with a blank for each word. */
const RHYTHM = 3;
const KINDS = 4;
const RHYTHM_SPAN = 4;
/** Two marks share a half of a key. No two marks in use agree in this many bits. */
const MARK_BITS = 15;
const MARK = (1 << MARK_BITS) - 1;
/** Lists of columns are copied this many at a time, past their ends. */
const STRIDE = 16;

/** As token-grams.ts writes it. */
@unmanaged
class Form {
  term: i32;
  firstLetter: i32;
  lastLetter: i32;
  /** Its first letter if it is punctuation, or 0. */
  mark: i32;
  /** The columns of its spelling are from here up to `listEnd` in `lists`. */
  listStart: i32;
  listEnd: i32;
}

let forms = Items.of<i32>(0);
let lists = Items.of<i32>(0);
/** Tokens, or other symbols. */
let text = Items.of<i32>(0);

/** For each feature of the text: its key, its id or -1, and `last symbol << 3 | symbols spanned`. */
let pairs = Items.of<u64>(0);
export let ids = Items.of<i32>(0);
export let extents = Items.of<i32>(0);
export let listed = 0;

export let row = Items.of<i32>(0);
/** By id + 1. The first, for what is unknown, is never 0, and so never enters a row. */
let counts = Items.of<u8>(1);
counts[0] = <u8>MOST_COUNT;

export function roomForForms(fields: i32): usize {
  return (forms = forms.withRoom(fields)).at(0);
}

export function roomForLists(length: i32): usize {
  return (lists = lists.withRoom(length + STRIDE)).at(0);
}

export function roomForText(length: i32): usize {
  return (text = text.withRoom(length)).at(0);
}

export function listTokenGrams(length: i32, junctions: bool, learning: bool): void {
  makeRoom(KINDS * length);
  let filled = 0;
  for (let i = 0; i < length; i++) {
    list(filled++, TERM, 0, formAt(i).term, i, 1);
    if (i > 0) list(filled++, PAIR, formAt(i - 1).term, formAt(i).term, i, 2);
  }
  for (let i = 0, older = 0, newer = 0; i < length; i++) {
    older = ((older & MARK) << MARK_BITS) | (newer >> MARK_BITS);
    newer = ((newer & MARK) << MARK_BITS) | (formAt(i).mark & MARK);
    list(filled, RHYTHM, older, newer, i, RHYTHM_SPAN);
    filled += i32(i >= RHYTHM_SPAN - 1) & i32((older | newer) !== 0);
  }
  for (let i = 1; junctions && i < length; i++)
    list(filled++, JUNCTION, formAt(i - 1).lastLetter, formAt(i).firstLetter, i, 2);
  numberAll(pairs, ids, 0, (listed = filled), learning);
}

/** Adds the columns of each token's spelling to the list. */
export function listSpellings(length: i32): void {
  let total = listed + STRIDE;
  for (let i = 0; i < length; i++) total += formAt(i).listEnd - formAt(i).listStart;
  makeRoom(total);
  for (let i = 0; i < length; i++) {
    const start = formAt(i).listStart;
    const count = formAt(i).listEnd - start;
    const extent = i32x4.splat((i << 3) | 1);
    for (let done = 0; done < count; done += STRIDE) {
      const from = lists.at(start + done);
      const to = ids.at(listed + done);
      const beside = extents.at(listed + done);
      for (let at: usize = 0; at < 4 * STRIDE; at += 16) {
        v128.store(to + at, v128.load(from + at));
        v128.store(beside + at, extent);
      }
    }
    listed += count;
  }
}

/** The keys are an NgramIndex's: a prefix's id and a symbol. An order at a time, so no look-up waits for the last. */
export function listNgrams(length: i32, longest: i32, learning: bool): void {
  makeRoom(longest * length);
  listed = 0;
  for (let order = 1, shorter = 0; order <= min(longest, length); order++) {
    const first = listed;
    const count = length - order + 1;
    for (let i = 0; i < count; i++) {
      pairs[first + i] = pairOf(order > 1 ? ids[shorter + i] : 0, text[i + order - 1]);
      extents[first + i] = ((i + order - 1) << 3) | order;
    }
    numberAll(pairs, ids, first, (listed = first + count), learning);
    shorter = first;
  }
}

/** Writes the row of what is listed, and gives its length. `columns` are those after the table's. */
export function tally(columns: i32): i32 {
  const seen = (counts = counts.withRoom(size + columns + 1));
  const met = (row = row.withRoom(listed + 1));
  const all = ids;
  let length = 0;
  // Written without a branch, which could not be predicted.
  for (let i = 0, end = listed; i < end; i++) {
    const id = all[i];
    const count = <i32>seen[id + 1];
    met[length] = id;
    length += i32(count === 0);
    seen[id + 1] = <u8>(count + i32(count < MOST_COUNT));
  }
  for (let i = 0; i < length; i++) {
    const id = met[i];
    met[i] = (id << COUNT_BITS) | (<i32>seen[id + 1]);
    seen[id + 1] = 0;
  }
  return length;
}

function makeRoom(features: i32): void {
  pairs = pairs.withRoom(features);
  ids = ids.withRoom(features);
  extents = extents.withRoom(features);
}

function formAt(i: i32): Form {
  return changetype<Form>(forms.at(0) + <usize>(text[i] >> 2) * offsetof<Form>());
}

function list(feature: i32, kind: i32, first: i32, second: i32, last: i32, span: i32): void {
  pairs[feature] = pairOf((first << 2) | kind, second);
  extents[feature] = (last << 3) | span;
}

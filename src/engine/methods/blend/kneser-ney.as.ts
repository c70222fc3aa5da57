// Fits and reads the sparse weights of kneser-ney.ts.

import { Items } from '../../numeric/items.as';
import { COUNT_BITS, MOST_COUNT } from '../../numeric/packed-row';

const ROOT = 0;
/** To a unit of weight, for an n-gram that half the authors use and for any other. */
const FINE_STEPS: f32 = 64;
const COARSE_STEPS: f32 = 8;

/** What the open author knows of an n-gram: the first two as a context, the others as an outcome. */
@unmanaged
class Gram {
  followers: f32;
  reserved: f32;
  count: f32;
  probability: f32;
}

/** As kneser-ney.ts writes it. An n-gram's prefix and suffix have lower ids than it. */
@unmanaged
class Fitting {
  size: i32;
  /** A prefix and a symbol for each n-gram. */
  keys: Items<i32>;
  suffixes: Items<i32>;
  grams: usize;
  /** A bit for each n-gram that the open author has. */
  used: Items<u32>;
  /** By column of the rows: the open author's uses, and where its list of n-grams starts, as in a Spellings. */
  uses: Items<i32>;
  listStarts: Items<i32>;
  lists: Items<i32>;
  /** The columns that have uses. */
  met: Items<i32>;
}

/** Adds a passage to the open author, who has `size` columns so far. Gives the new number. */
export function addPassage(fitting: Fitting, row: Items<i32>, length: i32, size: i32): i32 {
  const uses = fitting.uses;
  const met = fitting.met;
  for (let i = 0; i < length; i++) {
    const column = row[i] >>> COUNT_BITS;
    met[size] = column;
    size += i32(uses[column] === 0);
    uses[column] += row[i] & MOST_COUNT;
  }
  return size;
}

/** Makes Kneser-Ney's counts of the open author's columns. Gives how many n-grams have one, with ROOT. */
export function countContexts(fitting: Fitting, columns: i32, discount: f32): i32 {
  const used = fitting.used;
  const lists = fitting.lists;
  for (let i = 0; i < columns; i++) {
    const column = fitting.met[i];
    const uses = <f32>fitting.uses[column];
    fitting.uses[column] = 0;
    for (let at = fitting.listStarts[column], end = lists[at - 1]; at < end; at++)
      add(fitting, lists[at], uses);
  }
  // From the longest down, since an n-gram is one more context for its suffix.
  let count = 1;
  used[0] &= ~1;
  for (let word = (fitting.size - 1) >> 5; word >= 0; word--) {
    for (let below = u32.MAX_VALUE; (used[word] & below) !== 0; count++) {
      const bit = 31 - clz(used[word] & below);
      below = ((<u32>1) << bit) - 1;
      const id = (word << 5) | bit;
      const context = gramAt(fitting, fitting.keys[2 * id]);
      context.followers += gramAt(fitting, id).count;
      context.reserved += discount;
      if (fitting.suffixes[id] !== ROOT) add(fitting, fitting.suffixes[id], 1);
    }
  }
  return count;
}

/** Writes the open author's n-grams and weights, ROOT first, and closes the author. `lengths` counts each row, one place on. */
export function writeGains(
  fitting: Fitting,
  discount: f32,
  strength: f32,
  uniform: f32,
  ids: Items<i32>,
  gains: Items<f32>,
  lengths: Items<i32>,
): void {
  ids[0] = ROOT;
  gains[0] = Mathf.log(backOff(gramAt(fitting, ROOT), strength));
  gramAt(fitting, ROOT).probability = uniform;
  let count = 1;
  for (let word = 0; word <= (fitting.size - 1) >> 5; word++) {
    for (let bits = fitting.used[word]; bits !== 0; bits &= bits - 1, count++) {
      const id = (word << 5) | ctz(bits);
      const gram = gramAt(fitting, id);
      const context = gramAt(fitting, fitting.keys[2 * id]);
      const inherited = backOff(context, strength) * gramAt(fitting, fitting.suffixes[id]).probability;
      gram.probability = inherited + (gram.count - discount) / (context.followers + strength);
      ids[count] = id;
      gains[count] = Mathf.log((gram.probability / inherited) * backOff(gram, strength));
    }
    fitting.used[word] = 0;
  }
  for (let i = 0; i < count; i++) {
    v128.store(changetype<usize>(gramAt(fitting, ids[i])), f32x4.splat(0));
    // A text may open with a context that never ends at one of its characters.
    if (i > 0) v128.store(changetype<usize>(gramAt(fitting, fitting.keys[2 * ids[i]])), f32x4.splat(0));
    lengths[ids[i] + 1] += 1;
  }
}

/** Turns the lengths into starts, and copies those to `next`. */
export function placeRows(starts: Items<i32>, rows: i32, next: Items<i32>): void {
  for (let row = 0; row < rows; row++) starts[row + 1] += next[row] = starts[row];
}

/** Deals an author's weights to the rows, rounded so that a file holds one in about a byte. Only common errors add up. */
export function deal(
  model: Model,
  author: i32,
  ids: Items<i32>,
  gains: Items<f32>,
  count: i32,
  next: Items<i32>,
): void {
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    const steps = 2 * (model.starts[id + 1] - model.starts[id]) >= model.authors ? FINE_STEPS : COARSE_STEPS;
    const at = next[id];
    next[id] = at + 1;
    model.columns[at] = author;
    model.values[at] = id === ROOT ? gains[i] : floor(gains[i] * steps + 0.5) / steps;
  }
}

/** As kneser-ney.ts writes it. */
@unmanaged
class Model {
  authors: i32;
  rows: i32;
  suffixes: Items<i32>;
  starts: Items<i32>;
  columns: Items<i32>;
  values: Items<f32>;
}

/** Adds `times` each author's log probability of some characters, given the longest n-gram that ends at each. */
export function addLogProbability(
  model: Model,
  ends: Items<i32>,
  length: i32,
  times: f64,
  scores: Items<f64>,
): void {
  const suffixes = model.suffixes;
  let characters = 0;
  for (let i = 0; i < length; i++) {
    let isKnown = false;
    for (let gram = ends[i]; gram !== ROOT; gram = suffixes[gram])
      isKnown = addRow(model, gram, times, scores);
    // A character that no author has used speaks for none.
    characters += i32(isKnown);
  }
  addRow(model, ROOT, times * <f64>characters, scores);
}

/** As `addLogProbability`, once, into floats of their own. `spare` has a place for each author. */
export function remember(
  model: Model,
  ends: Items<i32>,
  length: i32,
  spare: Items<f64>,
  remembered: Items<f32>,
): void {
  memory.fill(spare.at(0), 0, 8 * model.authors);
  addLogProbability(model, ends, length, 1, spare);
  for (let author = 0; author < model.authors; author++) remembered[author] = <f32>spare[author];
}

/** Sets `scores` to the sum of what is remembered at each of some places. */
export function recall(
  remembered: Items<f32>,
  places: Items<i32>,
  length: i32,
  authors: i32,
  scores: Items<f64>,
): void {
  memory.fill(scores.at(0), 0, 8 * authors);
  for (let i = 0; i < length; i++) addDense(remembered.at(places[i]), authors, 1, scores);
}

/** Says whether the row has any entry. One that every author has is in their order. */
function addRow(model: Model, row: i32, times: f64, scores: Items<f64>): bool {
  if (row >= model.rows) return false;
  const start = model.starts[row];
  const end = model.starts[row + 1];
  if (end - start === model.authors) addDense(model.values.at(start), end - start, times, scores);
  else for (let at = start; at < end; at++) scores[model.columns[at]] += times * model.values[at];
  return end > start;
}

/** Two at a time, so `scores` needs a place to spare. */
function addDense(values: usize, count: i32, times: f64, scores: Items<f64>): void {
  for (let at = scores.at(0), end = scores.at(count); at < end; at += 16, values += 8)
    v128.store(
      at,
      f64x2.add(
        v128.load(at),
        f64x2.mul(f64x2.splat(times), f64x2.promote_low_f32x4(v128.load64_zero(values))),
      ),
    );
}

function add(fitting: Fitting, id: i32, count: f32): void {
  gramAt(fitting, id).count += count;
  fitting.used[id >> 5] |= (<u32>1) << (id & 31);
}

function gramAt(fitting: Fitting, id: i32): Gram {
  return changetype<Gram>(fitting.grams + <usize>id * offsetof<Gram>());
}

function backOff(context: Gram, strength: f32): f32 {
  return (context.reserved + strength) / (context.followers + strength);
}

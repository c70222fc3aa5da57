// Multiplies each author's factors of the form count + 1, two authors at a time.
//
// A table is its number of rows and the addresses of the starts, columns and values of its sparse rows. A row's
// entries are in order of author, so one that every author has is read where it lies.

/** Counts stay under 2³¹, so this many factors cannot overflow. */
const FACTORS_AT_ONCE = 32;

// A factor for each word from `first` on. With `pairs`, which has the pair that ends at each word, it also counts
// that pair and the word before. `spare` has room for four rows of `authors` + 4 counts. An author's product is
// `products` · 2 ^ `exponents`.
export function multiply(
  words: usize,
  pairs: usize,
  first: usize,
  end: usize,
  wordTable: usize,
  pairTable: usize,
  authors: usize,
  spare: usize,
  products: usize,
  exponents: usize,
): void {
  const bytes: usize = 4 * authors;
  const stride = bytes + 16;
  const zeros = spare + 3 * stride;
  let before = pairs ? rowOf(wordTable, words, spare, bytes) : zeros;
  for (let i = first; i < end; i++) {
    const own = inline.always(rowOf(wordTable, words + 4 * i, spare + (i & 1) * stride, bytes));
    const pair = pairs ? inline.always(rowOf(pairTable, pairs + 4 * i, spare + 2 * stride, bytes)) : zeros;
    for (let at: usize = 0; at < bytes; at += 8) {
      const ofWords = f64x2.add(twoAt(before + at), twoAt(own + at));
      const factor = f64x2.add(ofWords, f64x2.add(twoAt(pair + at), f64x2.splat(1)));
      v128.store(products + 2 * at, f64x2.mul(v128.load(products + 2 * at), factor));
    }
    if (pairs) before = own;
    if (i % FACTORS_AT_ONCE === 0) rescale(products, exponents, authors);
  }
  rescale(products, exponents, authors);
}

// The address of all authors' counts in the row whose number is at `id`. A sparse row is written out to `spare`.
function rowOf(table: usize, id: usize, spare: usize, bytes: usize): usize {
  const row = load<usize>(id);
  const isKnown = row < load<usize>(table);
  const start = load<usize>(table, 4) + 4 * row;
  const first: usize = isKnown ? 4 * load<usize>(start) : 0;
  const end: usize = isKnown ? 4 * load<usize>(start, 4) : 0;
  const columns = load<usize>(table, 8);
  const values = load<usize>(table, 12);
  if (end - first === bytes) return values + first;
  for (let at: usize = 0; at < bytes; at += 16) v128.store(spare + at, f32x4.splat(0));
  for (let entry = first; entry < end; entry += 4)
    store<f32>(spare + 4 * load<usize>(columns + entry), load<f32>(values + entry));
  return spare;
}

function twoAt(counts: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(counts));
}

// Moves the powers of two out of the products.
function rescale(products: usize, exponents: usize, authors: usize): void {
  for (let at: usize = 0; at < 8 * authors; at += 8) {
    const exponent = (load<i64>(products + at) >> 52) - 1023;
    store<i64>(products + at, load<i64>(products + at) - (exponent << 52));
    store<f64>(exponents + at, load<f64>(exponents + at) + <f64>exponent);
  }
}

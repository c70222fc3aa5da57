import { totalLength } from '../numeric/arrays.ts';
import type { Analyzer } from '../text/analyzers.ts';
import { countMatrix, type CountMatrix } from './count-matrix.ts';
import { ROOT, type NgramIndex } from './ngram-index.ts';

/** A byte each, so that the sketch stays in the processor's cache. */
const CELL_BITS = 22;
/** An n-gram is common if it is used once in this many. */
const RARITY = 600_000;
const MOST_IN_A_CELL = 255;

/**
 * As `countMatrix`, but a feature used fewer than `floor` times may be missing. Most word n-grams of a large corpus
 * occur once, and to index them takes far longer than all the rest. A sketch of hashed counts, which can only
 * overstate, says which to pass over. What is counted is counted exactly, and so are the totals.
 */
export function countCommon(
  texts: Int32Array[],
  { spell }: Pick<Analyzer, 'spell'>,
  { n, index }: { n: number; index: NgramIndex },
  floor = Math.min(MOST_IN_A_CELL, Math.ceil(totalLength(texts) / RARITY)),
): { counts: CountMatrix; floor: number } {
  const sketch = new Uint8ClampedArray(2 ** CELL_BITS);
  for (const symbols of texts) addCells(sketch, cellsOf(symbols, n));
  const counts = countMatrix(texts, {
    symbols: (symbols) => numberCommon(symbols, readCells(sketch, cellsOf(symbols, n)), floor, n, index),
    spell: ([gram]) => spell(index.symbols(gram)),
  });
  return { counts, floor };
}

function cellsOf(symbols: Int32Array, n: number): Int32Array {
  const cells = new Int32Array(Math.max(0, symbols.length - n + 1));
  for (let i = 0; i < cells.length; i++) {
    let hash = 0;
    for (let j = i; j < i + n; j++) hash = Math.imul((hash ^ (hash >>> 15)) + symbols[j] + 1, 0x9e3779b1);
    cells[i] = hash >>> (32 - CELL_BITS);
  }
  return cells;
}

// These two have no branch, so that many reads of memory wait at once.
function addCells(sketch: Uint8ClampedArray, cells: Int32Array): void {
  for (let i = 0; i < cells.length; i++) sketch[cells[i]]++;
}

function readCells(sketch: Uint8ClampedArray, cells: Int32Array): Int32Array {
  for (let i = 0; i < cells.length; i++) cells[i] = sketch[cells[i]];
  return cells;
}

/** Replaces each of `uses` by its n-gram, or by -1 under the floor. */
function numberCommon(
  symbols: Int32Array,
  uses: Int32Array,
  floor: number,
  n: number,
  index: NgramIndex,
): Int32Array {
  for (let i = 0; i < uses.length; i++) {
    let gram = uses[i] < floor ? -1 : ROOT;
    for (let j = i; gram >= 0 && j < i + n; j++) gram = index.extend(gram, symbols[j]);
    uses[i] = gram;
  }
  return uses;
}

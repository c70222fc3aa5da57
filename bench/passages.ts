import { range } from '../src/engine/numeric/arrays.ts';
import type { Row } from './tasks.ts';

const split = new WeakMap<Row, string[]>();

/** With their spacing. */
export function wordsOf(row: Row): string[] {
  if (!split.has(row)) split.set(row, row.text.split(/(?<=\s)(?=\S)/));
  return split.get(row)!;
}

/** Passages of so many words. A shorter text stays whole. */
export function cut(row: Row, words: number): Row[] {
  const own = wordsOf(row);
  return range(Math.max(1, Math.floor(own.length / words))).map((i) => ({
    ...row,
    text: own.slice(i * words, (i + 1) * words).join(''),
  }));
}

// Schemas of the arrays and tables that models are made of. A scorer trusts every index, so each is bounded here.
import * as v from 'valibot';
import type { Subjects } from '../../engine/distances/subjects.ts';
import { LONGEST_GRAM } from '../../engine/features/spellings.ts';
import type { WordClasses } from '../../engine/features/word-classes.ts';
import type { SparseRows } from '../../engine/numeric/sparse-rows.ts';
import type { Digests } from '../../engine/text/digests.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;
type ModelArray = Int8Array | Uint8Array | Int16Array | Int32Array | Float32Array | Float64Array;

export const FINITE = v.pipe(v.number(), v.finite());
export const POSITIVE = v.pipe(FINITE, v.gtValue(0));
export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const NATURAL = v.pipe(COUNT, v.minValue(1));

export const oneOf = <Key extends string>(choices: Record<Key, unknown>): Schema<Key> =>
  v.picklist(Object.keys(choices) as Key[]);
export const someAuthors = (authors: number): Schema<number[]> => v.array(v.pipe(COUNT, v.ltValue(authors)));

/** A typed array whose items are all from `least` up to `bound`. */
export function typed<T extends ModelArray>(
  type: new (length: number) => T,
  least = -Number.MAX_VALUE,
  bound = Infinity,
): Schema<T> {
  return v.custom<T>((array) => array instanceof type && isWithin(array, least, bound));
}

export function ids(bound: number): Schema<Int32Array> {
  return typed(Int32Array, 0, bound);
}

export function numbers(length: number, item: Schema<number> = FINITE): Schema<number[]> {
  return v.pipe(v.array(item), v.length(length));
}

/** A schema with a rule that ties its members together. */
export function where<T>(schema: Schema<T>, holds: (value: T) => boolean): Schema<T> {
  return v.pipe(schema, v.check(holds));
}

export const PAIR_KEYS = where(v.instance(Int32Array), ({ length }) => length % 2 === 0);
export const DIGESTS: Schema<Digests> = v.strictObject({ salt: numbers(2), keys: PAIR_KEYS });

/** Pairs of a prefix and a symbol after the empty n-gram's. A prefix comes before its n-gram. */
export const GRAM_KEYS = where(PAIR_KEYS, (keys) => {
  const orders = new Uint8Array(keys.length / 2);
  for (let gram = 1; gram < orders.length; gram++) {
    const prefix = keys[2 * gram];
    if (prefix < 0 || prefix >= gram || (orders[gram] = orders[prefix] + 1) > LONGEST_GRAM) return false;
  }
  return true;
});

export function sparseRows(columns: number, leastValue?: number): Schema<SparseRows> {
  return where(
    v.strictObject({ starts: ids(Infinity), columns: ids(columns), values: typed(Float32Array, leastValue) }),
    (rows) => rows.columns.length === rows.values.length && areStarts(rows.starts, rows.values.length),
  );
}

export function wordClasses(termCount: number): Schema<WordClasses> {
  return where(
    v.strictObject({
      classes: COUNT,
      terms: ids(termCount),
      termSymbols: ids(Infinity),
      endings: PAIR_KEYS,
      endingSymbols: typed(Int32Array, -1),
    }),
    ({ terms, termSymbols, endings, endingSymbols }) =>
      terms.length === termSymbols.length && endings.length === 2 * endingSymbols.length,
  );
}

export function subjects({ authors }: { authors: number }): Schema<Subjects> {
  const overlap = v.pipe(FINITE, v.minValue(0));
  return where(
    v.strictObject({
      keywords: sparseRows(Infinity, 0),
      firstWorks: ids(Infinity),
      users: ids(Infinity),
      ownOverlap: overlap,
      rivalOverlap: overlap,
    }),
    ({ keywords, firstWorks, users }) =>
      firstWorks.length === authors + 1 &&
      areStarts(firstWorks, keywords.starts.length - 1, 1) &&
      v.is(ids(users.length), keywords.columns) &&
      v.is(ids(keywords.starts.length), users),
  );
}

/** Whether they rise from 0 to `entries`, by `leastStep` or more. */
export function areStarts(starts: Int32Array, entries: number, leastStep = 0): boolean {
  for (let row = 1; row < starts.length; row++) if (starts[row] < starts[row - 1] + leastStep) return false;
  return starts[0] === 0 && starts.at(-1) === entries;
}

function isWithin(array: ModelArray, least: number, bound: number): boolean {
  for (let i = 0; i < array.length; i++) if (!(array[i] >= least && array[i] < bound)) return false;
  return true;
}

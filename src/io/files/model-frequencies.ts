// What the methods on a frequency table store. Each has its columns, and says only what it holds besides.
import * as v from 'valibot';
import type { ReferenceTable } from '../../engine/distances/table-distances.ts';
import type { Columns } from '../../engine/methods/frequencies/columns.ts';
import type { Chains } from '../../engine/methods/frequencies/hidden-markov.ts';
import type { Neighbours } from '../../engine/methods/frequencies/nearest-neighbours.ts';
import type { Network } from '../../engine/methods/frequencies/neural-network.ts';
import type { Centroids } from '../../engine/methods/published/delta.ts';
import { TABLE_MEASURES } from '../../options/distances.ts';
import { FEATURE_KINDS } from '../../options/features.ts';
import type { Bounds } from './model-parameters.ts';
import {
  COUNT,
  DIGESTS,
  NATURAL,
  ids,
  oneOf,
  someAuthors,
  typed,
  where,
  wordClasses,
  type Schema,
} from './model-tables.ts';

const TABLE = v.strictObject({
  texts: COUNT,
  percentages: typed(Float64Array, 0),
  means: typed(Float64Array, 0),
  deviations: typed(Float64Array, Number.MIN_VALUE),
});
const measure = oneOf(TABLE_MEASURES);

export function centroids(bounds: Bounds, extra: object = {}): Schema<Centroids> {
  const { authors } = bounds;
  return withColumns(bounds, { ...extra, table: TABLE, absent: someAuthors(authors) }, ({ table }, width) =>
    hasShape(table, authors, width),
  );
}

export const delta = (bounds: Bounds): Schema<Centroids> => centroids(bounds, { measure });

export function neighbours(bounds: Bounds): Schema<Neighbours> {
  const { authors } = bounds;
  return withColumns(
    bounds,
    { k: NATURAL, measure, table: TABLE, owners: ids(authors), authors: v.literal(authors) },
    ({ table, owners }, width) => hasShape(table, owners.length, width),
  );
}

export function network(bounds: Bounds): Schema<Network> {
  const weights = typed(Float32Array);
  return withColumns(
    bounds,
    { units: NATURAL, passageWords: NATURAL, hidden: weights, output: weights, biases: weights },
    ({ units, hidden, output, biases }, width) =>
      biases.length === bounds.authors &&
      output.length === biases.length * units &&
      hidden.length === width * units,
  );
}

export function chains(bounds: Bounds): Schema<Chains> {
  const probabilities = typed(Float32Array, Number.MIN_VALUE);
  const chain = v.nullable(v.strictObject({ transitions: probabilities, emissions: probabilities }));
  return withColumns(
    bounds,
    { states: NATURAL, chains: v.pipe(v.array(chain), v.length(bounds.authors)) },
    ({ states, chains: all }, width) =>
      all.every(
        (own) =>
          !own || (own.transitions.length === states ** 2 && own.emissions.length === (width + 1) * states),
      ),
  );
}

function withColumns<Entries extends v.ObjectEntries>(
  { terms }: Bounds,
  entries: Entries,
  holds: (model: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>, width: number) => boolean,
): Schema<Parameters<typeof holds>[0] & { columns: Columns }> {
  const flag = v.boolean();
  const columns: Schema<Columns> = where(
    v.strictObject({
      counting: v.strictObject({
        unit: oneOf(FEATURE_KINDS),
        n: v.pipe(NATURAL, v.maxValue(12)),
        lowerCase: flag,
        dropPunctuation: flag,
        dropDigits: flag,
        dropSpaces: flag,
      }),
      classes: v.nullable(wordClasses(terms)),
      names: DIGESTS,
    }),
    ({ counting, classes }) => (counting.unit === 'classes') === (classes !== null),
  );
  const schema = v.strictObject({ ...entries, columns }) as Schema<
    Parameters<typeof holds>[0] & { columns: Columns }
  >;
  return where(schema, (model) => holds(model, model.columns.names.keys.length / 2));
}

function hasShape(
  { texts, percentages, means, deviations }: ReferenceTable,
  rows: number,
  width: number,
): boolean {
  return (
    texts === rows &&
    percentages.length === rows * width &&
    means.length === width &&
    deviations.length === width
  );
}

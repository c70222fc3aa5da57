import { notice } from '../../../notice.ts';
import { TABLE_MEASURES, type TableMeasure } from '../../../options/distances.ts';
import { choicesOf, type DeclaredSettings } from '../../../options/settings.ts';
import { centroidTable } from '../../distances/centroids.ts';
import { FORMULAS } from '../../distances/formulas.ts';
import { TableDistances, type ReferenceTable } from '../../distances/table-distances.ts';
import { sum } from '../../numeric/arrays.ts';
import type { Tokens } from '../../text/tokens.ts';
import { ColumnReader, tabulate, type Columns } from '../frequencies/columns.ts';
import { settleSamples } from '../frequencies/samples.ts';
import { FREQUENCY_SETTINGS, type FrequencySettings } from '../frequencies/settings.ts';
import type { Method } from '../method.ts';
import { placeAbsentLast } from './absent.ts';
import { weightsOfPlaces } from './token-weights.ts';

export interface Centroids {
  columns: Columns;
  /** A row for each author. */
  table: ReferenceTable;
  absent: number[];
}

export const MEASURE: DeclaredSettings<{ measure: TableMeasure }> = {
  measure: {
    kind: 'choice',
    label: notice('Distance'),
    initial: 'cosine-delta',
    choices: choicesOf(TABLE_MEASURES),
  },
};

export const delta: Method<
  Centroids & { measure: TableMeasure },
  FrequencySettings & { measure: TableMeasure }
> = {
  id: 'delta',
  name: notice('Delta'),
  summary: notice('The distance from each author’s average use of the most frequent words, as in R stylo.'),
  scale: 'distance',
  effort: 0.2,
  settings: { ...MEASURE, ...FREQUENCY_SETTINGS },
  settle: settleSamples,

  train(set, settings, run) {
    const { samples, counts, features: chosen, absent, keep } = tabulate(set, settings, run);
    const owners = samples.map(({ author }) => author);
    const { features, ...table } = centroidTable(counts, chosen, owners, set.authors.length);
    return { measure: settings.measure, columns: keep(features), table, absent };
  },

  scorer({ measure, columns, table, absent }, lexicon) {
    const reader = new ColumnReader(columns, lexicon);
    const distances = new TableDistances(table, measure);

    function score(tokens: Tokens): Float64Array {
      return placeAbsentLast(distances.from(reader.percentages(reader.read(tokens))), absent);
    }

    function explain(tokens: Tokens, first: number, second: number): Float64Array {
      const read = reader.read(tokens);
      const percentages = reader.percentages(read);
      const [toFirst, toSecond] = [first, second].map((author) =>
        distances.contributions(percentages, author),
      );
      let weights = weightsOfPlaces(read, (column) => toFirst[column] - toSecond[column]);
      if (FORMULAS[measure].centred) {
        // Each word also lowers the z-scores of all the features that it is not, and all by the same amount.
        const scores = distances.from(percentages);
        const dilution = (scores[first] - scores[second] - sum(weights)) / weights.length;
        weights = weights.map((weight) => weight + dilution);
      }
      return reader.spread(tokens, weights);
    }

    return FORMULAS[measure].linear ? { score, explain } : { score };
  },
};

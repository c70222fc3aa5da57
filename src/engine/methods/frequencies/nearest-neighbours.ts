import { notice } from '../../../notice.ts';
import type { TableMeasure } from '../../../options/distances.ts';
import { frequencyTable } from '../../distances/frequency-table.ts';
import { TableDistances, type ReferenceTable } from '../../distances/table-distances.ts';
import { poolRows } from '../../features/count-matrix.ts';
import { groupBy, range, spreadSample, sum } from '../../numeric/arrays.ts';
import { kthLargest } from '../../numeric/select.ts';
import type { Method } from '../method.ts';
import { MEASURE } from '../published/delta.ts';
import { ColumnReader, tabulate, type Columns } from './columns.ts';
import { inSamplesOf, type FrequencySettings } from './settings.ts';

/** The table is the model. Past this size each author keeps an equal number of samples, evenly spread. */
const MOST_CELLS = 5_000_000;

type Voting = { k: number; measure: TableMeasure };

export interface Neighbours extends Voting {
  columns: Columns;
  /** A row for each sample. */
  table: ReferenceTable;
  /** The author of each row. */
  owners: Int32Array;
  authors: number;
}

export const nearestNeighbours: Method<Neighbours, FrequencySettings & Voting> = {
  id: 'knn',
  name: notice('k nearest neighbours'),
  summary: notice('The training samples that are nearest to the text vote, and the nearer weigh more.'),
  scale: 'share',
  effort: 2,
  settings: {
    k: { kind: 'integer', label: notice('Neighbours, k'), initial: 5, min: 1, max: 1000 },
    ...MEASURE,
    ...inSamplesOf(500),
  },

  train(set, { k, measure, ...settings }, run) {
    const { samples, counts, features: chosen, keep } = tabulate(set, settings, run);
    const filled = range(samples.length).filter((row) => counts.totals[row] > 0);
    const groups = [...groupBy(filled, (row) => samples[row].author).values()];
    const room = MOST_CELLS / chosen.length;
    const rows = groups.flatMap((own) =>
      filled.length > room ? spreadSample(own, Math.ceil(room / groups.length)) : own,
    );
    const { features, ...table } = frequencyTable(
      poolRows(
        counts,
        rows.map((row) => [row]),
      ),
      chosen,
    );
    const owners = Int32Array.from(rows, (row) => samples[row].author);
    return { k, measure, columns: keep(features), table, owners, authors: set.authors.length };
  },

  scorer(model, lexicon) {
    const reader = new ColumnReader(model.columns, lexicon);
    const distances = new TableDistances(model.table, model.measure);
    return { score: (tokens) => vote(distances.from(reader.percentages(reader.read(tokens))), model) };
  },
};

/** As scikit-learn's `weights='distance'`. All that tie with the k-th vote too, so the order of texts is nothing. */
function vote(distances: Float64Array, { k, owners, authors }: Neighbours): Float64Array {
  const votes = new Float64Array(authors);
  const reach = distances.includes(0)
    ? 0
    : -kthLargest(
        distances.map((distance) => -distance),
        Math.min(k, distances.length),
      );
  distances.forEach((distance, row) => {
    if (distance <= reach) votes[owners[row]] += 1 / (distance || 1);
  });
  const total = sum(votes) || 1;
  return votes.map((own) => own / total);
}

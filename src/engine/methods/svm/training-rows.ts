import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import type { Tally } from '../../features/tally.ts';
import { TUNING } from '../../tuning.ts';
import { chooseFeatures } from './choose-features.ts';
import { Columns, type Features } from './columns.ts';
import { LinearSpace, lanesFor } from './linear-space.ts';

const MOST_WEIGHTS = 16_000_000;
const MOST_COLUMNS = 1_000_000;
const MOST_TOKENS = 5_000_000;

export interface TrainingRows {
  space: LinearSpace;
  /** Row r is the entries from `starts[r]` up to `starts[r + 1]`. Rows come author by author. */
  starts: Int32Array;
  labels: number[];
  features: Features;
}

/** A row for each passage, over the features that are worth a weight. */
export function buildRows(set: TrainingSet, passageWords: number): TrainingRows {
  const groups = passagesByAuthor(set, passageWords, MOST_TOKENS);
  const labels = groups.flatMap((own, author) => own.map(() => author));
  const mostColumns = Math.min(MOST_COLUMNS, Math.floor(MOST_WEIGHTS / lanesFor(groups.length)));
  const { features, uses } = chooseFeatures(set.lexicon, groups, mostColumns);
  const columns = new Columns(set.lexicon, features);
  const space = new LinearSpace(groups.length, columns.size, uses);

  const starts = new Int32Array(labels.length + 1);
  const rowsWith = new Int32Array(columns.size);
  groups.flat().forEach((passage, row) => {
    const tally = columns.count(passage);
    starts[row + 1] = space.write(starts[row], tally);
    countRow(tally, rowsWith);
  });

  const { tokenGrams } = columns;
  rowsWith.forEach((rows, column) => {
    const scale = column >= tokenGrams.index.size ? 1 : TUNING.svm.tokenScale;
    space.scales[column] =
      (scale * (1 + Math.log(labels.length / Math.max(rows, 1))) ** TUNING.svm.idfPower) ** 2;
  });
  return { space, starts, labels, features };
}

function countRow({ ids, size }: Tally, rowsWith: Int32Array): void {
  for (let i = 0; i < size; i++) rowsWith[ids[i]]++;
}

import type { CngMeasure } from '../../options/distances.ts';
import type { CountMatrix } from '../features/count-matrix.ts';
import { range, sum } from '../numeric/arrays.ts';
import { meritAtCut } from '../features/select-features.ts';
import { transpose, type SparseRows } from '../numeric/sparse-rows.ts';

/** Each text's most frequent n-grams with their counts. `totals` still counts all of its n-grams. */
export type Profiles = Pick<CountMatrix, 'rows' | 'totals' | 'size'>;

/** What an n-gram that only one of two profiles has adds to `cng`. */
export const UNSHARED = 4;

/** Keeps each text's `length` most frequent n-grams; of those tied at the cut, the first in code point order. */
export function cutProfiles(counts: CountMatrix, length: number): Profiles {
  const { starts, columns, values } = counts.rows;
  const texts = range(counts.totals.length);
  const sizes = texts.map((text) => starts[text + 1] - starts[text]);
  const cuts = texts.map((text) =>
    sizes[text] > length ? meritAtCut(values.subarray(starts[text], starts[text + 1]), length) : 0,
  );
  const ties = texts.map((text) => {
    const tied: number[] = [];
    for (let entry = starts[text]; entry < starts[text + 1]; entry++)
      if (values[entry] === cuts[text]) tied.push(columns[entry]);
    return tied;
  });
  const { ordered, rankOf } = orderOnce(counts, ties);

  const entries = sum(sizes.map((size) => Math.min(size, length)));
  const rows = {
    starts: new Int32Array(texts.length + 1),
    columns: new Int32Array(entries),
    values: new Float32Array(entries),
  };
  let filled = 0;
  const keep = (gram: number, count: number): void => {
    rows.columns[filled] = gram;
    rows.values[filled++] = count;
  };
  for (const text of texts) {
    for (let entry = starts[text]; entry < starts[text + 1]; entry++)
      if (values[entry] > cuts[text]) keep(columns[entry], values[entry]);
    const room = rows.starts[text] + length - filled;
    const ranks = new Int32Array(ties[text].map((gram) => rankOf[gram])).sort();
    for (const rank of ranks.subarray(0, room)) keep(ordered[rank], cuts[text]);
    rows.starts[text + 1] = filled;
  }
  return { rows, totals: counts.totals, size: counts.size };
}

/** The distance between texts a and b is at `a * texts + b`. */
export function profileMatrix(profiles: Profiles, measure: CngMeasure): Float64Array {
  const texts = profiles.totals.length;
  const distances = new ProfileDistances(profiles, measure);
  const matrix = new Float64Array(texts * texts);
  for (let a = 1; a < texts; a++) {
    const row = distances.from(profiles, a, a);
    for (let b = 0; b < a; b++) matrix[a * texts + b] = matrix[b * texts + a] = row[b];
  }
  return matrix;
}

/** Σ (2 (f₁ − f₂) / (f₁ + f₂))² to each of a set of profiles (Kešelj et al. 2003). */
export class ProfileDistances {
  private readonly byGram: SparseRows;
  private readonly frequencies: Float64Array;
  private readonly unshared: number;

  constructor(
    private readonly references: Profiles,
    measure: CngMeasure,
  ) {
    const { columns, values } = (this.byGram = transpose(references.rows, references.size));
    this.frequencies = new Float64Array(values).map(
      (count, entry) => count / references.totals[columns[entry]],
    );
    this.unshared = measure === 'cng' ? UNSHARED : 0;
  }

  /** From one text of `profiles`, whose n-grams are numbered as the references' are, to the first `count`. */
  from({ rows, totals }: Profiles, text: number, count = this.references.totals.length): Float64Array {
    const { frequencies, unshared } = this;
    const { starts, columns } = this.byGram;
    const sizes = this.references.rows.starts;
    const distances = new Float64Array(count);
    for (let own = rows.starts[text]; own < rows.starts[text + 1]; own++) {
      const gram = rows.columns[own];
      if (gram >= this.references.size) continue;
      const frequency = rows.values[own] / totals[text];
      for (let entry = starts[gram], end = starts[gram + 1]; entry < end && columns[entry] < count; entry++) {
        distances[columns[entry]] += gramDistance(frequency, frequencies[entry]) - 2 * unshared;
      }
    }
    const size = rows.starts[text + 1] - rows.starts[text];
    for (let other = 0; other < count; other++)
      distances[other] += unshared * (size + sizes[other + 1] - sizes[other]);
    return distances;
  }

  /** For each n-gram of one text's profile, what its being in one reference's too adds to their distance. */
  contributions({ rows, totals }: Profiles, text: number, reference: number): Float64Array {
    const { starts, columns } = this.byGram;
    const first = rows.starts[text];
    return Float64Array.from(rows.columns.subarray(first, rows.starts[text + 1]), (gram, i) => {
      const place =
        gram < this.references.size
          ? columns.subarray(starts[gram], starts[gram + 1]).indexOf(reference)
          : -1;
      if (place < 0) return 0;
      return (
        gramDistance(rows.values[first + i] / totals[text], this.frequencies[starts[gram] + place]) -
        2 * this.unshared
      );
    });
  }
}

function gramDistance(first: number, second: number): number {
  const difference = (first - second) / (first + second);
  return 4 * difference * difference;
}

/** Spellings are slow to compare, so the n-grams tied in any text are put in order together. */
function orderOnce(counts: CountMatrix, ties: number[][]): { ordered: number[]; rankOf: Int32Array } {
  const rankOf = new Int32Array(counts.size);
  const distinct: number[] = [];
  for (const tied of ties) for (const gram of tied) if (rankOf[gram]++ === 0) distinct.push(gram);
  const ordered = counts.alphabetical(distinct);
  ordered.forEach((gram, rank) => (rankOf[gram] = rank));
  return { ordered, rankOf };
}

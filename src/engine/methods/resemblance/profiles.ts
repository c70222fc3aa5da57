import type { CountMatrix } from '../../features/count-matrix.ts';
import { GramColumns, digestGrams } from '../../features/gram-digests.ts';
import { placeIn } from '../../numeric/select.ts';
import { RowCounter, rowCount, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { Digests } from '../../text/digests.ts';
import type { TrigramSets } from './trigram-sets.ts';

/** The authors' words, arranged so that one pass over a passage compares it with all. No word's own trigrams are kept. */
export interface Contents {
  authors: number;
  /** Counts: a row for each word, a column for each author. A word that is left out has the count 0. */
  byWord: SparseRows;
  trigrams: Digests;
  /** The sum of the unit vectors of an author's words: a row for each of `trigrams`, a column for each author. */
  byTrigram: SparseRows;
  /** For each entry of `byTrigram`, that sum with each word weighted by the root of its count. */
  soft: Float32Array;
}

/** From counts with a row for each author and a column for each word. */
export function arrangeContents(
  { rows: counts, size }: Pick<CountMatrix, 'rows' | 'size'>,
  spellings: TrigramSets,
): Contents {
  const { starts, items: trigrams, index } = spellings.readAll(counts.columns);
  const [plain, weighted] = [new RowCounter('fractions'), new RowCounter('fractions')];
  for (let author = 0; author < rowCount(counts); author++) {
    for (let entry = counts.starts[author]; entry < counts.starts[author + 1]; entry++) {
      const word = counts.columns[entry];
      const weight = spellings.weightOf(word);
      const softWeight = weight * Math.sqrt(counts.values[entry]);
      for (let i = starts[word]; i < spellings.endOf(word); i++) {
        plain.add(trigrams[i], weight);
        weighted.add(trigrams[i], softWeight);
      }
    }
    plain.endRow();
    weighted.endRow();
  }
  const sums = plain.finish();
  const { digests, columns } = digestGrams(sums.columns, index);
  const byTrigram = (rows: SparseRows): SparseRows =>
    transpose({ ...rows, columns }, digests.keys.length / 2);
  return {
    authors: rowCount(counts),
    byWord: transpose(counts, size),
    trigrams: digests,
    byTrigram: byTrigram(sums),
    soft: byTrigram(weighted.finish()).values,
  };
}

/** Contents in use. */
export class WordProfiles {
  /** From the trigrams of `spellings` to the rows of `byTrigram`. */
  readonly rows: GramColumns;
  /** By author: the squared length of the soft vector, and the number of distinct words. */
  readonly softSquares: Float64Array;
  readonly sizes: Int32Array;

  constructor(
    readonly contents: Contents,
    readonly spellings: TrigramSets,
  ) {
    const { authors, byWord, trigrams, byTrigram, soft } = contents;
    this.rows = new GramColumns(trigrams, spellings.index);
    this.sizes = new Int32Array(authors);
    this.softSquares = new Float64Array(authors);
    byWord.columns.forEach((author) => this.sizes[author]++);
    soft.forEach((value, entry) => (this.softSquares[byTrigram.columns[entry]] += value * value));
  }

  /** Does a job while an author's profile lacks some of its words, counted in the one row of `leftOut`. */
  without(author: number, leftOut: SparseRows, job: () => void): void {
    this.add(author, leftOut, -1);
    job();
    this.add(author, leftOut, 1);
  }

  private add(author: number, { columns: words, values: counts }: SparseRows, sign: number): void {
    const { byWord, byTrigram, soft } = this.contents;
    const spellings = this.spellings.readAll(words);
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const own = entryOf(byWord, word, author);
      const before = byWord.values[own];
      const after = (byWord.values[own] += sign * counts[i]);
      const gained = Math.sign(after) - Math.sign(before);
      const weight = spellings.weightOf(word);
      const softGain = weight * (Math.sqrt(after) - Math.sqrt(before));
      this.sizes[author] += gained;
      for (let j = spellings.starts[word]; j < spellings.endOf(word); j++) {
        const entry = entryOf(byTrigram, this.rows.of(spellings.items[j]), author);
        const softBefore = soft[entry];
        byTrigram.values[entry] += gained * weight;
        soft[entry] += softGain;
        this.softSquares[author] += soft[entry] * soft[entry] - softBefore * softBefore;
      }
    }
  }
}

/** The entry of a column that the row has. */
function entryOf({ starts, columns }: SparseRows, row: number, column: number): number {
  return placeIn(columns, starts[row], starts[row + 1], column);
}

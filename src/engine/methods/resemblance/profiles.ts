import { RowCounter, rowCount, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { Spellings } from './spellings.ts';

/** The authors' words, arranged so that one pass over a passage compares it with all of them. */
export class WordProfiles {
  /** Counts: a row for each word, a column for each author. A word that is left out has the count 0. */
  readonly byWord: SparseRows;
  /** The sum of the unit vectors of an author's words: a row for each trigram, a column for each author. */
  readonly byTrigram: SparseRows;
  /** For each entry of `byTrigram`, that sum with each word weighted by the root of its count. */
  readonly soft: Float32Array;
  /** By author: the squared length of that vector, and the number of distinct words. */
  readonly softSquares: Float64Array;
  readonly sizes: Int32Array;

  /** `counts` has a row for each author, a column for each word. */
  constructor(
    counts: SparseRows,
    readonly spellings: Spellings,
  ) {
    const { starts, trigrams } = spellings;
    const [plain, weighted] = [new RowCounter(), new RowCounter()];
    for (let author = 0; author < rowCount(counts); author++) {
      for (let entry = counts.starts[author]; entry < counts.starts[author + 1]; entry++) {
        const word = counts.columns[entry];
        const weight = spellings.weightOf(word);
        const softWeight = weight * Math.sqrt(counts.values[entry]);
        for (let i = starts[word]; i < starts[word + 1]; i++) {
          plain.add(trigrams[i], weight);
          weighted.add(trigrams[i], softWeight);
        }
      }
      plain.endRow();
      weighted.endRow();
    }
    this.byWord = transpose(counts, spellings.words);
    this.byTrigram = transpose(plain.finish(), spellings.size);
    this.soft = transpose(weighted.finish(), spellings.size).values;
    this.sizes = counts.starts.subarray(1).map((end, author) => end - counts.starts[author]);
    this.softSquares = new Float64Array(this.sizes.length);
    this.soft.forEach((value, entry) => (this.softSquares[this.byTrigram.columns[entry]] += value * value));
  }

  /** Does a job while an author's profile lacks some of its words, counted in the one row of `leftOut`. */
  without(author: number, leftOut: SparseRows, job: () => void): void {
    this.add(author, leftOut, -1);
    job();
    this.add(author, leftOut, 1);
  }

  private add(author: number, { columns: words, values: counts }: SparseRows, sign: number): void {
    const { byWord, byTrigram, soft, spellings } = this;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const own = entryOf(byWord, word, author);
      const before = byWord.values[own];
      const after = (byWord.values[own] += sign * counts[i]);
      const gained = Math.sign(after) - Math.sign(before);
      const weight = spellings.weightOf(word);
      const softGain = weight * (Math.sqrt(after) - Math.sqrt(before));
      this.sizes[author] += gained;
      for (let j = spellings.starts[word]; j < spellings.starts[word + 1]; j++) {
        const entry = entryOf(byTrigram, spellings.trigrams[j], author);
        const softBefore = soft[entry];
        byTrigram.values[entry] += gained * weight;
        soft[entry] += softGain;
        this.softSquares[author] += soft[entry] * soft[entry] - softBefore * softBefore;
      }
    }
  }
}

/** The entry of a column that the row has, by bisection. */
function entryOf({ starts, columns }: SparseRows, row: number, column: number): number {
  let low = starts[row];
  for (let high = starts[row + 1] - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (columns[middle] < column) low = middle + 1;
    else high = middle;
  }
  return low;
}

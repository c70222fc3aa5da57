import { range, withRoom } from '../numeric/arrays.ts';
import { CODE_POINTS } from '../text/analyzers.ts';
import { DigestVocabulary, digestAll, type Digests } from '../text/digests.ts';
import { NgramIndex } from './ngram-index.ts';

/** A reader forgets the n-grams that it has met once they are this many. */
const MOST_REMEMBERED = 500_000;

/**
 * The distinct ones among some character n-grams, as a model keeps them, and the column of each of `grams`.
 * Columns are in order of digest: in order of appearance they would spell out the text.
 */
export function digestGrams(grams: Int32Array, index: NgramIndex): { digests: Digests; columns: Int32Array } {
  const columnOf = new Int32Array(index.size);
  const distinct = grams.filter((gram) => columnOf[gram]++ === 0);
  const { salt, keys } = digestAll(Array.from(distinct, (gram) => CODE_POINTS.spell(index.symbols(gram))));
  const order = range(distinct.length).sort(
    (a, b) => keys[2 * a] - keys[2 * b] || keys[2 * a + 1] - keys[2 * b + 1],
  );
  order.forEach((place, column) => (columnOf[distinct[place]] = column));
  return {
    digests: { salt, keys: keys.map((_, i) => keys[2 * order[i >> 1] + (i & 1)]) },
    columns: grams.map((gram) => columnOf[gram]),
  };
}

/** Finds an index's character n-grams among a model's. Each is digested once. */
export class GramColumns {
  private readonly known: DigestVocabulary;
  /** By n-gram: its column + 1, or 0 until it is asked for. */
  private columns = new Int32Array(0);

  constructor(
    digests: Digests,
    public index = new NgramIndex(),
  ) {
    this.known = new DigestVocabulary(digests);
  }

  /** A text's n-grams as ids in `index`, which are good until the next call. */
  read(codePoints: Int32Array, n: number): Int32Array {
    if (this.index.size > MOST_REMEMBERED) [this.index, this.columns] = [new NgramIndex(), new Int32Array(0)];
    return this.index.addAll(codePoints, n);
  }

  /** One past the model's last column for an n-gram that it lacks. */
  of(gram: number): number {
    if (gram >= this.columns.length) this.columns = withRoom(this.columns, this.index.size);
    return (this.columns[gram] ||= this.find(gram) + 1) - 1;
  }

  private find(gram: number): number {
    const column = this.known.find(CODE_POINTS.spell(this.index.symbols(gram)));
    return column < 0 ? this.known.size : column;
  }
}

import { placesOf, topFeatures } from '../../features/select-features.ts';
import { skeletonAnalyzer } from '../../features/skeleton.ts';
import { symbolGrams } from '../../features/symbol-grams.ts';
import { RowReader, renumbered, type PackedRows, type View } from '../../features/view.ts';
import { dot, sum } from '../../numeric/arrays.ts';
import { COUNT_BITS, MOST_COUNT } from '../../numeric/packed-row.ts';
import { cutShards } from '../../numeric/shards.ts';
import { RowCounter } from '../../numeric/sparse-rows.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { fromCounts, type Estimator, type Learner, type Scorer } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';

/** A text is the roots of its n-grams' rates, less the `means`, times the `scales`. Each author is a direction among those. */
interface Centroids {
  means: Float32Array;
  scales: Float32Array;
  /** By n-gram, then author. An author's have unit length. */
  directions: Float32Array;
}

export interface SkeletonModel extends Centroids {
  /** A stored NgramIndex. */
  grams: Int32Array;
  longest: number;
}

/**
 * Cosine Delta on the n-grams of the punctuation skeleton. Nearly all texts have the same few, so they must be
 * centred, which an SVM's sparse rows are not.
 */
export const skeletonModel: Estimator<SkeletonModel> = {
  id: 'skeleton',
  scale: 'similarity',
  effort: 0.5,
  ...fromCounts(learn),
  scorer: (model, lexicon) =>
    scorerOf(model, symbolGrams(skeletonAnalyzer(lexicon), model.longest, model.grams)),
};

function learn(counted: CountedSet): Learner<SkeletonModel> {
  const { longest, top } = TUNING.skeleton;
  const { view, rows } = counted.count(symbolGrams(skeletonAnalyzer(counted.lexicon), longest));
  const passages = new Int32Array(view.size);
  for (const entry of rows.entries.array) passages[entry >>> COUNT_BITS]++;
  const { keys: grams, grams: kept } = view.index.select(topFeatures(passages, top));
  const columnOf = placesOf(kept, view.size);
  const columns = renumbered(view, counted.arena.copy(columnOf), kept.length);
  return (fold) => {
    const centroids = fitCentroids(rows, columnOf, kept.length, counted.rowsIn(fold));
    return {
      scorer: () => scorerOf(centroids, columns),
      parameters: () => ({ ...centroids, grams, longest }),
    };
  };
}

/** Authors weigh the same in the means and deviations, which are of samples of several passages. */
function fitCentroids(
  rows: PackedRows,
  columnOf: Int32Array,
  width: number,
  byAuthor: number[][],
): Centroids {
  const { samplePassages, deviationPower } = TUNING.skeleton;
  const writers = byAuthor.filter(({ length }) => length > 0).length;
  const [means, squares, sample] = [
    new Float32Array(width),
    new Float32Array(width),
    new Float32Array(width),
  ];
  const centroids = byAuthor.map((own) => {
    const centroid = new Float32Array(width);
    const samples = own.length > 0 ? cutShards(own, () => 1, Math.ceil(own.length / samplePassages)) : [];
    for (const passages of samples) {
      const total = sumRows(rows, passages, columnOf, sample.fill(0)) || 1;
      for (let i = 0; i < width; i++) {
        centroid[i] += Math.sqrt(sample[i] / total) / samples.length;
        squares[i] += sample[i] / total / samples.length / writers;
      }
    }
    centroid.forEach((root, i) => (means[i] += root / writers));
    return centroid;
  });
  const scales = squares.map((square, i) =>
    square - means[i] ** 2 > 1e-9 ? (square - means[i] ** 2) ** (-deviationPower / 2) : 0,
  );
  const directions = new Float32Array(width * byAuthor.length);
  centroids.forEach((centroid, author) => {
    const centred = centroid.map((root, i) => (root - means[i]) * scales[i]);
    const length = Math.sqrt(dot(centred, centred)) || 1;
    centred.forEach((value, i) => (directions[i * byAuthor.length + author] = value / length));
  });
  return { means, scales, directions };
}

/** Gives the sum of all. */
function sumRows(
  { starts, entries }: PackedRows,
  rows: number[],
  columnOf: Int32Array,
  sums: Float32Array,
): number {
  const { array } = entries;
  let total = 0;
  for (const row of rows)
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const column = columnOf[array[at] >>> COUNT_BITS];
      if (column < 0) continue;
      sums[column] += array[at] & MOST_COUNT;
      total += array[at] & MOST_COUNT;
    }
  return total;
}

/** A text is sparse until it is centred, so what the means add is worked out once. */
function scorerOf({ means, scales, directions }: Centroids, view: View): Scorer {
  const authors = directions.length / means.length;
  const origin = means.map((mean, i) => -mean * scales[i]);
  const ofOrigin = new Float64Array(authors);
  origin.forEach((value, i) => addRow(directions, i, value, ofOrigin));
  const [counter, reader, squaredOrigin] = [new RowCounter(), new RowReader([view]), dot(origin, origin)];

  function read(tokens: Int32Array): { products: Float64Array; total: number; length: number } {
    counter.addAll(view.features(tokens), view.size);
    const { columns, values } = counter.takeRow();
    const total = sum(values);
    const products = ofOrigin.slice();
    let square = squaredOrigin;
    for (let i = 0; i < columns.length; i++) {
      const value = Math.sqrt(values[i] / total) * scales[columns[i]];
      addRow(directions, columns[i], value, products);
      square += value * (value + 2 * origin[columns[i]]);
    }
    return { products, total, length: Math.sqrt(Math.max(square, 0)) || 1 };
  }

  return {
    score(tokens) {
      const { products, length } = read(tokens);
      return products.map((product) => product / length);
    },
    explain(tokens, first, second) {
      const { total, length } = read(tokens);
      const leadOf = (gram: number): number =>
        directions[gram * authors + first] - directions[gram * authors + second];
      const leads = reader.share(
        tokens,
        (gram, count) => Math.sqrt(count / total) * scales[gram] * leadOf(gram),
      );
      // The means stand for what the text lacks too, which belongs to all its tokens alike.
      const ofEach = (ofOrigin[first] - ofOrigin[second]) / tokens.length;
      return leads.map((lead) => (lead + ofEach) / length);
    },
  };
}

function addRow(table: Float32Array, row: number, factor: number, sums: Float64Array): void {
  for (let i = 0, at = row * sums.length; i < sums.length; i++) sums[i] += factor * table[at + i];
}

import { kthLargest } from '../numeric/select.ts';
import type { FeatureCounts } from './counts.ts';

/** Text t has feature i at `percentages[t * features.length + i]`. */
export interface FrequencyTable {
  texts: number;
  /** Ids in the counts, most frequent first. Every one varies between the texts. */
  features: Int32Array;
  /** 100 · count / all words or n-grams of the text. */
  percentages: Float64Array;
  means: Float64Array;
  /** Sample standard deviations. */
  deviations: Float64Array;
}

/** A deviation this small beside the mean is rounding, not variance. */
const LEAST_VARIATION = 1e-9;

/** The `top` most frequent features of those in at least `culling` percent of the texts, less any that never vary. */
export function frequencyTable(counts: FeatureCounts, top: number, culling = 0): FrequencyTable {
  const features = mostFrequent(counts, top, culling);
  return tableOf(features, percentagesOf(counts, features), counts.totals.length);
}

/** Ranked by their count in all texts together. A shorter list is the start of a longer one. */
export function mostFrequent(counts: FeatureCounts, top: number, culling = 0): Int32Array {
  const { columns, values } = counts.rows;
  const occurrences = new Float64Array(counts.size);
  const texts = new Int32Array(counts.size);
  for (let entry = 0; entry < columns.length; entry++) {
    occurrences[columns[entry]] += values[entry];
    texts[columns[entry]]++;
  }
  for (let feature = 0; feature < counts.size; feature++) {
    if (100 * texts[feature] < culling * counts.totals.length) occurrences[feature] = 0;
  }
  const least = top < counts.size ? Math.max(1, kthLargest(occurrences.slice(), top)) : 1;
  const candidates: number[] = [];
  for (let feature = 0; feature < counts.size; feature++)
    if (occurrences[feature] >= least) candidates.push(feature);
  const ranked = counts.alphabetical(candidates).sort((a, b) => occurrences[b] - occurrences[a]);
  return Int32Array.from(ranked.slice(0, top));
}

/** A row for each text of `counts`, a column for each of `features`. */
function percentagesOf({ rows, totals, size }: FeatureCounts, features: Int32Array): Float64Array {
  const { starts, columns, values } = rows;
  const placeOf = placesOf(features, size);
  const percentages = new Float64Array(totals.length * features.length);
  for (let text = 0; text < totals.length; text++) {
    for (let entry = starts[text]; entry < starts[text + 1]; entry++) {
      const place = placeOf[columns[entry]];
      if (place >= 0) percentages[text * features.length + place] = (100 * values[entry]) / totals[text];
    }
  }
  return percentages;
}

/** By id below `size`: its place in `features`, or -1. */
export function placesOf(features: Int32Array, size: number): Int32Array {
  const places = new Int32Array(size).fill(-1);
  for (let place = 0; place < features.length; place++) places[features[place]] = place;
  return places;
}

/** Completes a table of percentages, and drops the features that never vary. */
export function tableOf(features: Int32Array, percentages: Float64Array, texts: number): FrequencyTable {
  const width = features.length;
  const means = new Float64Array(width);
  const deviations = new Float64Array(width);
  for (let row = 0; row < percentages.length; row += width) {
    for (let i = 0; i < width; i++) means[i] += percentages[row + i];
  }
  for (let i = 0; i < width; i++) means[i] /= texts;
  for (let row = 0; row < percentages.length; row += width) {
    for (let i = 0; i < width; i++) deviations[i] += (percentages[row + i] - means[i]) ** 2;
  }
  for (let i = 0; i < width; i++) deviations[i] = Math.sqrt(deviations[i] / Math.max(1, texts - 1));
  return dropConstant({ texts, features, percentages, means, deviations });
}

export function dropConstant(table: FrequencyTable): FrequencyTable {
  const { texts, features, percentages, means, deviations } = table;
  const width = features.length;
  const varies = (_: number, cell: number): boolean =>
    deviations[cell % width] > LEAST_VARIATION * means[cell % width];
  if (features.every(varies)) return table;
  return {
    texts,
    features: features.filter(varies),
    percentages: percentages.filter(varies),
    means: means.filter(varies),
    deviations: deviations.filter(varies),
  };
}

/** Laid out as the percentages are. */
export function zScores({ percentages, means, deviations }: FrequencyTable): Float64Array {
  const scores = new Float64Array(percentages.length);
  for (let row = 0; row < scores.length; row += means.length) {
    for (let i = 0; i < means.length; i++)
      scores[row + i] = (percentages[row + i] - means[i]) / deviations[i];
  }
  return scores;
}

import type { CountMatrix } from '../features/count-matrix.ts';
import { placesOf } from '../features/select-features.ts';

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

/** The table of these features, less any that never vary. */
export function frequencyTable(counts: CountMatrix, features: Int32Array): FrequencyTable {
  return tableOf(features, percentagesOf(counts, features), counts.totals.length);
}

/** A row for each text of `counts`, a column for each of `features`. */
export function percentagesOf({ rows, totals, size }: CountMatrix, features: Int32Array): Float64Array {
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

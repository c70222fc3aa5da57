import type { CountMatrix } from '../features/count-matrix.ts';
import { placesOf } from '../features/select-features.ts';
import { dropConstant, type FrequencyTable } from './frequency-table.ts';

/**
 * A row for each group, with the mean percentages of its texts. The means and deviations are those of the texts,
 * whose own table is never built: there can be very many. Empty texts are passed over.
 */
export function centroidTable(
  { rows, totals, size }: CountMatrix,
  features: Int32Array,
  groupOfText: readonly number[],
  groups: number,
): FrequencyTable {
  const width = features.length;
  const placeOf = placesOf(features, size);
  function forEachPercentage(visit: (text: number, place: number, percentage: number) => void): void {
    for (let text = 0; text < totals.length; text++) {
      for (let entry = rows.starts[text]; entry < rows.starts[text + 1]; entry++) {
        const place = placeOf[rows.columns[entry]];
        if (place >= 0) visit(text, place, (100 * rows.values[entry]) / totals[text]);
      }
    }
  }

  const members = new Int32Array(groups);
  let texts = 0;
  totals.forEach((total, text) => {
    if (total === 0) return;
    members[groupOfText[text]]++;
    texts++;
  });

  const percentages = new Float64Array(groups * width);
  const means = new Float64Array(width);
  forEachPercentage((text, place, percentage) => {
    percentages[groupOfText[text] * width + place] += percentage / members[groupOfText[text]];
    means[place] += percentage / texts;
  });

  const squares = new Float64Array(width);
  const zeros = new Int32Array(width).fill(texts);
  forEachPercentage((_, place, percentage) => {
    squares[place] += (percentage - means[place]) ** 2;
    zeros[place]--;
  });
  const deviations = squares.map((square, i) =>
    Math.sqrt((square + zeros[i] * means[i] ** 2) / Math.max(1, texts - 1)),
  );
  return dropConstant({ texts: groups, features, percentages, means, deviations });
}

import type { FeatureTableView } from '../engine/exploration/views/feature-table.ts';

/** The lines of stylo's `table_with_frequencies.txt`: a column for each text, as R's `write.table` sets it. */
export function toStyloLines({ ids, features, matrix }: FeatureTableView): string[] {
  const quote = (name: string): string => JSON.stringify(name);
  const rows = features.map((feature, i) => [quote(feature), ...matrix.map((row) => row[i])]);
  return [ids.map(quote), ...rows].map((cells) => cells.join(' '));
}

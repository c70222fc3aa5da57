/** Puts the authors who had no text in training behind all the others, in place. */
export function placeAbsentLast(distances: Float64Array, absent: readonly number[]): Float64Array {
  for (const author of absent) distances[author] = 0;
  const farthest = distances.reduce((most, distance) => Math.max(most, distance));
  for (const author of absent) distances[author] = 2 * farthest + 1;
  return distances;
}

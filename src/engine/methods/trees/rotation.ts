/** Features are rotated this many at a time. */
export const GROUP = 3;

/** New feature f is the sum over j < 3 of `weights[3f + j]` times old feature `sources[3 · ⌊f / 3⌋ + j]`. */
export interface Rotation {
  sources: Int32Array;
  weights: Float32Array;
}

/** Rotates the rows of a table's values into `rotated`. */
export function rotate(
  { sources, weights }: Rotation,
  values: Float32Array,
  rows: number,
  rotated: Float32Array,
): Float32Array {
  for (let feature = 0; feature < sources.length; feature++) {
    const group = feature - (feature % GROUP);
    const first = sources[group] * rows;
    const second = sources[group + 1] * rows;
    const third = sources[group + 2] * rows;
    const a = weights[GROUP * feature];
    const b = weights[GROUP * feature + 1];
    const c = weights[GROUP * feature + 2];
    for (let row = 0; row < rows; row++) {
      rotated[feature * rows + row] =
        a * values[first + row] + b * values[second + row] + c * values[third + row];
    }
  }
  return rotated;
}

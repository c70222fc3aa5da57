import { Random } from '../../src/engine/numeric/random.ts';

/** From rows that end in their class. */
export function tableOf(rows) {
  const width = rows[0].length - 1;
  const labels = Int32Array.from(rows, (row) => row[width]);
  const values = new Float32Array(width * rows.length).map(
    (_, cell) => rows[cell % rows.length][Math.floor(cell / rows.length)],
  );
  return { values, width, labels, classes: Math.max(...labels) + 1 };
}

/** Four overlapping classes in six features that share one noise, which a rotation can take out. */
export function blobs(count, seed) {
  const random = new Random(seed);
  const noise = () => random.next() + random.next() + random.next() - 1.5;
  return tableOf(
    Array.from({ length: count }, (_, row) => {
      const [label, shared] = [row % 4, 2 * noise()];
      const centre = (feature) => (((feature + 1) * (label + 1)) % 5) / 3;
      return [...[0, 1, 2, 3, 4, 5].map((feature) => centre(feature) + shared + noise()), label];
    }),
  );
}

import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { valuesOf, weigh, type Perceptron } from '../../src/engine/numeric/perceptron.ts';
import { Random } from '../../src/engine/numeric/random.ts';

const EPOCHS = 20;
const BATCH = 256;
const RATE = 0.01;

/** Its classes have the logits 0 and, for each output, the `prior` less that output. */
export interface Example {
  inputs: number[];
  prior: number[];
  label: number;
  weight: number;
}

export interface Architecture {
  units: number;
  /** No output falls as one of the first so many inputs rises. */
  rising: number;
  /** The precision of a Gaussian prior on each weight. */
  decay: number;
  /** The other inputs are shaken by up to so much, or the network would know each corpus by them. */
  jitter: number;
}

/** Multinomial log loss by Adam, with the weights projected onto their signs after each step (Sill 1997). */
export function fitPerceptron(
  examples: Example[],
  { units, rising, decay, jitter }: Architecture,
  seed = 1,
): Perceptron {
  const random = new Random(seed);
  const width = examples[0].inputs.length;
  const hidden = range(units).map(() => range(width + 1).map(() => 0.6 * random.next() - 0.3));
  const outputs = examples[0].prior.map(() => range(width + units + 1).map(() => 0.2 * random.next()));
  const rows = [...hidden, ...outputs];
  const [slopes, means, squares] = range(3).map(() => rows.map(({ length }) => new Float64Array(length)));
  const isRising = (row: number, i: number): boolean =>
    i < rising || (row >= units && i >= width && i < width + units);

  const order = [...examples];
  const steps = EPOCHS * Math.floor(order.length / BATCH);
  for (let step = 0, next = order.length; step < steps; step++) {
    if (next + BATCH > order.length) {
      random.shuffle(order);
      next = 0;
    }
    for (const example of order.slice(next, (next += BATCH))) {
      const inputs = example.inputs.map((input, i) =>
        i < rising ? input : input + jitter * (2 * random.next() - 1),
      );
      addSlopes({ hidden, outputs }, { ...example, inputs }, slopes);
    }
    const rate = RATE * Math.min(1, 2 * (1 - step / steps)) * Math.min(1, step / 100);
    rows.forEach((weights, row) =>
      weights.forEach((weight, i) => {
        const slope = slopes[row][i] / BATCH + (decay * weight) / order.length;
        means[row][i] += 0.1 * (slope - means[row][i]);
        squares[row][i] += 0.01 * (slope * slope - squares[row][i]);
        const moved = weight - (rate * means[row][i]) / Math.sqrt(squares[row][i] + 1e-16);
        weights[i] = isRising(row, i) ? Math.max(0, moved) : moved;
        slopes[row][i] = 0;
      }),
    );
  }
  return { hidden, outputs };
}

/** One network whose outputs are the mean of these networks'. It depends less on chance than any of them. */
export function averaged(networks: Perceptron[]): Perceptron {
  const width = networks[0].hidden[0].length - 1;
  return {
    hidden: networks.flatMap(({ hidden }) => hidden),
    outputs: networks[0].outputs.map((_, output) => {
      const rows = networks.map(({ outputs }) => outputs[output].map((weight) => weight / networks.length));
      const totalAt = (i: number): number => sum(rows.map((row) => row.at(i)!));
      return [...range(width).map(totalAt), ...rows.flatMap((row) => row.slice(width, -1)), totalAt(-1)];
    }),
  };
}

/** Backpropagation. `slopes` has a row for each unit, and then for each output. */
function addSlopes(
  { hidden, outputs }: Perceptron,
  { inputs, prior, label, weight }: Example,
  slopes: Float64Array[],
): void {
  const values = valuesOf(hidden, inputs);
  const odds = outputs.map((weights, i) => Math.exp(prior[i] - weigh(weights, values)));
  const total = odds.reduce((a, b) => a + b, 1);
  const errors = odds.map((own, i) => weight * (Number(label === i + 1) - own / total));
  errors.forEach((error, i) => addTo(slopes[hidden.length + i], error, values));
  hidden.forEach((_, unit) => {
    const at = inputs.length + unit;
    const error = errors.reduce((all, own, i) => all + own * outputs[i][at], 0);
    addTo(slopes[unit], error * (1 - values[at] ** 2), inputs);
  });
}

function addTo(slopes: Float64Array, error: number, values: number[]): void {
  for (let i = 0; i < values.length; i++) slopes[i] += error * values[i];
  slopes[values.length] += error;
}

import { notice } from '../../../notice.ts';
import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import { countEach, dot, groupBy, range, sum } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import { softmax } from '../../numeric/softmax.ts';
import { NEVER } from '../../selection/estimator.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { Method } from '../method.ts';
import { weightsOfPlaces } from '../published/token-weights.ts';
import { ColumnReader, tabulate, type Columns } from './columns.ts';
import { settleSamples } from './samples.ts';
import { inSamplesOf, type FrequencySettings } from './settings.ts';

const LEARNING_RATE = 0.1;
/** The share of a sample's features that each step does not see. */
const DROPOUT = 0.3;
const STEPS = { least: 3000, most: 200_000 };

/** One hidden layer of rectified units. They have no bias, so a logit is exactly a sum over the features. */
export interface NetworkLayers {
  units: number;
  /** By feature, then unit. */
  hidden: Float32Array;
  /** By author, then unit. */
  output: Float32Array;
  biases: Float32Array;
}

export interface Network extends NetworkLayers {
  columns: Columns;
  /** A longer text's score is the mean of its passages'. */
  passageWords: number;
}

/** The roots of a text's shares of the features that it has: a vector of unit length. */
export interface Input {
  features: Int32Array;
  values: Float32Array;
}

export const neuralNetwork: Method<Network, FrequencySettings & { units: number; epochs: number }> = {
  id: 'neural-network',
  name: notice('Neural network'),
  summary: notice('A perceptron with one hidden layer, on the frequencies in short samples.'),
  scale: 'similarity',
  effort: 10,
  settings: {
    units: { kind: 'integer', label: notice('Hidden units'), initial: 64, min: 1, max: 512 },
    epochs: { kind: 'integer', label: notice('Epochs'), initial: 10, min: 1, max: 200 },
    ...inSamplesOf(50),
  },

  train(set, settings, run) {
    const { samples, features, keep } = tabulate(set, settings, run);
    const columns = keep(features);
    const reader = new ColumnReader(columns, set.lexicon);
    const inputs = samples.map(({ tokens }) => inputOf(reader.read(tokens)));
    const groups = [...groupBy(range(samples.length), (row) => samples[row].author).values()];
    const random = new Random(run.seed);
    const layers = randomLayers(features.length, settings.units, set.authors.length, random);
    for (const [row] of groups) layers.biases[samples[row].author] = 0;

    const learn = adagrad(layers);
    const steps = Math.max(STEPS.least, settings.epochs * Math.min(samples.length, STEPS.most / 10));
    for (let step = 0; step < steps; step++) {
      // The authors take turns, so that the one with most text is not the safest guess.
      const rows = groups[step % groups.length];
      const row = rows[random.below(rows.length)];
      learn(dropOut(inputs[row], random), samples[row].author);
      if (step % 1000 === 0) run.progress(step / steps);
    }
    const { sampleWords } = settleSamples(set, settings);
    return { ...layers, columns, passageWords: Number(sampleWords) || Number.MAX_SAFE_INTEGER };
  },

  scorer(network, lexicon) {
    const { columns, passageWords, units, hidden, output } = network;
    const reader = new ColumnReader(columns, lexicon);
    const passagesOf = (tokens: Tokens): Tokens[] => cutPassages(lexicon, tokens, passageWords);
    return {
      score(tokens) {
        const all = passagesOf(tokens).map((passage) =>
          logitsOf(network, activate(network, inputOf(reader.read(passage)))),
        );
        return all[0].map((_, author) => sum(all.map((logits) => logits[author])) / all.length);
      },

      explain(tokens, first, second) {
        const { length: passages } = passagesOf(tokens);
        return weighByPassage(lexicon, tokens, passageWords, (passage) => {
          const read = reader.read(passage);
          const input = inputOf(read);
          const leads = activate(network, input).map((active, unit) =>
            active > 0 ? output[first * units + unit] - output[second * units + unit] : 0,
          );
          const values = new Map(Array.from(input.features, (feature, i) => [feature, input.values[i]]));
          const weigh = (feature: number): number =>
            (values.get(feature)! * dot(leads, hidden.subarray(feature * units))) / passages;
          return reader.spread(passage, weightsOfPlaces(read, weigh));
        });
      },
    };
  },
};

function inputOf(read: Int32Array): Input {
  const known = read.filter((column) => column >= 0);
  const counts = countEach(known);
  return {
    features: Int32Array.from(counts.keys()),
    values: Float32Array.from(counts.values(), (count) => Math.sqrt(count / known.length)),
  };
}

function dropOut({ features, values }: Input, random: Random): Input {
  return { features, values: values.map((value) => (random.next() < DROPOUT ? 0 : value / (1 - DROPOUT))) };
}

/** No author can be named until their bias is set. */
export function randomLayers(
  features: number,
  units: number,
  authors: number,
  random: Random,
): NetworkLayers {
  const draw = (rows: number): Float32Array =>
    new Float32Array(rows * units).map(() => (random.next() - 0.5) / Math.sqrt(units));
  return {
    units,
    hidden: draw(features),
    output: draw(authors),
    biases: new Float32Array(authors).fill(NEVER),
  };
}

export function activate({ units, hidden }: NetworkLayers, { features, values }: Input): Float32Array {
  const active = new Float32Array(units);
  for (let i = 0; i < features.length; i++)
    if (values[i] !== 0) addScaled(active, 0, hidden, features[i] * units, units, values[i]);
  for (let unit = 0; unit < units; unit++) if (active[unit] < 0) active[unit] = 0;
  return active;
}

export function logitsOf({ units, output, biases }: NetworkLayers, active: Float32Array): Float64Array {
  const logits = new Float64Array(biases);
  for (let author = 0, at = 0; author < logits.length; author++)
    for (let unit = 0; unit < units; unit++) logits[author] += active[unit] * output[at++];
  return logits;
}

/** Back-propagates the cross-entropy of one sample. Each row of weights has one step size (Duchi et al. 2011). */
export function adagrad(layers: NetworkLayers): (input: Input, author: number) => void {
  const { units, hidden, output, biases } = layers;
  const [ofHidden, ofOutput] = [hidden, output].map(({ length }) =>
    new Float64Array(length / units).fill(1e-3),
  );
  const stepOf = (squares: Float64Array, row: number, square: number): number =>
    -LEARNING_RATE / Math.sqrt((squares[row] += square / units));
  return (input, author) => {
    const active = activate(layers, input);
    const errors = softmax(logitsOf(layers, active));
    errors[author]--;
    const back = new Float32Array(units);
    const activeSquare = dot(active, active) + 1;
    errors.forEach((error, row) => {
      addScaled(back, 0, output, row * units, units, error);
      const step = error * stepOf(ofOutput, row, error ** 2 * activeSquare);
      addScaled(output, row * units, active, 0, units, step);
      biases[row] += step;
    });
    for (let unit = 0; unit < units; unit++) if (active[unit] === 0) back[unit] = 0;
    const backSquare = dot(back, back);
    input.values.forEach((value, i) => {
      const row = input.features[i];
      if (value !== 0)
        addScaled(
          hidden,
          row * units,
          back,
          0,
          units,
          value * stepOf(ofHidden, row, value ** 2 * backSquare),
        );
    });
  };
}

function addScaled(
  to: Float32Array,
  at: number,
  from: Float32Array,
  start: number,
  length: number,
  scale: number,
): void {
  for (let i = 0; i < length; i++) to[at + i] += scale * from[start + i];
}

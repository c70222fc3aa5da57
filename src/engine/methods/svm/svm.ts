import { notice } from '../../../notice.ts';
import { centredLogSizes } from '../../corpus/class-sizes.ts';
import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { mean } from '../../numeric/arrays.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import { NEVER, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';
import type { Method } from '../method.ts';
import { Columns, type Features } from './columns.ts';
import { LinearSpace, damp } from './linear-space.ts';
import { withoutNames } from './names.ts';
import { solve } from './solver.ts';
import { buildRows } from './training-rows.ts';

/** A longer text is scored as the mean of passages this long. */
const SCORING_PASSAGE = 2000;

export type SvmSettings = { cost: number; passageWords: number };

export interface Svm {
  features: Features;
  /** As in a LinearSpace. */
  scales: Float32Array;
  weights: Float32Array;
  /** By author; NEVER for one with no text. */
  offsets: number[];
}

export const svm: Method<Svm, SvmSettings> = {
  id: 'svm',
  readsEveryToken: true,
  name: notice('Linear SVM'),
  summary: notice('A class-balanced linear support vector machine on words, pairs and character n-grams.'),
  scale: 'similarity',
  effort: 2,
  settings: {
    cost: { kind: 'number', label: notice('Cost of an error (C)'), initial: 2, min: 0.001, max: 1000 },
    passageWords: {
      kind: 'integer',
      label: notice('Words in a training passage'),
      initial: 90,
      min: 10,
      max: 5000,
    },
  },
  train,
  scorer,
};

function train(set: TrainingSet, { cost, passageWords }: SvmSettings, run: Run): Svm {
  const rows = buildRows(withoutNames(set), passageWords);
  run.progress(0.4);
  solve(rows, set.authors.length, cost, stageOf(run, 0.4, 1));
  const { space, features, labels } = rows;
  const writers = new Set(labels);
  const scales = space.scales.slice();
  const weights = space.weights.slice();
  evenOut(weights, scales, space.lanes, [...writers]);
  return {
    features,
    scales,
    weights,
    offsets: centredLogSizes(set).map((size, author) =>
      writers.has(author) ? -TUNING.svm.sizeBias * size : NEVER,
    ),
  };
}

/**
 * An author with more text gets longer weights, and with them the texts that fit nobody well. So the part of
 * each author's weights that differs from the others' is scaled to one length.
 */
function evenOut(weights: Float32Array, scales: Float32Array, lanes: number, writers: number[]): void {
  const squares = new Float64Array(lanes);
  for (let column = 0, at = 0; column < scales.length; column++, at += lanes) {
    if (scales[column] === 0) continue;
    let total = 0;
    for (const author of writers) total += weights[at + author];
    for (const author of writers)
      squares[author] += (weights[at + author] -= total / writers.length) ** 2 / scales[column];
  }
  const typical = mean(writers.map((author) => Math.sqrt(squares[author])));
  const factors = squares.map((square) => (square > 0 ? typical / Math.sqrt(square) : 0));
  for (let at = 0; at < weights.length; at += lanes)
    for (let lane = 0; lane < lanes; lane++) weights[at + lane] *= factors[lane];
}

function scorer({ features, scales, weights, offsets }: Svm, lexicon: Lexicon): Scorer {
  const space = new LinearSpace(offsets.length, scales.length, scales.length);
  space.scales.set(scales);
  space.weights.set(weights);
  const columns = new Columns(lexicon, features);

  /** Writes a passage's row. Its `scale` gives it unit length and then its share of the whole text. */
  function writeRow(passage: Tokens, whole: Tokens): { end: number; scale: number } {
    const end = space.write(0, columns.count(passage));
    return { end, scale: end > 0 ? passage.length / whole.length / space.lengthOf(0, end) : 0 };
  }

  return {
    score(tokens) {
      const scores = Float64Array.from(offsets);
      for (const passage of cutPassages(lexicon, tokens, SCORING_PASSAGE)) {
        const { end, scale } = writeRow(passage, tokens);
        const products = space.multiply(0, end);
        for (let author = 0; author < scores.length; author++) scores[author] += scale * products[author];
      }
      return scores;
    },

    explain: (tokens, first, second) =>
      weighByPassage(lexicon, tokens, SCORING_PASSAGE, (passage) => {
        const { scale } = writeRow(passage, tokens);
        const leadOf = (column: number): number =>
          weights[column * space.lanes + first] - weights[column * space.lanes + second];
        return columns.share(passage, (column, count) => scale * damp(count) * leadOf(column));
      }),
  };
}

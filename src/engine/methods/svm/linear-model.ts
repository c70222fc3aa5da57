import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import type { FeatureCounter } from '../../features/feature-counter.ts';
import { FeatureUsage, type UsageTotals } from '../../features/feature-usage.ts';
import { placesOf } from '../../features/select-features.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import { NEVER, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { LinearSpace, damp, lanesFor, type Weights } from './linear-space.ts';
import { solve } from './solver.ts';

/** A longer text is scored as the mean of passages this long. */
const SCORING_PASSAGE = 2000;
const MOST_WEIGHTS = 16_000_000;
const MOST_COLUMNS = 1_000_000;
/** Past this, the largest authors give up training passages. */
export const MOST_TOKENS = 5_000_000;

/** A linear classifier on sublinear TF-IDF in rows of unit length. */
export interface LinearModel extends Weights {
  /** As in a LinearSpace. */
  scales: Float32Array;
  /** By author; NEVER for one with no text. */
  offsets: number[];
}

export interface LinearProblem {
  passagesByAuthor: Tokens[][];
  /** One that is learning. */
  counter: FeatureCounter;
  /** At most about how many entries the passages' rows will have. */
  entries: number;
  /** The features that get a weight, in the order of their columns. */
  choose(usage: UsageTotals): Int32Array;
  /** A factor on a feature's scale. */
  boostOf?(feature: number): number;
  /** A column's scale is its smoothed inverse document frequency over its overdispersion, each to a power. */
  idfPower: number;
  dispersionPower: number;
  cost: number;
}

export function mostColumnsFor(authors: number): number {
  return Math.min(MOST_COLUMNS, Math.floor(MOST_WEIGHTS / lanesFor(authors)));
}

/** The passages are read once: their rows are written with every feature, and then lose those not chosen. */
export function trainLinear(problem: LinearProblem, run: Run): LinearModel & { kept: Int32Array } {
  const { passagesByAuthor, counter, entries, cost } = problem;
  const labels = passagesByAuthor.flatMap((own, author) => own.map(() => author));
  const space = new LinearSpace(passagesByAuthor.length, entries);
  const usage = new FeatureUsage(counter);
  const ends: number[] = [];
  for (const passages of passagesByAuthor)
    usage.addAuthor(passages, (row) => ends.push(space.write(ends.at(-1) ?? 0, row)));
  const totals = usage.totals();
  const kept = problem.choose(totals);
  const starts = space.renumber(ends, placesOf(kept, counter.size));
  const scales = scalesOf(kept, totals, labels.length, problem);
  space.setColumns(scales);
  run.progress(0.4);

  solve({ space, starts, labels }, passagesByAuthor.length, cost, stageOf(run, 0.4, 1));
  const offsets = passagesByAuthor.map(({ length }) => (length > 0 ? 0 : NEVER));
  return { ...space.takeWeights([...new Set(labels)]), scales, offsets, kept };
}

/** Squared, and rounded to four bits, so that a file holds them in a byte or less. */
function scalesOf(
  kept: Int32Array,
  { rows, dispersions }: UsageTotals,
  passages: number,
  { idfPower, dispersionPower, boostOf = () => 1 }: LinearProblem,
): Float32Array {
  const ofRows = new Float32Array(passages + 1).map(
    (_, count) => (1 + Math.log(passages / (count || 1))) ** (2 * idfPower),
  );
  const scales = new Float32Array(kept.length);
  const bits = new Int32Array(scales.buffer);
  for (let column = 0; column < kept.length; column++) {
    const trust = Math.exp(-2 * dispersionPower * Math.log(dispersions[kept[column]]));
    scales[column] = boostOf(kept[column]) ** 2 * ofRows[rows[kept[column]]] * trust;
    bits[column] = (bits[column] + 0x80000) & ~0xfffff;
  }
  return scales;
}

export function linearScorer(model: LinearModel, counter: FeatureCounter, lexicon: Lexicon): Scorer {
  const { scales, weights, steps, offsets } = model;
  const space = new LinearSpace(offsets.length);
  space.setWeights(scales, model);

  /** Writes a passage's row. Its `scale` gives it unit length and then its share of the whole text. */
  function writeRow(passage: Tokens, whole: Tokens): { end: number; scale: number } {
    const end = space.write(0, counter.count(passage));
    return { end, scale: end > 0 ? passage.length / whole.length / space.kernels.lengthOf(0, end) : 0 };
  }

  return {
    score(tokens) {
      const scores = new Float64Array(offsets);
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
          steps[column] * (weights[column * space.lanes + first] - weights[column * space.lanes + second]);
        return counter.share(passage, (column, count) => scale * damp(count) * leadOf(column));
      }),
  };
}

/** The same model with its columns in this order. */
export function reorderColumns(
  { scales, weights, steps, offsets }: LinearModel,
  order: Int32Array,
): LinearModel {
  const lanes = lanesFor(offsets.length);
  const moved = weights.slice();
  order.forEach((column, i) => moved.set(weights.subarray(column * lanes, (column + 1) * lanes), i * lanes));
  const pick = (values: Float32Array): Float32Array => values.map((_, i) => values[order[i]]);
  return { scales: pick(scales), weights: moved, steps: pick(steps), offsets };
}

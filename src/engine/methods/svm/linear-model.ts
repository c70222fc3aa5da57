import { cutPassages, weighByPassage } from '../../corpus/passages.ts';
import { Overdispersion } from '../../features/overdispersion.ts';
import { Tally } from '../../features/tally.ts';
import { mean } from '../../numeric/arrays.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import { NEVER, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { LinearSpace, damp, lanesFor } from './linear-space.ts';
import { solve } from './solver.ts';

/** A longer text is scored as the mean of passages this long. */
const SCORING_PASSAGE = 2000;
const MOST_WEIGHTS = 16_000_000;
const MOST_COLUMNS = 1_000_000;
/** Past this, the largest authors give up training passages. */
export const MOST_TOKENS = 5_000_000;

/** Finds in a text the features that have a weight. */
export interface Columns {
  size: number;
  /** The tally is overwritten by the next call. */
  count(tokens: Tokens): Tally;
  /** Sums by token the `weightOf` each column of a text, which is split evenly among its uses. */
  share(tokens: Tokens, weightOf: (column: number, count: number) => number): Float64Array;
}

/** A linear classifier on sublinear TF-IDF in rows of unit length. */
export interface LinearModel {
  /** As in a LinearSpace. */
  scales: Float32Array;
  weights: Float32Array;
  /** By author; NEVER for one with no text. */
  offsets: number[];
}

export interface LinearProblem {
  passagesByAuthor: Tokens[][];
  columns: Columns;
  /** How often the columns' features occur in all. */
  uses: number;
  /** A column's scale, from its smoothed inverse document frequency and its overdispersion. */
  scaleOf(idf: number, dispersion: number, column: number): number;
  cost: number;
}

export function mostColumnsFor(authors: number): number {
  return Math.min(MOST_COLUMNS, Math.floor(MOST_WEIGHTS / lanesFor(authors)));
}

export function trainLinear(
  { passagesByAuthor, columns, uses, scaleOf, cost }: LinearProblem,
  run: Run,
): LinearModel {
  const labels = passagesByAuthor.flatMap((own, author) => own.map(() => author));
  const space = new LinearSpace(passagesByAuthor.length, columns.size, uses);
  const starts = new Int32Array(labels.length + 1);
  const rowsWith = new Tally();
  const overdispersion = new Overdispersion();
  let row = 0;
  for (const passages of passagesByAuthor) {
    const ofAuthor = overdispersion.addAuthor(passages, (passage) => {
      const tally = columns.count(passage);
      starts[row + 1] = space.write(starts[row++], tally);
      return tally;
    });
    rowsWith.merge(ofAuthor);
  }
  space.scales.forEach((_, column) => {
    const idf = 1 + Math.log(labels.length / (rowsWith.counts[column] || 1));
    space.scales[column] = scaleOf(idf, overdispersion.of(column), column) ** 2;
  });
  run.progress(0.4);

  solve({ space, starts, labels }, passagesByAuthor.length, cost, stageOf(run, 0.4, 1));
  const [scales, weights] = [space.scales.slice(), space.weights.slice()];
  equaliseNorms(weights, scales, space.lanes, [...new Set(labels)]);
  return { scales, weights, offsets: passagesByAuthor.map(({ length }) => (length > 0 ? 0 : NEVER)) };
}

export function linearScorer(
  { scales, weights, offsets }: LinearModel,
  columns: Columns,
  lexicon: Lexicon,
): Scorer {
  const space = new LinearSpace(offsets.length, scales.length, scales.length);
  space.scales.set(scales);
  space.weights.set(weights);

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

/**
 * An author with more text gets longer weights, and with them the texts that fit nobody well. So the part of
 * each author's weights that differs from the others' is scaled to one length.
 */
function equaliseNorms(weights: Float32Array, scales: Float32Array, lanes: number, writers: number[]): void {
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

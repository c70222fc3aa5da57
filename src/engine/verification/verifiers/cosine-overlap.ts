import { notice } from '../../../notice.ts';
import { countMatrix } from '../../features/count-matrix.ts';
import { NgramIndex } from '../../features/ngram-index.ts';
import { concatenate, range, sum } from '../../numeric/arrays.ts';
import { addRow } from '../../numeric/sparse-rows.ts';
import { characterAnalyzer } from '../../text/analyzers.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { fitRising, spreadOf } from '../logistic.ts';
import { oncePerSide, type Pair, type Trial, type Verifier } from '../verifier.ts';
import { GramTable } from './gram-table.ts';
import { asCharacters } from './readings.ts';

const COSINES_TRIED = 200;
/** A threshold that is met exactly is reached. */
const HAIR = 1e-9;

export const cosineOverlap: Verifier<{ fit: boolean; cosine: number; overlap: number }> = {
  id: 'cosine-overlap',
  name: notice('Cosine and overlap'),
  summary: notice(
    'Answers “same author” when the cosine and the overlap of character 3-grams both reach a threshold (Jayapal and Goswami, PAN 2013).',
  ),
  settings: {
    fit: { kind: 'flag', label: notice('Fit the thresholds to the training pairs'), initial: true },
    cosine: { kind: 'number', label: notice('Cosine threshold'), initial: 0.75, min: 0, max: 1 },
    overlap: { kind: 'number', label: notice('Overlap threshold'), initial: 0.5, min: 0, max: 1 },
  },

  prepare: (lexicon) => ({
    score: (_, pairs) => cosinesAndOverlaps(lexicon, pairs),
    explain(_, pair) {
      const pooled = { known: [concatenate(pair.known)], questioned: [concatenate(pair.questioned)] };
      const choice = { orders: [3, 3] as [number, number], most: Infinity, least: 1 };
      const table = new GramTable(asCharacters(lexicon), [...pooled.known, ...pooled.questioned], choice);
      const [x, y] = [table.totals(pooled.known), table.totals(pooled.questioned)];
      const lengths = lengthOf(x) * lengthOf(y);
      return table.weighMost(
        x.map((count, i) => (count * y[i]) / lengths),
        pooled,
      );
    },
  }),

  // The paper gives only yes or no. The margin by which the worse score passes orders those answers.
  fit(all, { fit, cosine, overlap }) {
    const originals = all.filter(({ recombined }) => !recombined);
    const trials = new Set(originals.map(({ same }) => same)).size > 1 ? originals : all;
    const thresholds = fit ? bestThresholds(trials) : [cosine, overlap];
    const deviations = spreadOf(trials).deviations;
    const marginOf = (scores: number[]): number =>
      HAIR + Math.min(...scores.map((score, i) => (score - thresholds[i]) / deviations[i]));
    return { thresholds, logRatio: fitRising(trials, marginOf, false) };
  },
};

/** The cosine of the two sides' 3-gram counts, and |X ∩ Y| / min(|X|, |Y|) of their sets. */
export function cosinesAndOverlaps(lexicon: Lexicon, pairs: Pair[]): number[][] {
  const index = new NgramIndex();
  const countsOf = oncePerSide(
    (side) => countMatrix([concatenate(side)], characterAnalyzer(lexicon), { n: 3, index }).rows,
  );
  const counted = pairs.map(({ known, questioned }) => [countsOf(known), countsOf(questioned)]);
  const dense = new Float64Array(index.size);
  return counted.map(([x, y]) => {
    addRow(x, 0, dense);
    let product = 0;
    let shared = 0;
    for (let entry = 0; entry < y.columns.length; entry++) {
      product += y.values[entry] * dense[y.columns[entry]];
      if (dense[y.columns[entry]] > 0) shared++;
    }
    addRow(x, 0, dense, -1);
    if (shared === 0) return [0, 0];
    return [
      product / (lengthOf(x.values) * lengthOf(y.values)),
      shared / Math.min(x.values.length, y.values.length),
    ];
  });
}

function lengthOf(counts: Float32Array | Float64Array): number {
  let squares = 0;
  for (let i = 0; i < counts.length; i++) squares += counts[i] * counts[i];
  return Math.sqrt(squares);
}

/** The thresholds, each midway between two trials, with the best class-balanced accuracy; of equals, the strictest cosine. */
function bestThresholds(trials: Trial[]): number[] {
  const same = sum(trials.map((trial) => Number(trial.same)));
  const cosines = trials.map(({ scores }) => scores[0]).sort((a, b) => a - b);
  const byOverlap = trials.toSorted((a, b) => b.scores[1] - a.scores[1]);
  const lowest = byOverlap.at(-1)!.scores[1];
  const stride = Math.ceil(trials.length / COSINES_TRIED);
  let best = { gain: -Infinity, thresholds: [0, 0] };
  for (const step of range(Math.ceil(trials.length / stride))) {
    const cosine = (cosines[step * stride] + cosines[Math.max(0, step * stride - 1)]) / 2;
    const passing = byOverlap.filter(({ scores }) => scores[0] >= cosine);
    let gain = 0;
    passing.forEach((trial, i) => {
      gain += trial.same ? trials.length - same : -same;
      const [overlap, next] = [trial.scores[1], passing[i + 1]?.scores[1]];
      const wins = gain > best.gain || (gain === best.gain && cosine > best.thresholds[0]);
      if (wins && next !== overlap) best = { gain, thresholds: [cosine, (overlap + (next ?? lowest)) / 2] };
    });
  }
  return best.thresholds;
}

import { NgramTable, commonest } from '../../likeness/ngram-table.ts';
import { residualCosine, type Projected } from '../../likeness/nuisance.ts';
import { StyleSpace, dot } from '../../likeness/style-space.ts';
import { asCharacters, asWords } from '../../likeness/views.ts';
import { mean, range, sum } from '../../numeric/arrays.ts';
import { kthLargest } from '../../numeric/select.ts';
import { fuseScores } from '../calibration.ts';
import type { Pair, ReferencePassage, Verifier } from '../verifier.ts';
import { asGrammar } from './analyzers.ts';
import { NuisanceProjection } from './nuisance-projection.ts';

/** The share of the cohort that counts as a text's adaptive cohort. */
const NEAREST_SHARE = 0.15;
/** What the three scores of each reading weigh until the validation pairs show otherwise. */
const USUAL_WEIGHTS = [
  [0, 1, 0],
  [0, 1, 0],
  [0, 0.5, 0],
].flat();
/** Scores beyond this are compressed, or a few very distinctive authors would set the scale for all. */
const KNEE = 3;

export const cohort: Verifier = {
  prepare(lexicon, passages) {
    const reference = passages.map(({ tokens }) => tokens);
    const spaces = [
      new NgramTable(asCharacters(lexicon), reference, { orders: [1, 3], select: commonest(8000) }),
      new NgramTable(asWords(lexicon), reference, { orders: [1, 2], select: commonest(6000) }),
      new NgramTable(asGrammar(lexicon, reference), reference, { orders: [1, 3], select: commonest(4000) }),
    ].map((table) => new StyleSpace(table));
    return {
      score(cohort, pairs) {
        const members = cohort.map((row) => passages[row]);
        const bySpace = spaces.map((space) => {
          space.standardiseOver(cohort);
          return scoreIn(space, members, pairs);
        });
        return pairs.map((_, pair) => bySpace.flatMap((scores) => scores[pair]));
      },
      explain: (cohort, pair) =>
        spaces.flatMap((space) => {
          space.standardiseOver(cohort);
          const questioned = space.pointOf(pair.questioned);
          const parts = space.pointOf(pair.known).map((value, i) => value * questioned[i]);
          return space.table.weighMost(parts, pair);
        }),
    };
  },

  fit: (pairs) => fuseScores(pairs, USUAL_WEIGHTS),
};

/** A side's cosines with the cohort, for score normalisation. */
interface Normalised {
  point: Float32Array;
  projected: Projected;
  mean: number;
  deviation: number;
  /** Its cosines with the cohort, standardised. */
  profile: Float32Array;
  adaptiveCohort: number[];
}

/**
 * Three scores a pair: its cosine under symmetric normalisation (S-norm); the same less the mean over the other
 * side's adaptive cohort, which takes out a shared topic or genre; and how alike the two sides rank the cohort.
 */
function scoreIn(space: StyleSpace, cohort: ReferencePassage[], pairs: Pair[]): number[][] {
  const nuisance = new NuisanceProjection(space, cohort);
  const sides = [...new Set(pairs.flatMap(({ known, questioned }) => [known, questioned]))];
  const points = sides.map((side) => space.pointOf(side));
  const sideOf = new Map(
    space.products(points).map((cosines, i) => [sides[i], normalise(points[i], cosines, nuisance)]),
  );

  return pairs.map(({ known, questioned }) => {
    const [a, b] = [sideOf.get(known)!, sideOf.get(questioned)!];
    const cosine = residualCosine(dot(a.point, b.point), a.projected, b.projected);
    const overall = (cosine - a.mean) / a.deviation + (cosine - b.mean) / b.deviation;
    const expected =
      mean(b.adaptiveCohort.map((i) => a.profile[i])) + mean(a.adaptiveCohort.map((i) => b.profile[i]));
    const scores = [overall / 2, (overall - expected) / 2, dot(a.profile, b.profile) / cohort.length];
    return scores.map((score) => Math.asinh(score / KNEE));
  });
}

function normalise(point: Float32Array, raw: Float32Array, nuisance: NuisanceProjection): Normalised {
  const projected = nuisance.project(raw);
  const cosines = new Float32Array(raw.length);
  for (let i = 0; i < raw.length; i++) cosines[i] = residualCosine(raw[i], projected, nuisance.cohort[i]);
  const centre = mean(cosines);
  const deviation = Math.sqrt(sum(cosines.map((cosine) => (cosine - centre) ** 2)) / cosines.length) || 1;
  const least = kthLargest(cosines.slice(), Math.ceil(NEAREST_SHARE * cosines.length));
  return {
    point,
    projected,
    mean: centre,
    deviation,
    profile: cosines.map((cosine) => (cosine - centre) / deviation),
    adaptiveCohort: range(cosines.length).filter((i) => cosines[i] >= least),
  };
}

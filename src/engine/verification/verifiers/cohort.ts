import { notice } from '../../../notice.ts';
import { mean, range, sum } from '../../numeric/arrays.ts';
import { kthLargest } from '../../numeric/select.ts';
import { fitBlend } from '../logistic.ts';
import type { Pair, ReferencePassage, Verifier } from '../verifier.ts';
import { Damping, damped, type Shadow } from './damping.ts';
import { GramTable } from './gram-table.ts';
import { asCharacters, asGrammar, asWords } from './readings.ts';
import { StyleSpace, dot } from './style-space.ts';

/** The share of the cohort that counts as a text's look-alikes. */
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
  id: 'cohort',
  name: notice('Cohort'),
  summary: notice(
    'Asks whether the texts are more alike, in characters, words and topic-masked grammar, than each is to other authors’ texts.',
  ),
  settings: {},

  prepare(lexicon, passages) {
    const reference = passages.map(({ tokens }) => tokens);
    const spaces = [
      new GramTable(asCharacters(lexicon), reference, { orders: [1, 3], most: 8000 }),
      new GramTable(asWords(lexicon), reference, { orders: [1, 2], most: 6000 }),
      new GramTable(asGrammar(lexicon, reference), reference, { orders: [1, 3], most: 4000 }),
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

  fit: (trials) => fitBlend(trials, USUAL_WEIGHTS),
};

/** Where a side stands among the cohort. */
interface Standing {
  point: Float32Array;
  shadow: Shadow;
  mean: number;
  deviation: number;
  /** Its cosines with the cohort, standardised. */
  profile: Float32Array;
  lookAlikes: number[];
}

/**
 * Three scores a pair: its cosine standardised against the whole cohort; the same against the other side's
 * look-alikes, which takes out a shared topic or genre; and how alike the two sides rank the cohort.
 */
function scoreIn(space: StyleSpace, cohort: ReferencePassage[], pairs: Pair[]): number[][] {
  const damping = new Damping(space, cohort);
  const sides = [...new Set(pairs.flatMap(({ known, questioned }) => [known, questioned]))];
  const points = sides.map((side) => space.pointOf(side));
  const standings = new Map(
    space.products(points).map((cosines, i) => [sides[i], standingOf(points[i], cosines, damping)]),
  );

  return pairs.map(({ known, questioned }) => {
    const [a, b] = [standings.get(known)!, standings.get(questioned)!];
    const cosine = damped(dot(a.point, b.point), a.shadow, b.shadow);
    const overall = (cosine - a.mean) / a.deviation + (cosine - b.mean) / b.deviation;
    const expected =
      mean(b.lookAlikes.map((i) => a.profile[i])) + mean(a.lookAlikes.map((i) => b.profile[i]));
    const scores = [overall / 2, (overall - expected) / 2, dot(a.profile, b.profile) / cohort.length];
    return scores.map((score) => Math.asinh(score / KNEE));
  });
}

function standingOf(point: Float32Array, undamped: Float32Array, damping: Damping): Standing {
  const shadow = damping.shadowOf(undamped);
  const cosines = undamped.map((cosine, i) => damped(cosine, shadow, damping.shadows[i]));
  const centre = mean(cosines);
  const deviation = Math.sqrt(sum(cosines.map((cosine) => (cosine - centre) ** 2)) / cosines.length) || 1;
  const least = kthLargest(cosines.slice(), Math.ceil(NEAREST_SHARE * cosines.length));
  return {
    point,
    shadow,
    mean: centre,
    deviation,
    profile: cosines.map((cosine) => (cosine - centre) / deviation),
    lookAlikes: range(cosines.length).filter((i) => cosines[i] >= least),
  };
}

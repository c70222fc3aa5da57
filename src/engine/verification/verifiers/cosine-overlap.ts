import { NgramTable, commonest } from '../../likeness/ngram-table.ts';
import { asCharacters } from '../../likeness/views.ts';
import { concatenate, dot, range, sum } from '../../numeric/arrays.ts';
import { fitRising, standardiserOf } from '../calibration.ts';
import { trigramSimilarities } from '../trigram-similarity.ts';
import type { ScoredPair, Verifier } from '../verifier.ts';

const COSINES_TRIED = 200;
/** A threshold that is met exactly is reached. */
const HAIR = 1e-9;

/** Jayapal and Goswami (PAN 2013): one author, if both similarities reach their thresholds. */
export const cosineOverlap: Verifier = {
  isPublished: true,

  prepare: (lexicon) => ({
    score: (_, pairs) => trigramSimilarities(lexicon, pairs),
    explain(_, pair) {
      const pooled = { known: [concatenate(pair.known)], questioned: [concatenate(pair.questioned)] };
      const choice = { orders: [3, 3] as [number, number], select: commonest(Infinity, 1) };
      const table = new NgramTable(asCharacters(lexicon), [...pooled.known, ...pooled.questioned], choice);
      const [x, y] = [table.totals(pooled.known), table.totals(pooled.questioned)];
      const lengths = Math.sqrt(dot(x, x) * dot(y, y));
      return table.weighMost(
        x.map((count, i) => (count * y[i]) / lengths),
        pooled,
      );
    },
  }),

  // The paper gives only yes or no. The margin by which the worse score passes orders those answers.
  fit(all, { fit, cosine, overlap }) {
    const originals = all.filter(({ recombined }) => !recombined);
    const pairs = new Set(originals.map(({ same }) => same)).size > 1 ? originals : all;
    const thresholds = fit ? bestThresholds(pairs) : [cosine, overlap];
    const standardise = standardiserOf(pairs);
    const bars = standardise(thresholds);
    const marginOf = (scores: number[]): number =>
      HAIR + Math.min(...standardise(scores).map((score, i) => score - bars[i]));
    return { thresholds, logRatio: fitRising(pairs, marginOf, false) };
  },
};

/** The thresholds, each midway between two pairs, with the best class-balanced accuracy; of equals, the strictest cosine. */
function bestThresholds(pairs: ScoredPair[]): number[] {
  const same = sum(pairs.map((pair) => Number(pair.same)));
  const cosines = pairs.map(({ scores }) => scores[0]).sort((a, b) => a - b);
  const byOverlap = pairs.toSorted((a, b) => b.scores[1] - a.scores[1]);
  const lowest = byOverlap.at(-1)!.scores[1];
  const stride = Math.ceil(pairs.length / COSINES_TRIED);
  let best = { gain: -Infinity, thresholds: [0, 0] };
  for (const step of range(Math.ceil(pairs.length / stride))) {
    const cosine = (cosines[step * stride] + cosines[Math.max(0, step * stride - 1)]) / 2;
    const passing = byOverlap.filter(({ scores }) => scores[0] >= cosine);
    let gain = 0;
    passing.forEach((pair, i) => {
      gain += pair.same ? pairs.length - same : -same;
      const [overlap, next] = [pair.scores[1], passing[i + 1]?.scores[1]];
      const wins = gain > best.gain || (gain === best.gain && cosine > best.thresholds[0]);
      if (wins && next !== overlap) best = { gain, thresholds: [cosine, (overlap + (next ?? lowest)) / 2] };
    });
  }
  return best.thresholds;
}

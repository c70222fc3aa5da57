import { sizeOf } from '../../corpus/training-set.ts';
import { placesOf, topFeatures } from '../../features/select-features.ts';
import {
  addScaled,
  dot,
  mean,
  meanRow,
  spreadSample,
  totalLength,
  weightedSum,
} from '../../numeric/arrays.ts';
import { topEigenpairs } from '../../numeric/eigen.ts';
import { cutShards } from '../../numeric/shards.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { fromCounts, type Estimator, type Learner, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

/** More samples move neither an author's centroid nor the directions. */
const SAMPLES_OF_AUTHOR = 48;
const SAMPLES_FOR_DIRECTIONS = 300;
/** Directions of nearly equal variance need not be told apart. */
const LANCZOS_STEPS = 10;

/** A text is the roots of its rates of the `terms`, less their `means` over the authors. */
export interface DriftModel {
  terms: Int32Array;
  means: Float64Array;
  /** Orthonormal. */
  directions: Float64Array[];
  authors: DriftedAuthor[];
}

/** Scores a text by `(offset - 2 place · text's place) / (square + text's squared length)`. */
interface DriftedAuthor {
  /** The centroid, along each direction. */
  place: number[];
  offset: number;
  square: number;
}

/**
 * Any author's pages drift in a few ways, such as from narration to dialogue, and every other part takes a text that
 * has drifted towards an author for theirs. As in nuisance attribute projection (Solomonoff et al. 2005), those ways are
 * the principal directions within authors. Each author loses so much of their likeness to a text as lies along them.
 */
export const driftModel: Estimator<DriftModel> = {
  id: 'drift',
  scale: 'similarity',
  effort: 0.1,
  ...fromCounts(learn),
  scorer,
};

function learn(counted: CountedSet): Learner<DriftModel> {
  const { lexicon, passages } = counted;
  const runs = counted.byAuthor.map((own) => {
    const count = Math.round(sizeOf(own.map((row) => passages[row])) / TUNING.drift.sampleTokens);
    return spreadSample(
      cutShards(own, () => 1, Math.max(1, count)),
      SAMPLES_OF_AUTHOR,
    );
  });
  const termsOf = (rows: number[]): Int32Array[] =>
    rows.map((row) => lexicon.lowerCase.all(passages[row].tokens));
  const texts = runs.map((own) => own.map(termsOf));
  const uses = countAll(texts.flat(2), lexicon.lowerCase.vocabulary.size);
  const terms = topFeatures(uses, TUNING.drift.terms);
  const columnOf = placesOf(terms, uses.length);
  const samples = texts.map((own) => own.map((sample) => rootsOf(sample, columnOf, terms.length)));

  return (fold) => {
    const read = samples.map((own, author) =>
      own.filter((_, i) => runs[author][i].every((row) => fold[row])),
    );
    const model = { terms, ...fitDrift(read, terms.length) };
    return { scorer: () => scorer(model, lexicon), parameters: () => model };
  };
}

/** In a fold an author may have no sample, and then lies at the means. */
function fitDrift(byAuthor: Float64Array[][], width: number): Omit<DriftModel, 'terms'> {
  const centroids = byAuthor.map((own) => own.length > 0 && meanRow(own, width));
  const means = meanRow(
    centroids.filter((centroid) => !!centroid),
    width,
  );
  const residuals = spreadSample(
    byAuthor.flatMap((own, author) => own.map((sample) => ({ sample, author }))),
    SAMPLES_FOR_DIRECTIONS,
  ).map(({ sample, author }) => difference(sample, centroids[author] || means));
  const directions = principalDirections(residuals, width);
  const { floor, asDistance } = TUNING.drift;
  const authors = centroids.map((centroid) => {
    const centred = difference(centroid || means, means);
    const place = directions.map((direction) => dot(direction, centred));
    return { place, offset: asDistance * dot(place, place), square: floor + dot(centred, centred) };
  });
  return { means, directions, authors };
}

/** Through the Gram matrix, so that the order in which a lexicon numbers its terms leaves no trace. */
function principalDirections(rows: Float64Array[], width: number): Float64Array[] {
  if (rows.length === 0) return [];
  const timesGram = (weights: Float64Array): Float64Array => {
    const mixed = weightedSum(rows, (i) => weights[i], width);
    return weights.map((_, i) => dot(rows[i], mixed));
  };
  return topEigenpairs(rows.length, TUNING.drift.directions, timesGram, LANCZOS_STEPS)
    .filter(({ value }) => value > 1e-9)
    .map(({ value, vector }) => weightedSum(rows, (i) => vector[i] / Math.sqrt(value), width));
}

function scorer({ terms, means, directions, authors }: DriftModel, { lowerCase }: Lexicon): Scorer {
  const columnOf = placesOf(terms, lowerCase.vocabulary.size);

  function read(tokens: Tokens): { roots: Float64Array; square: number; scores: Float64Array } {
    const roots = rootsOf([lowerCase.all(tokens)], columnOf, terms.length);
    const centred = difference(roots, means);
    const [place, square] = [directions.map((direction) => dot(direction, centred)), dot(centred, centred)];
    const scores = new Float64Array(authors.length);
    authors.forEach(
      (own, i) => (scores[i] = (own.offset - 2 * dot(own.place, place)) / (own.square + square)),
    );
    return { roots, square, scores };
  }

  return {
    score: (tokens) => read(tokens).scores,
    explain(tokens, first, second) {
      const { roots, square, scores } = read(tokens);
      const slopesOf = (own: DriftedAuthor): Float64Array =>
        weightedSum(directions, (i) => (-2 * own.place[i]) / (own.square + square), terms.length);
      const slopes = difference(slopesOf(authors[first]), slopesOf(authors[second]));
      const leads = Float64Array.from(lowerCase.all(tokens), (term) =>
        columnOf[term] >= 0 ? slopes[columnOf[term]] / roots[columnOf[term]] / tokens.length : 0,
      );
      // The means stand for what the text lacks too, which belongs to all its tokens alike.
      const ofEach = (scores[first] - scores[second]) / tokens.length - mean(leads);
      return leads.map((lead) => lead + ofEach);
    },
  };
}

function countAll(texts: Int32Array[], size: number): Float64Array {
  const uses = new Float64Array(size);
  for (const terms of texts) for (let i = 0; i < terms.length; i++) uses[terms[i]]++;
  return uses;
}

function rootsOf(texts: Int32Array[], columnOf: Int32Array, width: number): Float64Array {
  const roots = new Float64Array(width);
  for (const terms of texts)
    for (let i = 0; i < terms.length; i++)
      if (terms[i] < columnOf.length && columnOf[terms[i]] >= 0) roots[columnOf[terms[i]]]++;
  const total = totalLength(texts) || 1;
  for (let i = 0; i < width; i++) roots[i] = Math.sqrt(roots[i] / total);
  return roots;
}

function difference(a: Float64Array, b: Float64Array): Float64Array {
  const gap = a.slice();
  addScaled(gap, -1, b);
  return gap;
}

import { countEach, mean, range, sum } from '../numeric/arrays.ts';

const MOST_STEPS = 30;
const SETTLED = 1e-3;
/** An author this unlikely adds nothing to the curvature. */
const NEGLIGIBLE = 1e-4;
/** Passages of one work are alike, so a work counts for at most this many independent trials. */
const TRIALS_PER_WORK = 10;

/** A trial, with what each of one or more learners made of it. */
export interface Example {
  author: number;
  work: number;
  /** For each learner, a number an author. */
  evidence: Float64Array[];
}

export interface Logistic {
  weights: number[];
  offsets: number[];
}

export interface Prior {
  /** Where the weights start, and what they are drawn back to. */
  weights: number[];
  /** How far each weight, and each author's offset, is expected to stray: standard deviations. */
  weightSpreads: number[];
  offsetSpread: number;
  /** The index of a weight that may be negative. */
  signed?: number;
}

/**
 * Multinomial logistic regression by Newton's method: a weight of at least zero for each learner, and an
 * offset for each author. Authors count equally, and those in no example are left out of the contest.
 */
export function fitLogistic(examples: Example[], prior: Prior): Logistic {
  const problem = pose(examples);
  const offsets = Array.from(examples[0].evidence[0], () => 0);
  let fit = { weights: prior.weights, offsets: problem.authors.map(() => 0) };
  let here = measure(problem, prior, fit);
  for (let step = 0; step < MOST_STEPS; step++) {
    const { weights: from, offsets: fromOffsets } = fit;
    const { loss, weightSteps, offsetSteps } = here;
    for (let size = 1; size > 0.01 && here.loss >= loss; size /= 3) {
      const next = {
        weights: from.map((weight, i) =>
          Math.max(i === prior.signed ? -Infinity : 0, weight - size * weightSteps[i]),
        ),
        offsets: fromOffsets.map((offset, i) => offset - size * offsetSteps[i]),
      };
      const there = measure(problem, prior, next);
      if (there.loss < loss) [fit, here] = [next, there];
    }
    if (loss - here.loss < SETTLED) break;
  }
  problem.authors.forEach((author, i) => (offsets[author] = fit.offsets[i]));
  return { weights: fit.weights, offsets };
}

/** The standard deviation of a learner's evidence between the authors of an example, less what an author always gets. */
export function spreadOf(examples: Example[], learner: number): number {
  const { values, authors } = pose(
    examples.map((example) => ({ ...example, evidence: [example.evidence[learner]] })),
  );
  const always = new Float64Array(authors.length);
  values.forEach((value, i) => (always[i % always.length] += value / examples.length));
  const spread = Math.sqrt(mean(values.map((value, i) => (value - always[i % always.length]) ** 2)));
  return spread > 1e-9 ? spread : 1;
}

interface Problem {
  authors: number[];
  learners: number;
  /** By example, then author, then learner; centred over the authors. */
  values: Float64Array;
  labels: number[];
  shares: number[];
  /** How many independent trials the examples are worth. */
  worth: number;
}

function pose(examples: Example[]): Problem {
  const counts = countEach(examples.map(({ author }) => author));
  const authors = [...counts.keys()];
  const learners = examples[0].evidence.length;
  const values = new Float64Array(examples.length * authors.length * learners);
  examples.forEach(({ evidence }, i) =>
    evidence.forEach((scores, learner) => {
      let total = 0;
      for (const author of authors) total += scores[author];
      for (let j = 0, at = i * authors.length * learners + learner; j < authors.length; j++, at += learners) {
        values[at] = scores[authors[j]] - total / authors.length;
      }
    }),
  );
  return {
    authors,
    learners,
    values,
    labels: examples.map(({ author }) => authors.indexOf(author)),
    shares: examples.map(({ author }) => 1 / (counts.get(author)! * authors.length)),
    worth: Math.min(examples.length, TRIALS_PER_WORK * new Set(examples.map(({ work }) => work)).size),
  };
}

/** The loss, and the Newton step from here. The offsets' step ignores their ties to the rest. */
function measure(
  problem: Problem,
  prior: Prior,
  { weights, offsets }: Logistic,
): { loss: number; weightSteps: number[]; offsetSteps: number[] } {
  const { values, learners, labels, shares, worth } = problem;
  const authors = offsets.length;
  // As Platt (1999): no finite run of right answers proves certainty.
  const doubt = 1 / (worth + 2) / authors;
  const pulls = prior.weightSpreads.map((spread) => 1 / (worth * spread ** 2));
  const offsetPull = prior.offsetSpread > 0 ? 1 / (worth * prior.offsetSpread ** 2) : 0;
  const gradient = Float64Array.from(weights, (weight, i) => pulls[i] * (weight - prior.weights[i]));
  const curvature = range(learners).map((i) =>
    Float64Array.from(weights, (_, j) => (i === j ? pulls[i] + 1e-9 : 0)),
  );
  const offsetGradient = Float64Array.from(offsets, (offset) => offsetPull * offset);
  const offsetCurvature = new Float64Array(authors).fill(offsetPull);
  let loss =
    sum(weights.map((weight, i) => pulls[i] * (weight - prior.weights[i]) ** 2)) / 2 +
    (offsetPull * sum(offsets.map((offset) => offset ** 2))) / 2;

  const odds = new Float64Array(authors);
  const expected = new Float64Array(learners);
  for (let example = 0; example < labels.length; example++) {
    const first = example * authors * learners;
    const share = shares[example];
    let top = -Infinity;
    for (let author = 0, at = first; author < authors; author++) {
      let logit = offsets[author];
      for (let i = 0; i < learners; i++) logit += weights[i] * values[at++];
      top = Math.max(top, (odds[author] = logit));
    }
    loss += share * (top - (1 - authors * doubt) * odds[labels[example]] - doubt * sum(odds));
    for (let author = 0; author < authors; author++) odds[author] = Math.exp(odds[author] - top);
    const total = sum(odds);
    loss += share * Math.log(total);

    expected.fill(0);
    for (let author = 0, at = first; author < authors; author++, at += learners) {
      const probability = odds[author] / total;
      const error = probability - doubt - (author === labels[example] ? 1 - authors * doubt : 0);
      offsetGradient[author] += share * error;
      offsetCurvature[author] += share * probability * (1 - probability);
      for (let i = 0; i < learners; i++) {
        gradient[i] += share * error * values[at + i];
        if (probability < NEGLIGIBLE) continue;
        expected[i] += probability * values[at + i];
        for (let j = 0; j < learners; j++)
          curvature[i][j] += share * probability * values[at + i] * values[at + j];
      }
    }
    for (let i = 0; i < learners; i++)
      for (let j = 0; j < learners; j++) curvature[i][j] -= share * expected[i] * expected[j];
  }
  const isFree = weights.map((weight, i) => i === prior.signed || weight > 0 || gradient[i] < 0);
  return {
    loss,
    weightSteps: solveFree(curvature, gradient, isFree),
    offsetSteps: offsets.map((_, author) =>
      offsetPull > 0 ? offsetGradient[author] / offsetCurvature[author] : 0,
    ),
  };
}

/** Solves the positive definite system for the free unknowns, by Gauss-Jordan; the others are 0. */
function solveFree(matrix: Float64Array[], target: Float64Array, isFree: boolean[]): number[] {
  const free = range(target.length).filter((i) => isFree[i]);
  for (const pivot of free) {
    for (const row of free.filter((i) => i !== pivot)) {
      const ratio = matrix[row][pivot] / matrix[pivot][pivot];
      for (const column of free) matrix[row][column] -= ratio * matrix[pivot][column];
      target[row] -= ratio * target[pivot];
    }
  }
  return isFree.map((isSolved, i) => (isSolved ? target[i] / matrix[i][i] : 0));
}

/** The one factor on a single learner's evidence that fits best. It is never 0, which would lose the ranking. */
export function fitSharpness(examples: Example[], guess?: number): number {
  const unit = 1 / spreadOf(examples, 0);
  const { weights } = fitLogistic(examples, {
    weights: [guess ?? unit],
    weightSpreads: [10 * unit],
    offsetSpread: 0,
  });
  return Math.max(weights[0], unit / 1000);
}

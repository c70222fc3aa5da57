import { argmax, quantile } from '../numeric/arrays.ts';
import { softmax } from '../numeric/softmax.ts';

const LEAST_ACCEPT = 0.92;
const MOST_ACCEPT = 0.999;
/** Above the nine in ten that the verdict promises, since new books are harder than held-out ones. */
const PRECISION = 0.94;
/** The share of simulated outsiders that may be named. About three times as many real ones then are. */
const OUTSIDERS_NAMED = 0.03;
/** The share of real candidates that may be turned away. */
const CANDIDATES_REFUSED = 0.02;
/** With fewer authors, leaving one out leaves too few to tell how a leader stands among them. */
const FEWEST_FOR_OUTSIDERS = 5;

export interface Thresholds {
  /** The least probability at which the leader is named with confidence. */
  accept: number;
  /** The least `leadOf` a text that is like some candidate. */
  reject: number;
}

export interface LabelledLogits {
  author: number;
  logits: Float64Array;
}

/** An outsider is simulated by striking the true author from the answer. */
export function fitThresholds(answers: LabelledLogits[]): Thresholds {
  const claims = answers.map(({ author, logits }) => ({
    probability: topProbability(logits),
    isRight: argmax(logits) === author,
  }));
  const precise = leastPrecise(claims);
  if (new Set(answers.map(({ author }) => author)).size < FEWEST_FOR_OUTSIDERS)
    return { accept: precise, reject: 0 };

  const outsiders = answers.map(({ author, logits }) => logits.filter((_, other) => other !== author));
  return {
    accept: Math.min(
      MOST_ACCEPT,
      Math.max(precise, quantile(outsiders.map(topProbability), 1 - OUTSIDERS_NAMED)),
    ),
    // Turning a text away is fair only where outsiders are far more often this low than candidates are.
    reject:
      answers.filter((_, i) => claims[i].isRight).length < 0.6 * answers.length
        ? 0
        : quantile(
            answers.map(({ logits }) => leadOf(logits)),
            CANDIDATES_REFUSED,
          ),
  };
}

/** How far the leader stands above the middle of the field. */
export function leadOf(logits: Float64Array): number {
  const sorted = logits.toSorted();
  return sorted[sorted.length - 1] - sorted[(sorted.length - 1) >> 1];
}

function topProbability(logits: Float64Array): number {
  return softmax(logits)[argmax(logits)];
}

/** The lowest threshold from LEAST_ACCEPT up above which the claims were right often enough. */
function leastPrecise(claims: { probability: number; isRight: boolean }[]): number {
  const named = claims
    .filter(({ probability }) => probability >= LEAST_ACCEPT)
    .sort((a, b) => a.probability - b.probability);
  let right = named.filter(({ isRight }) => isRight).length;
  let dropped = 0;
  while (right < PRECISION * (named.length - dropped)) right -= Number(named[dropped++].isRight);
  return dropped === 0 ? LEAST_ACCEPT : Math.min(MOST_ACCEPT, named[dropped]?.probability ?? MOST_ACCEPT);
}

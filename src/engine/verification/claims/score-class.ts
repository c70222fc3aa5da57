import { Likeness } from '../../likeness/likeness.ts';
import { strataOf, type Square } from '../../likeness/square.ts';
import { LIKENESS } from '../../likeness/tuning.ts';
import { argmax, groupBy, mean, median, quantile, range, sum } from '../../numeric/arrays.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import { findAssignments } from '../../selection/assignments.ts';
import type { PreparedClass } from './prepare-class.ts';

/** What the logistic regression for a claim reads. All vanish with the strength, and with them the ratio's logarithm. */
export const CLAIM_TERMS = [
  'scoreByStrength',
  'scoreBySquare',
  'strength',
  'square',
  'floor',
  'scoreByFloor',
] as const;

/** One text against every student. */
export interface Scored {
  /** Its index in the likeness. */
  text: number;
  /** Who it is filed under, or -1. */
  student: number;
  /** By student: a standard score, about 0 for a stranger. NaN for one who has no other work. */
  scores: Float32Array;
  /** The score that a student is expected to reach if they wrote it. */
  strengthFor(student: number): number;
  /** Above 0 if even the weaker of this class's earlier works score well with their own writers. */
  floor: number;
}

export interface ScoredClass {
  likeness: Likeness;
  /** By student, their earlier texts in the likeness. */
  earlier: number[][];
  /** By the index of a claim that could be compared. */
  claims: Map<number, Scored>;
  /** Each earlier work, as if it were new. */
  swaps: Scored[];
  /** The usual score of a student's own text, among the new ones and among the swaps. */
  strengths: { claims: number; swaps: number | null };
}

/** A row's or a column's mean and variance are shrunk towards those of all, as if by so many more cosines. */
const SHRINKAGE = { mean: 3, variance: 10 };
/** In the strength of the new texts, that of the swaps counts as so many of them. */
const SWAPS_WORTH = 4;
/** The share of the swaps that lie under the floor, and the floor of a usual class. */
const FLOOR = { share: 0.15, usual: 0.5 };
const FEWEST_SWAPPED = 3;
/** Past this strength a class's own scores spread as fast as they rise, so a low one says no more. */
const SATURATION = 2.5;

/** Scores the new texts and the swaps, with each assignment's mean taken out. */
export function scoreClass({ lexicon, students, claims, order }: PreparedClass, run: Run): ScoredClass {
  const compared = order.filter((claim) => claims[claim].isComparable);
  const likeness = new Likeness(lexicon, [
    ...compared.map((claim) => claims[claim].tokens),
    ...students.flatMap(({ works }) => works),
  ]);
  const owners = [
    ...compared.map((claim) => claims[claim].student),
    ...students.flatMap(({ works }, i) => works.map(() => i)),
  ];
  let next = compared.length;
  const earlier = students.map(({ works }) => works.map(() => next++));
  const byClaimant = [...groupBy(compared.keys(), (text) => claims[compared[text]].author ?? text).values()];

  const wording = likeness.compare(undefined, stageOf(run, 0, 0.1).progress, ['content']).cosines;
  const [ofClaims, ofEarlier] = [byClaimant, earlier].map((byWriter) => findAssignments(wording, byWriter));
  const assignmentOf = owners.map(() => 0);
  [...ofClaims, ...ofEarlier].forEach((texts, assignment) =>
    texts.forEach((text) => (assignmentOf[text] = assignment)),
  );
  const { cosines } = likeness.compare(strataOf(assignmentOf), stageOf(run, 0.1, 1).progress);

  const roundOf = (texts: number[]): Round => {
    const held = new Set(texts);
    const known = earlier.map((own) => own.filter((text) => !held.has(text)));
    const rows = standardScores(cosines, texts, owners, known);
    const own = rows.map((row, i) => ownScoreOf(row, owners[texts[i]])).filter(Number.isFinite);
    return { texts, known, rows, own };
  };
  const swapped = ofEarlier
    .map(roundOf)
    .filter(
      ({ own, known }) =>
        own.length >= FEWEST_SWAPPED && known.filter(({ length }) => length > 0).length >= FEWEST_SWAPPED,
    );
  const swapScores = swapped.flatMap(({ own }) => own);
  const ofSwaps = swapped.length > 0 ? median(swapScores) : null;
  const floor = swapped.length > 0 ? Math.tanh(quantile(swapScores, FLOOR.share) / 2) - FLOOR.usual : 0;
  const withStrength = ({ texts, known, rows }: Round, strength: number): Scored[] => {
    const knownWords = known.map((own) => sum(own.map((text) => likeness.words[text])));
    const usual = [median(texts.map((text) => likeness.words[text])), median(knownWords.filter(Boolean))];
    // A score grows as the root of each side's length. A side longer than is usual gets no credit for it.
    return texts.map((text, i) => ({
      text,
      student: owners[text],
      scores: rows[i],
      floor,
      strengthFor: (student) =>
        Math.max(0, strength) *
        Math.sqrt(Math.min(1, likeness.words[text] / usual[0]) * Math.min(1, knownWords[student] / usual[1])),
    }));
  };

  const asked = roundOf(range(compared.length));
  const ofNew = median(asked.own);
  const strength =
    (asked.own.length * ofNew + SWAPS_WORTH * (ofSwaps ?? ofNew / 2)) / (asked.own.length + SWAPS_WORTH);
  return {
    likeness,
    earlier,
    claims: new Map(withStrength(asked, strength).map((scored, i) => [compared[i], scored])),
    swaps: swapped
      .flatMap((round) => withStrength(round, ofSwaps!))
      .filter(({ scores, student }) => !Number.isNaN(scores[student])),
    strengths: { claims: ofNew, swaps: ofSwaps },
  };
}

export function claimTerms({ scores, strengthFor, floor }: Scored, student: number): number[] {
  const [score, strength] = [
    2 * Math.asinh(scores[student] / 2),
    Math.tanh(strengthFor(student) / SATURATION),
  ];
  return [
    score * strength,
    score * strength ** 2,
    strength,
    strength ** 2,
    floor * strength,
    score * floor * strength,
  ];
}

/** The natural logarithm of the likelihood ratio that this student wrote it, before any cap. */
export function logRatioOf(scored: Scored, student: number): number {
  return sum(claimTerms(scored, student).map((term, i) => term * LIKENESS.claims[CLAIM_TERMS[i]]));
}

/** The student who stands out as nearest to a text, unless that is its claimant. Otherwise -1. */
export function closestOther(scores: Float32Array, claimant: number): number {
  const { student, lead } = leaderOf(scores);
  return student !== claimant && lead > LIKENESS.standsOut ? student : -1;
}

export function leaderOf(scores: Float32Array): { student: number; lead: number } {
  const known = scores.map((score) => (Number.isNaN(score) ? -Infinity : score));
  const student = argmax(known);
  known[student] = -Infinity;
  return { student, lead: scores[student] - known[argmax(known)] };
}

/** Some texts against the rest of the earlier work. `own` has what their writers scored, as far as that can be told. */
interface Round {
  texts: number[];
  known: number[][];
  rows: Float32Array[];
  own: number[];
}

/** A text that plainly is another student's still shows how well writers can be told apart. */
function ownScoreOf(scores: Float32Array, claimant: number): number {
  const other = closestOther(scores, claimant);
  return scores[other >= 0 ? other : claimant];
}

/** Each text's mean cosine with each student's work, standardised along its row and its column (S-norm). */
function standardScores(
  cosines: Square,
  texts: number[],
  owners: number[],
  known: number[][],
): Float32Array[] {
  const rows = texts.map((text) =>
    Float32Array.from(known, (own) => sum(own.map((other) => cosines[text][other])) / Math.sqrt(own.length)),
  );
  const strangersOf = (i: number): Float32Array =>
    rows[i].filter((cosine, student) => student !== owners[texts[i]] && !Number.isNaN(cosine));
  const variance = mean(rows.map((_, i) => mean(strangersOf(i).map((cosine) => cosine * cosine)))) || 1;
  // A cosine is no part of its own yardstick, or a classmate's text could never stand far out.
  const standardiserOf = (values: ArrayLike<number>): ((cosine: number, isAmong: boolean) => number) => {
    const [total, squares] = [sum(values), sum(Float64Array.from(values, (value) => value * value))];
    return (cosine, isAmong) => {
      const own = isAmong ? cosine : 0;
      const count = values.length - Number(isAmong);
      const centre = (total - own) / (count + SHRINKAGE.mean);
      const spread = squares - own * own - centre * (2 * (total - own) - count * centre);
      return (
        (cosine - centre) / Math.sqrt((spread + SHRINKAGE.variance * variance) / (count + SHRINKAGE.variance))
      );
    };
  };
  const inColumns = known.map((_, student) =>
    standardiserOf(rows.filter((__, i) => owners[texts[i]] !== student).map((row) => row[student])),
  );
  return rows.map((row, i) => {
    const inRow = standardiserOf(strangersOf(i));
    return row.map((cosine, student) => {
      const isStranger = student !== owners[texts[i]];
      return (inRow(cosine, isStranger) + inColumns[student](cosine, isStranger)) / 2;
    });
  });
}

// How a writer joins clauses: with which marks, and which word after each (", and", ". The"). No subject changes these.
import { placesOf, topFeatures } from '../../features/select-features.ts';
import { boundOf } from '../../numeric/sparse-rows.ts';
import { gather, range, sum, totalLength } from '../../numeric/arrays.ts';
import { PUNCTUATION, type Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

export interface ClauseHabits {
  /** Of a ClauseCounter: first so many `marks`, then the openers. */
  keys: Int32Array;
  marks: number;
  /** By key: its rate among all authors, and the variance of its relative rate between one author's works. */
  usualRates: number[];
  drifts: number[];
  /** A row for each author: the uses of each key, then all their tokens. */
  uses: Float32Array;
}

/** The logarithm of a mean squared standard score: about 0 for an author's usual text, and more for an odd one. */
export interface Oddness {
  oddMarks: number;
  oddOpeners: number;
}

export const USUAL_CLAUSES: Oddness = { oddMarks: 0, oddOpeners: 0 };

/** The uses of each key in some text, then its tokens. */
type Uses = ArrayLike<number>;

/** Counts marks, and pairs of a mark and a word, among some common terms. */
export class ClauseCounter {
  /** By key: a mark's place among the terms or, for an opener, (that + 1) × the terms + the word's place. */
  readonly tally: Float64Array;
  private readonly placeOfTerm: Int32Array;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly terms: Int32Array,
  ) {
    this.tally = new Float64Array(keysAmong(terms));
    this.placeOfTerm = placesOf(terms, boundOf(terms));
  }

  usesIn(tokens: Tokens, keys: Int32Array): number[] {
    for (const key of keys) this.tally[key] = 0;
    this.add(tokens, 1);
    return [...gather(this.tally, keys), tokens.length];
  }

  add(tokens: Tokens, amount: number): void {
    const { tally, placeOfTerm, terms } = this;
    const { kinds, lowerCase } = this.lexicon;
    const { ofForm } = lowerCase;
    for (let i = 0, mark = -1; i < tokens.length; i++) {
      const form = formOf(tokens[i]);
      const isMark = kinds[form] === PUNCTUATION;
      if (!isMark && mark < 0) continue;
      const place = ofForm[form] < placeOfTerm.length ? placeOfTerm[ofForm[form]] : -1;
      if (place >= 0) tally[isMark ? place : (mark + 1) * terms.length + place] += amount;
      mark = isMark ? place : -1;
    }
  }
}

export function keysAmong({ length }: Int32Array): number {
  return (length + 1) * length;
}

/** `terms` are in lower case. Each run of an author's works is compared with the rest. */
export function fitClauseHabits(lexicon: Lexicon, terms: Int32Array, runsByAuthor: Tokens[][]): ClauseHabits {
  const counter = new ClauseCounter(lexicon, terms);
  for (const runs of runsByAuthor)
    for (const run of runs) counter.add(run, 1 / totalLength(runs) / runsByAuthor.length);
  const rates = counter.tally.map((rate) => (rate > TUNING.clauses.leastRate ? rate : 0));
  const marks = topFeatures(rates.subarray(0, terms.length), TUNING.clauses.marks);
  const keys = Int32Array.of(
    ...marks,
    ...topFeatures(rates.fill(0, 0, terms.length), TUNING.clauses.openers),
  );
  const usualRates = Array.from(gather(counter.tally, keys));

  const uses = new Float32Array(runsByAuthor.length * (keys.length + 1));
  const [excesses, weights] = range(2).map(() => new Float64Array(keys.length));
  runsByAuthor.forEach((runs, author) => {
    const whole = rowOf(uses, keys, author);
    const parts = runs.map((run) => counter.usesIn(run, keys));
    for (const part of parts) part.forEach((count, i) => (whole[i] += count));
    for (const part of parts.length > 1 ? parts : []) {
      const rest = whole.map((count, i) => count - part[i]);
      usualRates.forEach((usual, i) => {
        const { square, chance } = differenceOf(part, rest, i, usual);
        const weight = 1 / (chance + TUNING.clauses.usualDrift) ** 2;
        excesses[i] += weight * (square - chance);
        weights[i] += weight;
      });
    }
  });
  return { keys, marks: marks.length, usualRates, drifts: driftsOf(excesses, weights), uses };
}

export function oddnessOf(
  text: Uses,
  { keys, marks, usualRates, drifts, uses }: ClauseHabits,
  author: number,
): Oddness {
  const known = rowOf(uses, keys, author);
  const squares = usualRates.map((usual, i) => {
    const { square, chance } = differenceOf(text, known, i, usual);
    return square / (chance + drifts[i]);
  });
  const [oddMarks, oddOpeners] = [squares.slice(0, marks), squares.slice(marks)].map((own) =>
    Math.log((sum(own) + 1) / (own.length + 1)),
  );
  return { oddMarks, oddOpeners };
}

/** The squared relative difference of two rates, and what Poisson sampling alone would make it. */
function differenceOf(a: Uses, b: Uses, key: number, usualRate: number): { square: number; chance: number } {
  const [ofA, ofB] = [Math.max(1, a[a.length - 1]), Math.max(1, b[b.length - 1])];
  const rate = (a[key] + b[key]) / (ofA + ofB) + TUNING.clauses.smoothing * usualRate;
  return { square: ((a[key] / ofA - b[key] / ofB) / rate) ** 2, chance: (1 / ofA + 1 / ofB) / rate };
}

/** By the method of moments, each shrunk to that of all the keys. */
function driftsOf(excesses: Float64Array, weights: Float64Array): number[] {
  const { leastDrift, priorWeight, leastShare } = TUNING.clauses;
  const pooled = Math.max(leastDrift, sum(excesses) / (sum(weights) || 1));
  return Array.from(excesses, (excess, i) =>
    Math.max(leastShare * pooled, (excess + priorWeight * pooled) / (weights[i] + priorWeight)),
  );
}

function rowOf(uses: Float32Array, { length }: Int32Array, author: number): Float32Array {
  return uses.subarray(author * (length + 1), (author + 1) * (length + 1));
}

import { noiseOf, partition, type BlockRange } from '../attribution/timeline/change-points.ts';
import { mean, range, sum } from '../numeric/arrays.ts';
import type { Alikeness } from './likeness.ts';
import { momentsOf, squareOf, type Square } from './square.ts';
import { LIKENESS } from './tuning.ts';

/** The spread of their cosines tells how varied the text is: a collection of stories more than one chapter. */
const SPREAD_VIEWS = ['characters', 'words', 'masked'] as const;
type Spreads = Record<(typeof SPREAD_VIEWS)[number], number>;

/** What the logistic regression for "two hands" reads of a split. */
export const SPLIT_TERMS = [
  'intercept',
  'separation',
  'separationByShare',
  'discrepancy',
  'drift',
  'length',
  'minorLength',
  'oneChange',
  'furtherChanges',
  'separationByLength',
  'discrepancyByLength',
  'speech',
  'dialogue',
  'register',
  ...SPREAD_VIEWS,
] as const;

/** What one writer changes at will, as shares of a block. A split that follows these needs more evidence. */
export interface Voice {
  /** Dialogue or quotation. */
  speech: number;
  /** Bengali's literary register, if the block shows one. */
  sadhu?: number;
}

/** A way to part a text's blocks in two. */
export interface Split {
  /** By block: whether it belongs to the smaller part. */
  isMinor: boolean[];
  /** By block: how much more it is like the smaller part than like the larger. */
  contrast: number[];
  terms: Record<(typeof SPLIT_TERMS)[number], number>;
}

const FEWEST_BLOCKS_A_HAND = 4;
/** Blocks this near each other share a scene, and so are not compared. */
const NEIGHBOURING = 1;
/** Up to this far apart, blocks are alike in a text whose subject drifts. */
const NEAR = 6;
/** In log-likelihood, for each change of hand along a contrast of unit noise. */
const CHANGE_PENALTY = 6;
/** A share of speech that few texts but stories have. */
const SOME_SPEECH = 0.1;
/** Times the root of the number of blocks. More comes of a language whose words seldom recur, and says nothing. */
const MOST_SPREAD = 0.36;
const LEAST_SPREAD_SHARE = 0.4;
/** The term for length is 0 at the first, and grows no more past the longest texts on which it was fitted. */
const [USUAL_WORDS, MOST_WORDS] = [5000, 150_000];

/**
 * The likeliest splits of a text, from the cosines of its blocks and their voices. For each scale of
 * length there is the run of blocks that differs most from the rest, and then all the runs that are like that one.
 */
export function proposeSplits({ cosines, spreads }: Alikeness, voices: Voice[], blockWords: number): Split[] {
  const scores = standardised(cosines);
  const levelled = (name: keyof Spreads): number => spreads[name]! * Math.sqrt(cosines.length);
  const ofViews = Object.fromEntries(
    SPREAD_VIEWS.map((name) => [
      name,
      Math.log(Math.min(Math.max(levelled(name) / MOST_SPREAD, LEAST_SPREAD_SHARE), 1)),
    ]),
  ) as Spreads;
  const describe = (part: boolean[]): Split => describeSplit(scores, part, voices, blockWords, ofViews);
  return strongestRuns(scores).flatMap(({ from, to }) => {
    const run = describe(range(scores.length).map((block) => block >= from && block < to));
    const again = recurrencesOf(run);
    return again ? [run, describe(again)] : [run];
  });
}

/** The log odds of two hands, but for a constant that depends on the text's length. */
export function weighSplit({ terms }: Pick<Split, 'terms'>): number {
  return sum(SPLIT_TERMS.map((term) => LIKENESS.splits[term] * terms[term]));
}

/** Standard scores, with 0 for neighbours. */
function standardised(cosines: Square): Square {
  const { mean: centre, deviation } = momentsOf(cosines, (i, j) => i - j > NEIGHBOURING);
  const scores = squareOf(cosines.length);
  cosines.forEach((row, i) => {
    for (let j = 0; j < row.length; j++)
      if (Math.abs(i - j) > NEIGHBOURING) scores[i][j] = (row[j] - centre) / (deviation || 1);
  });
  return scores;
}

/** A scan by the maximum mean discrepancy (Gretton et al. 2012), in O(n²) from running totals. */
function strongestRuns(scores: Square): BlockRange[] {
  const size = scores.length;
  const rowTotals = scores.map(sum);
  const best: (BlockRange & { strength: number })[] = [];
  // By `from`: the sum over all ordered pairs of the run that ends at `to`, and over all its rows.
  const [inside, rows] = [new Float64Array(size), new Float64Array(size)];
  for (let to = 1; to <= size; to++)
    for (let from = to - 1, added = 0; from >= 0; from--) {
      added += scores[to - 1][from];
      inside[from] += 2 * added;
      rows[from] += rowTotals[to - 1];
      const minor = Math.min(to - from, size - to + from);
      if (minor < FEWEST_BLOCKS_A_HAND) continue;
      const strength = discrepancyOf(inside[from], rows[from] - inside[from], to - from, size);
      const scale = 31 - Math.clz32(minor);
      if (!(best[scale]?.strength >= strength)) best[scale] = { from, to, strength };
    }
  return best.filter(Boolean);
}

/** In standard errors, from the sums of the scores inside a part and across. All the scores sum to 0. */
function discrepancyOf(inside: number, across: number, blocks: number, size: number): number {
  const pairsIn = (count: number): number => (count - NEIGHBOURING) * (count - NEIGHBOURING - 1);
  const inner = pairsIn(blocks);
  const outer = pairsIn(size - blocks);
  const between = blocks * (size - blocks);
  const difference = inside / inner - (inside + 2 * across) / outer - (2 * across) / between;
  return difference / Math.sqrt(2 / inner + 2 / outer + 4 / between);
}

/** The smaller part as the change points of its contrast have it, if that is another. */
function recurrencesOf({ isMinor, contrast }: Split): boolean[] | null {
  const noise = Math.sqrt(noiseOf(contrast));
  const [minor, major] = [true, false].map((side) => mean(contrast.filter((_, i) => isMinor[i] === side)));
  const part = partition([contrast.map((value) => value / noise)], CHANGE_PENALTY).flatMap(({ from, to }) =>
    Array<boolean>(to - from).fill(mean(contrast.slice(from, to)) > (minor + major) / 2),
  );
  const blocks = part.filter(Boolean).length;
  const isNew = part.some((side, i) => side !== isMinor[i]);
  return isNew && Math.min(blocks, part.length - blocks) >= FEWEST_BLOCKS_A_HAND ? part : null;
}

function describeSplit(
  scores: Square,
  part: boolean[],
  voices: Voice[],
  blockWords: number,
  ofViews: Spreads,
): Split {
  const size = scores.length;
  const isFlipped = 2 * part.filter(Boolean).length > size;
  const isMinor = part.map((side) => side !== isFlipped);
  const [minor, major] = [true, false].map((side) => range(size).filter((block) => isMinor[block] === side));
  const [toMinor, toMajor] = [minor, major].map((blocks) => scores.map((row) => sumAt(row, blocks)));
  const contrast = range(size).map((i) => toMinor[i] / minor.length - toMajor[i] / major.length);
  const [inside, across] = [sumAt(toMinor, minor), sumAt(toMajor, minor)];

  const sides = [minor, major].map((blocks) => blocks.map((block) => contrast[block]));
  const discrepancy = Math.asinh(discrepancyOf(inside, across, minor.length, size));
  const length = Math.log(Math.min(size * blockWords, MOST_WORDS) / USUAL_WORDS);
  const changes = isMinor.filter((side, i) => i > 0 && side !== isMinor[i - 1]).length;
  const separation = Math.asinh(separationOf(sides));
  const squaredGapIn = (trait: keyof Voice): number => {
    const [a, b] = [minor, major].map((blocks) => blocks.flatMap((block) => voices[block][trait] ?? []));
    return a.length > 0 && b.length > 0 ? (mean(a) - mean(b)) ** 2 : 0;
  };
  return {
    isMinor,
    contrast,
    terms: {
      intercept: 1,
      separation,
      separationByShare: (separation * minor.length) / size,
      discrepancy,
      drift: driftOf(scores, isMinor),
      length,
      minorLength: Math.log(minor.length / size) + length,
      oneChange: Number(changes === 1),
      furtherChanges: Math.log(Math.max(changes, 2) / 2),
      separationByLength: separation * length,
      discrepancyByLength: discrepancy * length,
      speech: squaredGapIn('speech'),
      // Prose without dialogue moves from subject to subject, and a story does not.
      dialogue: Math.tanh(mean(voices.map(({ speech }) => speech)) / SOME_SPEECH),
      register: squaredGapIn('sadhu'),
      ...ofViews,
    },
  };
}

/** Cohen's d: the gap between two sides' means, in their pooled standard deviation. */
function separationOf(sides: number[][]): number {
  const means = sides.map(mean);
  const squares = sides.flatMap((values, side) => values.map((value) => (value - means[side]) ** 2));
  return (means[0] - means[1]) / Math.sqrt(mean(squares) + 1e-6);
}

/** How much more alike near blocks of one part are than any two of it. */
function driftOf(scores: Square, isMinor: boolean[]): number {
  const upTo = (most: number): number =>
    momentsOf(scores, (i, j) => i - j > NEIGHBOURING && i - j <= most && isMinor[i] === isMinor[j]).mean;
  return upTo(NEAR) - upTo(Infinity);
}

function sumAt(values: ArrayLike<number>, places: number[]): number {
  let total = 0;
  for (let i = 0; i < places.length; i++) total += values[places[i]];
  return total;
}

import { least, pairs } from 'd3-array';
import { argmax, groupBy, mean, range, sum } from '../../numeric/arrays.ts';
import type { Block, HeldOutLeads } from './blocks.ts';
import { noiseOf, partition, plausibleCuts, type Span } from './change-points.ts';

/** Chosen on splices of held-out training works by `npm run refit -- timeline`. */
export const CHANGE_COSTS = {
  /** In log-likelihood, for a cut and for a change of hand. Both rise with the logarithm of the text's length. */
  cut: 4,
  change: 2,
  /** How far one author drifts within a work, as a share of what parts two authors' held-out works. */
  drift: 0.1,
};

/** The writer of a stretch that is unlike every candidate. */
export const NOBODY = -1;
/** Added to every probability when a stretch is named, so that no one block counts for much. */
const FLOOR = 0.003;
/** Only the likeliest writers' scores are searched for shifts. The others' are noise. */
const MOST_SERIES = 12;
/** What parts two authors, in standard deviations of a block, where held-out works do not say. */
const USUAL_SEPARATION = 3.5;
const LEAST_NOISE = 1e-6;

export interface Hand extends Span {
  writer: number;
}

interface HandEvidence {
  blocks: Block[];
  leads: HeldOutLeads | null;
  isUnlikeAll(span: Span): boolean;
}

/** A series that is higher for one of two writers, its variance by block, and the shift that a real change makes. */
interface Contrast {
  values: number[];
  noise: number;
  separation: number;
}

/**
 * Divides a text among writers. A work as a whole leans towards some rival, so a change of leader alone says
 * little: the scores must also shift, by more than they drift within one hand. `begins` holds the first and the
 * last block at which a hand may well begin.
 */
export function findHands(
  evidence: HandEvidence,
  costs = CHANGE_COSTS,
): (Hand & { begins: [number, number] })[] {
  const { blocks, isUnlikeAll } = evidence;
  const series = standardSeries(blocks);
  const forLength = Math.log(blocks.length);
  const spans = partition(series, costs.cut + forLength + series.length / 2);
  const named = spans.map((span) => ({
    ...span,
    writer: isUnlikeAll(span) ? NOBODY : leaderOf(blocks, span),
  }));
  const contrastOf = contrasts(evidence);
  const hands = dropWeakChanges(joined(named), costs.change + forLength, (hand, others) =>
    gainOf(contrastOf(hand.writer, others[0].writer), hand, others, costs.drift),
  );
  return hands.map((hand, i) => {
    if (i === 0) return { ...hand, begins: [0, 0] };
    const { values, noise } = contrastOf(hand.writer, hands[i - 1].writer);
    return { ...hand, begins: plausibleCuts(values, noise, hands[i - 1], hand) };
  });
}

/** The likeliest writers' centred log probabilities and the fit, scaled to unit noise. */
function standardSeries(blocks: Block[]): number[][] {
  const totals = blocks[0].logs.map((_, writer) => sum(blocks.map(({ logs }) => Math.exp(logs[writer]))));
  const writers = range(totals.length)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MOST_SERIES);
  const centres = blocks.map(({ logs }) => mean(writers.map((writer) => logs[writer])));
  const centred = writers.map((writer) => blocks.map(({ logs }, i) => logs[writer] - centres[i]));
  const fits = blocks.map(({ fit }) => fit);
  const scaled = (values: number[], noise: number): number[] =>
    values.map((value) => value / Math.sqrt(noise + LEAST_NOISE));
  // Centring takes one degree of freedom.
  const pooled = sum(centred.map(noiseOf)) / (writers.length - 1);
  return [...centred.map((values) => scaled(values, pooled)), scaled(fits, noiseOf(fits))];
}

function leaderOf(blocks: Block[], { from, to }: Span): number {
  const own = blocks.slice(from, to);
  return argmax(
    own[0].logs.map((_, writer) => sum(own.map(({ logs }) => Math.log(Math.exp(logs[writer]) + FLOOR)))),
  );
}

/** Gives each pair of writers' contrast, made once. */
function contrasts({ blocks, leads }: HandEvidence): (writer: number, rival: number) => Contrast {
  const made = new Map<string, Contrast>();
  const make = (writer: number, rival: number): Contrast => {
    const values = blocks.map(({ logs, fit }) =>
      writer === NOBODY ? -fit : rival === NOBODY ? fit : logs[writer] - logs[rival],
    );
    const noise = noiseOf(values) + LEAST_NOISE;
    if (!leads || writer === NOBODY || rival === NOBODY)
      return { values, noise, separation: USUAL_SEPARATION * Math.sqrt(noise) };
    return {
      values,
      noise: (noise + leads.variance) / 2,
      separation: leads.means[writer] + leads.means[rival],
    };
  };
  return (writer, rival) => {
    const key = `${writer} ${rival}`;
    if (!made.has(key)) made.set(key, make(writer, rival));
    return made.get(key)!;
  };
}

/** The log-likelihood ratio of a shift between a hand and all of another writer's, with drift as a random effect. */
function gainOf({ values, noise, separation }: Contrast, hand: Span, others: Span[], drift: number): number {
  const levelOf = (spans: Span[]): number =>
    sum(spans.map(({ from, to }) => sum(values.slice(from, to)))) / lengthOf(spans);
  const shift = Math.max(0, levelOf([hand]) - levelOf(others));
  const variance = noise / lengthOf([hand]) + noise / lengthOf(others) + (drift * separation) ** 2;
  return shift ** 2 / variance / 2;
}

/** Backward elimination: the weakest hand goes to the writer beside it, until each gains its `cost`. */
function dropWeakChanges(hands: Hand[], cost: number, gain: (hand: Hand, others: Hand[]) => number): Hand[] {
  for (;;) {
    const byWriter = groupBy(hands, ({ writer }) => writer);
    const merges = pairs(hands)
      .flatMap((pair) => [pair, pair.toReversed()])
      .map(([hand, { writer }]) => ({ hand, writer, others: byWriter.get(writer)! }))
      .filter(({ hand, others }) => lengthOf([hand]) <= lengthOf(others))
      .map((merge) => ({ ...merge, gain: gain(merge.hand, merge.others) }));
    const weakest = least(merges, (merge) => merge.gain);
    if (!weakest || weakest.gain >= cost) return hands;
    hands = joined(hands.map((hand) => (hand === weakest.hand ? { ...hand, writer: weakest.writer } : hand)));
  }
}

/** Neighbours by one writer become one hand. */
function joined(hands: Hand[]): Hand[] {
  const firsts = hands.filter(({ writer }, i) => writer !== hands[i - 1]?.writer);
  return firsts.map((hand, i) => ({ ...hand, to: firsts[i + 1]?.from ?? hands.at(-1)!.to }));
}

function lengthOf(spans: Span[]): number {
  return sum(spans.map(({ from, to }) => to - from));
}

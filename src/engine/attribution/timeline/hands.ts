import { cumsum, least, pairs } from 'd3-array';
import { argmax, groupBy, mean, range, sum } from '../../numeric/arrays.ts';
import { TUNING } from '../../tuning.ts';
import type { BlockScores, HeldOutLeads } from './blocks.ts';
import { lengthOf, noiseOf, partition, plausibleCuts, type BlockRange } from './change-points.ts';
import { NOBODY, contrasts, gainOf } from './contrasts.ts';

/** Added to every probability when a stretch is named, so that no one passage counts for much. */
const FLOOR = 0.003;
/** Only the likeliest writers' scores are searched for shifts. The others' are noise. */
const MOST_SERIES = 12;
/** The scale on which a work drifts. */
const CHAPTER_BLOCKS = 50;

export interface HandInBlocks extends BlockRange {
  writer: number;
}

/** A span between two shifts of the scores, and each writer's mean log probability in it. */
interface Segment extends HandInBlocks {
  logs: number[];
  isUnlikeAll: boolean;
}

/** What a hand, one of its writer's `own`, gains against another writer's hands, less its cost. */
type NetGain = (hand: HandInBlocks, own: HandInBlocks[], others: HandInBlocks[]) => number;

interface HandEvidence {
  blocks: BlockScores[];
  leads: HeldOutLeads | null;
  passagesOf(span: BlockRange): BlockScores[];
}

/**
 * Divides a text among writers. A work as a whole leans towards some rival, so a change of leader alone says
 * little: the scores must also shift, by more than they drift within one hand. `begins` holds the first and the
 * last block at which a hand may well begin.
 */
export function findHands(
  { blocks, leads, passagesOf }: HandEvidence,
  costs = TUNING.hands,
): (HandInBlocks & { begins: [number, number] })[] {
  const forLength = Math.log(blocks.length);
  const contrastOf = contrasts(blocks, leads);
  const netGain: NetGain = (hand, own, others) => {
    // Drift has heavy tails: the longer a book, the further its oddest chapter strays.
    const places = Math.max(1, blocks.length / Math.max(CHAPTER_BLOCKS, lengthOf(own)));
    const cost = (costs.change + forLength) * places ** costs.growth;
    return gainOf(contrastOf(hand.writer, others[0].writer), hand, others, costs.drift) - cost;
  };

  const series = standardSeries(blocks);
  const segments = partition(series, costs.cut + forLength + series.length / 2).map((span) =>
    named(span, passagesOf(span)),
  );
  const alike = segments.filter(({ isUnlikeAll }) => !isUnlikeAll);
  // Only a segment that fits clearly worse than the rest is set apart. A whole work may hover at the threshold.
  const proposed = segments.map((segment) => {
    const apart = { ...segment, writer: NOBODY };
    return segment.isUnlikeAll && alike.length > 0 && netGain(apart, [apart], alike) >= 0 ? apart : segment;
  });
  const hands = settled(dropWeakChanges(joined(proposed), netGain), segments);

  return joined(
    hands.map(({ from, to, writer }, i) => {
      const isAlike = 2 * lengthOf(alike.filter((own) => from <= own.from && own.to <= to)) >= to - from;
      const before = hands[i - 1];
      const begins: [number, number] = before
        ? plausibleCuts(contrastOf(writer, before.writer), before, hands[i])
        : [0, 0];
      return { from, to, writer: isAlike ? writer : NOBODY, begins };
    }),
  );
}

/** The likeliest writers' centred log probabilities and the fit, scaled to unit noise. */
function standardSeries(blocks: BlockScores[]): number[][] {
  const totals = blocks[0].logs.map((_, writer) => sum(blocks.map(({ logs }) => Math.exp(logs[writer]))));
  const writers = range(totals.length)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MOST_SERIES);
  const centres = blocks.map(({ logs }) => mean(writers.map((writer) => logs[writer])));
  const centred = writers.map((writer) => blocks.map(({ logs }, i) => logs[writer] - centres[i]));
  const fits = blocks.map(({ fit }) => fit);
  const scaled = (values: number[], noise: number): number[] =>
    values.map((value) => value / Math.sqrt(noise));
  // Centring takes one degree of freedom.
  const pooled = sum(centred.map(noiseOf)) / (writers.length - 1);
  return [...centred.map((values) => scaled(values, pooled)), scaled(fits, noiseOf(fits))];
}

function named(span: BlockRange, passages: BlockScores[]): Segment {
  const logs = passages[0].logs.map((_, writer) =>
    mean(passages.map((own) => Math.log(Math.exp(own.logs[writer]) + FLOOR))),
  );
  const isUnlikeAll = 2 * passages.filter((own) => own.isUnlikeAll).length > passages.length;
  return { ...span, logs, isUnlikeAll, writer: argmax(logs) };
}

/** Backward elimination: the weakest hand goes to the writer beside it, until each gains its cost. */
function dropWeakChanges(hands: HandInBlocks[], netGain: NetGain): HandInBlocks[] {
  for (;;) {
    const byWriter = groupBy(hands, ({ writer }) => writer);
    const merges = pairs(hands)
      .flatMap((pair) => [pair, pair.toReversed()])
      .map(([hand, { writer }]) => ({ hand, writer, others: byWriter.get(writer)! }))
      .filter(({ hand, others }) => lengthOf([hand]) <= lengthOf(others))
      .map((merge) => ({
        ...merge,
        gain: netGain(merge.hand, byWriter.get(merge.hand.writer)!, merge.others),
      }));
    const weakest = least(merges, (merge) => merge.gain);
    if (!weakest || weakest.gain >= 0) return hands;
    hands = joined(hands.map((hand) => (hand === weakest.hand ? { ...hand, writer: weakest.writer } : hand)));
  }
}

/** Moves each change between two writers to the cut that their probabilities favour, whatever was dropped first. */
function settled(hands: HandInBlocks[], segments: Segment[]): HandInBlocks[] {
  const moved = hands.map((hand) => ({ ...hand }));
  for (const [before, after] of pairs(moved)) {
    if (before.writer === NOBODY || after.writer === NOBODY) continue;
    const own = segments.filter(({ from, to }) => before.from <= from && to < after.to);
    const leads = cumsum(
      own,
      ({ from, to, logs }) => (to - from) * (logs[before.writer] - logs[after.writer]),
    );
    before.to = after.from = own[argmax(leads)].to;
  }
  return moved;
}

/** Neighbours by one writer become one hand. */
function joined<T extends HandInBlocks>(hands: T[]): T[] {
  const firsts = hands.filter(({ writer }, i) => writer !== hands[i - 1]?.writer);
  return firsts.map((hand, i) => ({ ...hand, to: firsts[i + 1]?.from ?? hands.at(-1)!.to }));
}

import { UserError } from '../../notice.ts';
import { FEWEST_WORDS_FOR_HANDS } from '../../options/groups.ts';
import { between } from '../attribution/by-length.ts';
import { noiseOf, plausibleCuts, type BlockRange } from '../attribution/timeline/change-points.ts';
import { WordIndex, type Stretch } from '../attribution/timeline/word-index.ts';
import { argmax, mean, range, sum } from '../numeric/arrays.ts';
import { createRun, type Run } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import { registerOf } from '../text/register.ts';
import type { Tokens } from '../text/tokens.ts';
import { Habits, type Habit } from './habits.ts';
import { Likeness } from './likeness.ts';
import { markSpeech } from './speech.ts';
import { proposeSplits, weighSplit, type Split, type Voice } from './splits.ts';
import { LIKENESS } from './tuning.ts';

/** A stretch by one writer. */
export interface UnnamedHand extends Stretch {
  /** Numbers the writers from 1, as they first appear. */
  hand: number;
  /** The first and the last word at which it may begin. */
  firstWordInterval: [number, number];
}

export interface Hands {
  words: number;
  /** They cover the text. Each after the first is a change. */
  hands: UnnamedHand[];
  /** How far each block departs from the rest, towards the most different stretch, in the deviations of the rest. */
  points: (Stretch & { difference: number })[];
  /** For each writer but the one with most of the text: how that one's habits and theirs differ, in this order. */
  habits: { hand: number; from: number; habits: Habit[] }[];
  /** Measured on texts of this length. Null if the text is too short to be tested. */
  errors: { wholeTextsSplit: number; handsMissed: number } | null;
}

/** A text cut into blocks of about equal length. */
export interface Blocks {
  lexicon: Lexicon;
  index: WordIndex;
  tokens: Tokens[];
  voices: Voice[];
  wordAt(block: number): number;
}

const BLOCK_WORDS = 125;
/** A longer text has longer blocks, since every block is compared with every other. */
const MOST_BLOCKS = 1200;
const MOST_WRITERS = 8;
/** Each part is searched again, which would multiply the false splits if it took no more evidence. */
const FURTHER_SPLIT = 1.5;

/** Whether one person wrote all of a text, and if not, where the hand changes. It needs no known texts. */
export function hands(text: string, { asTyped = false } = {}, given?: Partial<Run>): Hands {
  if (typeof text !== 'string') throw new UserError('The hands are found in one text, given as a string.');
  const run = createRun(given);
  const blocks = cutBlocks(text, asTyped);
  const { index, wordAt } = blocks;
  const { words } = index;
  const all = range(blocks.tokens.length);
  if (words < FEWEST_WORDS_FOR_HANDS) {
    const whole = words === 0 ? [] : [handAt(blocks, { from: 0, to: all.length }, 1, [0, 0])];
    return { words, hands: whole, points: [], habits: [], errors: null };
  }

  const likeness = new Likeness(blocks.lexicon, blocks.tokens);
  const first = likeliestSplit(blocks, all, likeness, (share) => run.progress(0.6 * share));
  const { writerOf, contrasts } = findWriters(blocks, first);
  const members = range(Math.max(...writerOf) + 1).map((writer) => all.filter((i) => writerOf[i] === writer));
  const main = argmax(members.map(({ length }) => length));
  const numbers = [...new Set(writerOf)];
  const numberOf = (writer: number): number => numbers.indexOf(writer) + 1;
  const habitsOf = new Habits(likeness).differing();
  const spans = runsOf(writerOf);
  const atLength = between(LIKENESS.hands, words);
  return {
    words,
    hands: spans.map((span, i) => {
      const values = contrasts[Math.max(writerOf[span.from], writerOf[span.from - 1] ?? 0)];
      const [earliest, latest] =
        i > 0 ? plausibleCuts({ values, noise: noiseOf(values) }, spans[i - 1], span) : [];
      // A change falls anywhere in a block, so the interval reaches half of one further.
      const interval: [number, number] = i > 0 ? [wordAt(earliest! - 0.5), wordAt(latest! + 0.5)] : [0, 0];
      return handAt(blocks, span, numberOf(writerOf[span.from]), interval);
    }),
    points: curveOf(first).map((difference, i) => ({
      ...index.stretch(wordAt(i), wordAt(i + 1)),
      difference,
    })),
    habits: numbers
      .filter((writer) => writer !== main)
      .map((writer) => ({
        hand: numberOf(writer),
        from: numberOf(main),
        habits: habitsOf([members[main], members[writer]]),
      })),
    errors: {
      wholeTextsSplit: atLength(({ split }) => split),
      handsMissed: atLength(({ missed }) => missed),
    },
  };
}

export function cutBlocks(text: string, asTyped: boolean): Blocks {
  const lexicon = new Lexicon('', { asTyped });
  const placed = lexicon.tokeniseWithPlaces(text);
  const index = new WordIndex(placed, lexicon);
  const count = Math.min(MOST_BLOCKS, Math.max(1, Math.round(index.words / BLOCK_WORDS)));
  const wordAt = (block: number): number =>
    Math.round((Math.min(Math.max(block, 0), count) * index.words) / count);
  const tokens = range(count).map((i) => index.tokensOf(wordAt(i), wordAt(i + 1)));
  const spoken = markSpeech(lexicon, placed.tokens);
  let start = 0;
  const voices = tokens.map((block) => ({
    speech: mean(spoken.subarray(start, (start += block.length))),
    sadhu: registerOf(lexicon, block)?.share,
  }));
  return { lexicon, index, tokens, voices, wordAt };
}

/** The splits of some of a text's blocks, judged against those blocks alone. */
export function splitsOf(
  { lexicon, tokens, voices, index }: Blocks,
  among = range(tokens.length),
  likeness = new Likeness(
    lexicon,
    among.map((block) => tokens[block]),
  ),
  progress?: (share: number) => void,
): Split[] {
  return proposeSplits(
    likeness.compare(undefined, progress),
    among.map((block) => voices[block]),
    index.words / tokens.length,
  );
}

/** `excess` is how far it goes beyond what one writer's texts of this length show. */
type WeighedSplit = Split & { excess: number };

function likeliestSplit(
  blocks: Blocks,
  among: number[],
  likeness?: Likeness,
  progress?: (share: number) => void,
): WeighedSplit {
  const splits = splitsOf(blocks, among, likeness, progress);
  const split = splits[argmax(splits.map(weighSplit))];
  const usual = between(LIKENESS.hands, blocks.wordAt(among.length))(({ cut }) => cut);
  return { ...split, excess: weighSplit(split) - usual };
}

/** Binary segmentation. Writer 0 has whatever no split took, and `contrasts` holds what parted each of the others. */
function findWriters(blocks: Blocks, first: WeighedSplit): { writerOf: number[]; contrasts: number[][] } {
  const writerOf = blocks.tokens.map(() => 0);
  const contrasts = [first.contrast];
  const waiting = first.excess > 0 ? [{ among: range(writerOf.length), split: first }] : [];
  while (waiting.length > 0 && contrasts.length < MOST_WRITERS) {
    const { among, split } = waiting.shift()!;
    const contrast = writerOf.map(() => 0);
    among.forEach((block, i) => {
      contrast[block] = split.contrast[i];
      if (split.isMinor[i]) writerOf[block] = contrasts.length;
    });
    contrasts.push(contrast);
    for (const side of [false, true]) {
      const part = among.filter((_, i) => split.isMinor[i] === side);
      const next = blocks.wordAt(part.length) >= FEWEST_WORDS_FOR_HANDS && likeliestSplit(blocks, part);
      if (next && next.excess > FURTHER_SPLIT) waiting.push({ among: part, split: next });
    }
  }
  return { writerOf, contrasts };
}

function curveOf({ contrast, isMinor }: Split): number[] {
  const rest = contrast.filter((_, block) => !isMinor[block]);
  const centre = mean(rest);
  const deviation = Math.sqrt(sum(rest.map((value) => (value - centre) ** 2)) / rest.length) || 1;
  return contrast.map((value) => (value - centre) / deviation);
}

function runsOf(writerOf: number[]): BlockRange[] {
  const starts = range(writerOf.length).filter((block) => writerOf[block] !== writerOf[block - 1]);
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? writerOf.length }));
}

function handAt(
  { index, wordAt }: Blocks,
  { from, to }: BlockRange,
  hand: number,
  firstWordInterval: [number, number],
): UnnamedHand {
  return { hand, ...index.stretch(wordAt(from), wordAt(to)), firstWordInterval };
}

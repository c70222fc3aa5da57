import { greatest } from 'd3-array';
import { UserError } from '../../../notice.ts';
import type { AttributionOptions } from '../../../options/attribution.ts';
import { resolveSettings, type GivenSettings } from '../../../options/settings.ts';
import { TIMELINE, type TimelineOptions, type WindowOptions } from '../../../options/timeline.ts';
import { cutPassages } from '../../corpus/passages.ts';
import { concatenate, groupBy, range, spreadSample, sum } from '../../numeric/arrays.ts';
import type { Tokens } from '../../text/tokens.ts';
import { Attributor } from '../attributor.ts';
import type { Attribution, Model, Verdict } from '../model.ts';
import { BLOCK_WORDS, PASSAGE_WORDS, heldOutLeadsOf, inModelOrder, scoresOf } from './blocks.ts';
import type { BlockRange } from './change-points.ts';
import { findHands } from './hands.ts';
import { WordIndex, type Stretch } from './word-index.ts';

/** The page draws no timeline for fewer. Two hands would not fit in them. */
export const FEWEST_TIMELINE_WORDS = 600;
const USUAL_POINTS = 300;
const MOST_POINTS = 5000;
const MOST_WORDS_SCORED = 20_000_000;
/** A long hand gets its verdict on this many of its passages. More would add no confidence. */
const PASSAGES_JUDGED = 12;

export interface Hand extends Stretch {
  /** Null for a stretch that is unlike every candidate, or is most like the other writers. */
  author: string | null;
  /** `author` if the stretch, asked about alone, gets that verdict for this author. `none` goes with null. */
  verdict: Exclude<Verdict, 'too-short'>;
  /** The 95% interval of `firstWord`, both ends included. */
  firstWordInterval: [number, number];
}

export type OtherHand = Pick<Hand, 'author' | 'firstWord' | 'endWord'>;

/** A window, with each author's probability among the candidates, as in a ranking. `word` is its middle. */
export interface TimelinePoint extends Stretch {
  word: number;
  probabilities: number[];
  someoneElse: number | null;
}

export interface Timeline {
  authors: string[];
  words: number;
  /** In words, as they were used. */
  window: number;
  step: number;
  points: TimelinePoint[];
  /** They cover the text. Each after the first is a change. */
  hands: Hand[];
}

/** Each author's probability along a text, and where the hand changes. No option moves a change. */
export function timeline(
  model: Model | Attributor,
  text: string,
  options?: GivenSettings<TimelineOptions>,
): Timeline {
  const attributor = model instanceof Attributor ? model : new Attributor(model);
  const index = new WordIndex(attributor.tokenise(text), attributor.lexicon);
  const { words } = index;
  const { closedSet, outsiderPrior, ...asked } = resolveSettings(TIMELINE, options);
  const prior = { closedSet, outsiderPrior };
  const { window, step } = windowsFor(words, asked);
  const points = range(countWindows(words, window, step)).map((i) => {
    const first = Math.min(i * step, words - window);
    const { ranking, someoneElse } = attributor.attribute(index.tokensOf(first, first + window), prior);
    const probabilities = inModelOrder(attributor.model, ranking);
    return {
      ...index.stretch(first, first + window),
      word: first + Math.floor(window / 2),
      probabilities,
      someoneElse,
    };
  });
  const hands = words === 0 ? [] : handsOf(attributor, index, prior);
  return { authors: attributor.model.authors, words, window, step, points, hands };
}

/** The hands that an answer for the whole text passes over: those that are not its leader's. */
export function otherHandsOf(
  attributor: Attributor,
  text: string,
  { words, ranking }: Pick<Attribution, 'words' | 'ranking'>,
  traced?: Timeline,
): OtherHand[] {
  if (words < FEWEST_TIMELINE_WORDS) return [];
  const hands =
    traced?.hands ?? handsOf(attributor, new WordIndex(attributor.tokenise(text), attributor.lexicon));
  return hands
    .filter(({ author }) => hands.length > 1 && author !== ranking[0].author)
    .map(({ author, firstWord, endWord }) => ({ author, firstWord, endWord }));
}

/** The longest hand that is not by whoever has most of the text. */
export function secondHandOf({ hands }: Pick<Timeline, 'hands'>): Hand | null {
  const lengthOf = ({ firstWord, endWord }: Stretch): number => endWord - firstWord;
  const main = greatest(
    groupBy(hands, ({ author }) => author),
    ([, own]) => sum(own.map(lengthOf)),
  );
  const others = hands.filter(({ author }) => author !== main![0]);
  return greatest(others, lengthOf) ?? null;
}

function windowsFor(words: number, asked: WindowOptions): Pick<Timeline, 'window' | 'step'> {
  const usualStep = BLOCK_WORDS * Math.max(1, Math.ceil(words / BLOCK_WORDS / USUAL_POINTS));
  const step = asked.step === 'auto' ? usualStep : asked.step;
  const window = Math.min(words, asked.window === 'auto' ? Math.max(PASSAGE_WORDS, step) : asked.window);
  const count = countWindows(words, window, step);
  if (count > MOST_POINTS || (step < window && count * window > MOST_WORDS_SCORED))
    throw new UserError(
      '{{windows}} windows of {{window}} words are too many to score. Choose a longer step.',
      {
        windows: count,
        window,
      },
    );
  return { window, step };
}

/** The last window is moved back to end with the text. */
function countWindows(words: number, window: number, step: number): number {
  return words === 0 ? 0 : 1 + Math.ceil((words - window) / step);
}

function handsOf(attributor: Attributor, index: WordIndex, prior?: AttributionOptions): Hand[] {
  const { model, lexicon } = attributor;
  const count = Math.max(1, Math.round(index.words / BLOCK_WORDS));
  const wordAt = (block: number): number => (block >= count ? index.words : Math.max(0, block) * BLOCK_WORDS);
  const passagesOf = ({ from, to }: BlockRange): Tokens[] =>
    cutPassages(lexicon, index.tokensOf(wordAt(from), wordAt(to)), PASSAGE_WORDS);
  const hands = findHands({
    blocks: range(count).map((i) => scoresOf(attributor, index.tokensOf(wordAt(i), wordAt(i + 1)))),
    leads: heldOutLeadsOf(model),
    passagesOf: (span) => passagesOf(span).map((passage) => scoresOf(attributor, passage)),
  });
  return hands.map((hand) => {
    const author = model.authors[hand.writer] ?? null;
    const { verdict, ranking } = attributor.attribute(
      concatenate(spreadSample(passagesOf(hand), PASSAGES_JUDGED)),
      prior,
    );
    const [earliest, latest] = hand.begins;
    return {
      author,
      verdict:
        author === null ? 'none' : verdict === 'author' && ranking[0].author === author ? verdict : 'unsure',
      ...index.stretch(wordAt(hand.from), wordAt(hand.to)),
      // A change falls anywhere in a block, so the interval reaches half of one further.
      firstWordInterval: hand.from === 0 ? [0, 0] : [wordAt(earliest - 0.5), wordAt(latest + 0.5)],
    };
  });
}

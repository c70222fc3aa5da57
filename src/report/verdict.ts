// The one wording of an attribution, for the page, the terminal and every export.
import type { Explanation } from '../engine/attribution/explanation.ts';
import type { Attribution, Evidence } from '../engine/attribution/model.ts';
import type { OtherHand } from '../engine/attribution/timeline/timeline.ts';
import { inEnglish, notice, type Notice } from '../notice.ts';
import { overall, VERDICT_NAMES } from '../options/attribution.ts';
import { writeNumber, writeProbability } from './numbers.ts';
import { wordReasons } from './reasons.ts';
import type { Column, Say } from './table.ts';

/** The overall probability from which the leader is “probably” the author. */
export const PROBABLE = 0.7;

type Answer = Pick<Attribution, 'verdict' | 'reasons' | 'remedy' | 'register' | 'ranking' | 'someoneElse'>;
type Ranked = Attribution['ranking'][number];

/** A candidate or, with null, someone else. */
export interface Share {
  author: string | null;
  probability: number;
  score: number | null;
}

export const SOMEONE_ELSE = notice('Someone else');
/** A text's lead is said to be clearer or closer than usual if it is so far from the record. */
const NOTABLE_GAP = 0.15;
const MOST_HANDS_WORDED = 3;

/** The one set of numbers that is shown: each candidate's overall probability. */
export function overallRanking({ ranking, someoneElse }: Pick<Answer, 'ranking' | 'someoneElse'>): Ranked[] {
  return ranking.map((entry) => ({ ...entry, probability: overall(entry.probability, someoneElse) }));
}

/** With someone else last, if they have a chance. The probabilities add up to 1. */
export function sharesOf(answer: Answer): Share[] {
  const { someoneElse: probability } = answer;
  return [...overallRanking(answer), ...(probability ? [{ author: null, probability, score: null }] : [])];
}

export function nameVerdict(answer: Answer, candidates = answer.ranking.length): Notice {
  if (answer.verdict !== 'unsure') return VERDICT_NAMES[answer.verdict];
  if (answer.reasons.includes('old-model')) return notice('Closest of these {{candidates}}', { candidates });
  return overallRanking(answer)[0].probability >= PROBABLE ? notice('Probably') : notice('Not sure');
}

/** A sentence for the leader, one for the runner-up, and any for someone else. */
export function wordLeaders(answer: Answer, language?: string): Notice[] {
  const [leader, runnerUp] = overallRanking(answer).map(({ author, probability }) => ({
    author,
    probability: writeProbability(probability, language),
  }));
  const { verdict, someoneElse } = answer;
  return [
    verdict === 'none'
      ? notice('The closest of them is {{author}}, at {{probability}}.', leader)
      : notice('{{author}} leads, at {{probability}}.', leader),
    runnerUp && notice('Next comes {{author}}, at {{probability}}.', runnerUp),
    someoneElse &&
      notice('Someone else has {{probability}}.', { probability: writeProbability(someoneElse, language) }),
  ].filter((sentence) => !!sentence);
}

/** How often the method was right at this length, on passages kept out of its training, and why this text differs. */
export function wordRecord(
  { record, ranking }: Pick<Attribution, 'record' | 'ranking'>,
  method: string,
  language?: string,
): Notice[] {
  if (!record) return [];
  const { words, right, trials, sameWork, otherWriters } = record;
  const counts = { words: Number(words.toPrecision(2)), method, right, trials };
  // 11 in 11 is no ground for “>99%”.
  const tried =
    right === trials || right === 0
      ? notice(
          'On unseen passages of about {{words}} words by these authors, {{method}} named the right one {{right}} times in {{trials}}.',
          counts,
        )
      : notice(
          'On unseen passages of about {{words}} words by these authors, {{method}} named the right one {{right}} times in {{trials}} ({{share}}).',
          { ...counts, share: writeProbability(right / trials, language) },
        );
  const gap = ranking[0].probability - right / trials;
  return [
    tried,
    otherWriters > 0 &&
      notice('The other writers are counted among them: {{count}}.', { count: otherWriters }),
    gap > NOTABLE_GAP && notice('That counts close calls too, and this text’s lead is clearer than most.'),
    gap < -NOTABLE_GAP && !sameWork && notice('This text is a closer call than most of those.'),
    sameWork &&
      notice(
        'Most authors have one work here, so those were other parts of works that it had read, which is an easier test.',
      ),
  ].filter((sentence) => sentence !== false);
}

/** A sentence for each of the longest, in the text's order, and one for any more. */
export function wordOtherHands(hands: OtherHand[]): Notice[] {
  const longest = hands
    .toSorted((a, b) => b.endWord - b.firstWord - (a.endWord - a.firstWord))
    .slice(0, MOST_HANDS_WORDED);
  const sentences = hands
    .filter((hand) => longest.includes(hand))
    .map(({ author, firstWord, endWord }) => {
      const words = { first: firstWord + 1, last: endWord };
      return author === null
        ? notice('Another hand: words {{first}} to {{last}} are unlike all of these authors.', words)
        : notice('Another hand: words {{first}} to {{last}} are closer to {{author}}.', { ...words, author });
    });
  const count = hands.length - longest.length;
  return count > 0 ? [...sentences, notice('The timeline has {{count}} more.', { count })] : sentences;
}

/** What the words' weights add up to, and what else counts. */
export function wordBalance({ first, second, evidence }: Explanation, language?: string): Notice[] {
  if (!evidence)
    return [notice('This method does not add up its score word by word, so no word has a weight.')];
  const { difference, rest } = evidence;
  const favouring = (weight: number): Notice['values'] => ({
    author: weight < 0 ? second : first,
    weight: writeNumber(Math.abs(weight), {}, language),
  });
  const words = notice('Together the words favour {{author}}, by {{weight}}.', favouring(difference - rest));
  const head = notice(
    'Apart from any word, the model gives {{author}} a start of {{weight}}.',
    favouring(rest),
  );
  // Less than a hundredth of the whole changes no reading of it.
  return Math.abs(rest) > Math.abs(difference) / 100 ? [words, head] : [words];
}

/** Each author's telling words, the weightiest first. */
export function tellingSides(
  words: Evidence['tellingWords'],
  first: string,
  second: string,
): { author: string; other: string; words: Evidence['tellingWords'] }[] {
  return [
    { author: first, other: second, words: words.filter(({ weight }) => weight > 0) },
    { author: second, other: first, words: words.filter(({ weight }) => weight < 0).reverse() },
  ];
}

export const SHARE_COLUMNS: Column<Share>[] = [
  { label: notice('Author'), value: ({ author }) => author ?? SOMEONE_ELSE },
  { label: notice('Probability'), value: ({ probability }) => probability, probability: true, digits: 1 },
  { label: notice('Score'), value: ({ score }) => score, digits: 3 },
];

type Answered = Answer & Pick<Attribution, 'words'> & { name: string; otherHands?: OtherHand[] };

/** Of a table with a row for each text. */
export function answerColumns(
  candidates: number,
  places = 2,
  say: Say = inEnglish,
): (Column<Answered> & { holdsAuthor?: boolean })[] {
  const labels = [
    [notice('Leader'), notice('Probability')],
    [notice('Runner-up'), notice('Runner-up’s probability')],
  ];
  const ranks = Array.from({ length: Math.min(places, candidates) }, (_, i) => {
    const [who, share] = labels[i] ?? [
      notice('Author {{place}}', { place: i + 1 }),
      notice('Probability {{place}}', { place: i + 1 }),
    ];
    return [
      { label: who, value: ({ ranking }: Answered) => ranking[i]?.author ?? null, holdsAuthor: true },
      {
        ...SHARE_COLUMNS[1],
        label: share,
        value: ({ ranking, someoneElse }: Answered) =>
          ranking[i] ? overall(ranking[i].probability, someoneElse) : null,
      },
    ];
  });
  return [
    { label: notice('Name'), value: ({ name }) => name },
    { label: notice('Words'), value: ({ words }) => words },
    { label: notice('Verdict'), value: (answer) => nameVerdict(answer, candidates) },
    ...ranks.flat(),
    {
      ...SHARE_COLUMNS[1],
      label: SOMEONE_ELSE,
      value: ({ words, someoneElse }) => (words > 0 ? someoneElse : null),
    },
    {
      label: notice('Why'),
      value: (answer) =>
        wordReasons(answer)
          .map(({ name }) => say(name))
          .join('; ') || null,
    },
    {
      label: notice('Other hands'),
      value: ({ otherHands = [] }) =>
        otherHands
          .map(
            ({ author, firstWord, endWord }) => `${author ?? say(SOMEONE_ELSE)} ${firstWord + 1}–${endWord}`,
          )
          .join('; ') || null,
    },
  ];
}

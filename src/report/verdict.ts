// The one wording of an attribution, for the page, the terminal and every export.
import type { Explanation } from '../engine/attribution/explanation.ts';
import type { Attribution, Evidence, Reason } from '../engine/attribution/model.ts';
import { inEnglish, notice, type Notice } from '../notice.ts';
import { VERDICT_NAMES } from '../options/attribution.ts';
import { writeNumber, writeProbability } from './numbers.ts';
import type { Column, Say } from './table.ts';

type ReasonedVerdict = Pick<Attribution, 'verdict' | 'reasons'>;
type Ranked = Attribution['ranking'][number];

export interface WordedReason {
  /** For a table's cell. */
  name: Notice;
  cause: Notice;
  remedy: Notice;
}

const REASONS: Record<Reason, WordedReason> = {
  'few-words': {
    name: notice('Few words'),
    cause: notice('So few words say little about who wrote them.'),
    remedy: notice('Add more text.'),
  },
  'other-language': {
    name: notice('Unknown words'),
    cause: notice('Most of its words occur in none of the known texts.'),
    remedy: notice('Add known texts in the same language and script.'),
  },
  untested: {
    name: notice('Untested model'),
    cause: notice('The corpus is too small to test the model, so its probabilities are rough.'),
    remedy: notice('Add more text by each author, best from a second work.'),
  },
  register: {
    name: notice('Another register'),
    cause: notice(
      'Not every candidate is known in this text’s register, so register may have decided in place of style.',
    ),
    remedy: notice('Add known texts in the same register by each author.'),
  },
  'unlike-leader': {
    name: notice('Unlike the leader’s works'),
    cause: notice(
      'The text is unlike the leader’s known works. It may be by someone else, or of another genre or edition.',
    ),
    remedy: notice('Add known texts of the same kind by each author.'),
  },
  'close-rival': {
    name: notice('Narrow lead'),
    cause: notice('The lead is too narrow to rely on.'),
    remedy: notice('A longer text would help, or more known text by each author.'),
  },
  'old-model': {
    name: notice('Old model'),
    cause: notice('This model is from an earlier version of Lekhok, and cannot test for an outsider.'),
    remedy: notice('Retraining it from its texts gives the full verdict.'),
  },
  'other-writer': {
    name: notice('Like one of the other writers'),
    cause: notice('One of the other writers, who are no candidates, may have written it.'),
    remedy: notice('A longer text would help. If that writer could be the author, make them a candidate.'),
  },
  'outsider-possible': {
    name: notice('An outsider is possible'),
    cause: notice('Someone outside the corpus could come as close as this.'),
    remedy: notice('Add texts of the same kind by more people, marked as other writers.'),
  },
};

const REGISTER_REMEDIES = {
  sadhu: notice('It is in sadhu Bengali, so add known texts in sadhu by each author.'),
  chalit: notice('It is in chalit Bengali, so add known texts in chalit by each author.'),
  mixed: notice('It mixes sadhu and chalit Bengali, so add known texts that do too.'),
};

/** A leader who is clear among the candidates, but may not be the author, is the closest of them. */
export function nameVerdict({ verdict, reasons }: ReasonedVerdict, candidates: number): Notice {
  const isClear = !reasons.includes('close-rival') && !reasons.includes('untested');
  return verdict === 'unsure' && isClear
    ? notice('Closest of these {{candidates}}', { candidates })
    : VERDICT_NAMES[verdict];
}

/** A sentence for the leader and one for the runner-up. */
export function wordLeaders(ranking: Ranked[], language?: string): Notice[] {
  return ranking.slice(0, 2).map(({ author, probability: share }, place) => {
    const values = { author, probability: writeProbability(share, language) };
    return place === 0
      ? notice('{{author}} leads, at {{probability}}.', values)
      : notice('Next comes {{author}}, at {{probability}}.', values);
  });
}

export function wordReasons({
  reasons,
  register,
}: Pick<Attribution, 'reasons' | 'register'>): WordedReason[] {
  return reasons.map((reason) =>
    reason === 'register' && register
      ? { ...REASONS.register, remedy: REGISTER_REMEDIES[register] }
      : REASONS[reason],
  );
}

/** How often the method was right at this length, on passages kept out of its training. */
export function wordRecord(
  { record }: Pick<Attribution, 'record'>,
  method: string,
  language?: string,
): Notice[] {
  if (!record) return [];
  const { words, right, trials, sameWork } = record;
  const share = writeProbability(right / trials, language);
  const tried = notice(
    'On unseen passages of about {{words}} words by these authors, {{method}} named the right one {{right}} times in {{trials}} ({{share}}).',
    { words: Number(words.toPrecision(2)), method, right, trials, share },
  );
  const caveat = notice(
    'Most authors have one work here, so those were other parts of works that it had read. A second work by each author gives a fair test.',
  );
  return sameWork ? [tried, caveat] : [tried];
}

export interface SecondHand {
  author: string | null;
  firstWord: number;
  endWord: number;
}

export function wordSecondHand({ author, firstWord, endWord }: SecondHand): Notice {
  const words = { first: firstWord + 1, last: endWord };
  return author === null
    ? notice('A second hand: words {{first}} to {{last}} are unlike all of these authors.', words)
    : notice('A second hand: words {{first}} to {{last}} are closer to {{author}}.', { ...words, author });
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

export const RANKING_COLUMNS: Column<Ranked>[] = [
  { label: notice('Author'), value: ({ author }) => author },
  { label: notice('Probability'), value: ({ probability }) => probability, probability: true, digits: 1 },
  { label: notice('Score'), value: ({ score }) => score, digits: 3 },
];

type Answered = ReasonedVerdict & Pick<Attribution, 'words' | 'ranking'> & { name: string };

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
        ...RANKING_COLUMNS[1],
        label: share,
        value: ({ ranking }: Answered) => ranking[i]?.probability ?? null,
      },
    ];
  });
  return [
    { label: notice('Name'), value: ({ name }) => name },
    { label: notice('Words'), value: ({ words }) => words },
    { label: notice('Verdict'), value: (answer) => nameVerdict(answer, candidates) },
    ...ranks.flat(),
    {
      label: notice('Why'),
      value: ({ reasons }) => reasons.map((reason) => say(REASONS[reason].name)).join('; ') || null,
    },
  ];
}

import { UserError, notice } from '../../../notice.ts';
import { overall } from '../../../options/attribution.ts';
import { overallReliability, type Reliability } from '../../attribution/reliability.ts';
import { countEach, mean, range } from '../../numeric/arrays.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import type { Analysis } from '../analysis.ts';
import { predictFolds } from '../fold.task.ts';
import { COLUMNS, column, percentCell } from '../tables.ts';
import type { Validator } from '../validator.ts';
import { reliabilityTable, roundedError } from './reliability.ts';

/** How many texts there were, and how many got the verdict `author`, for the right and for a wrong person. */
interface VerdictCounts {
  texts: number;
  right: number;
  wrong: number;
}

export interface OpenSetResult {
  candidates: VerdictCounts;
  outsiders: VerdictCounts;
  /** Each author as an outsider, and the candidate most often named for their texts. */
  perAuthor: (VerdictCounts & { author: string; takenFor: string | null })[];
  /** Of the leader's overall probability, with outsiders weighed by their prior. Neither is in a run of version 2. */
  reliability?: Reliability;
  /** If the leader were named from this overall probability on: the share of each kind of text. */
  cuts?: { from: number; right: number; wrong: number; outsiders: number }[];
}

interface Naming {
  author: string;
  isOutsider: boolean;
  leader: string;
  /** The leader's, overall. */
  probability: number;
  isNamed: boolean;
}

const MOST_ROUNDS = 4;
const FEWEST_AUTHORS = 3;
const CUTS = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95];

const name = notice('Authors left out in turn');
const RIGHT = column(notice('Right author named (%)'), 1);
const WRONG = column(notice('Wrong author named (%)'), 1);

/** Open-set attribution: how often the verdict names someone for a text whose author is no candidate. */
export const openSet: Analysis<OpenSetResult> = {
  name,
  extra: {
    id: 'open-set',
    flag: 'open-set',
    tables: ['open-set', 'open-set-reliability', 'cuts', 'outsiders'],
  },
  cost: () => 3,

  check({ dataset }) {
    if (dataset.set.authors.length < FEWEST_AUTHORS)
      throw new UserError(
        'Leaving an author out needs three authors or more, so that two candidates remain.',
      );
  },

  async run(validator, _, run) {
    const { authors, set } = validator.dataset;
    const rounds = Math.min(MOST_ROUNDS, set.authors.length);
    let namings: Naming[] = [];
    for (const round of range(rounds))
      namings = namings.concat(
        await leaveOut(validator, round, rounds, stageOf(run, round / rounds, (round + 1) / rounds)),
      );

    const outsiders = namings.filter(({ isOutsider }) => isOutsider);
    const perAuthor = authors.map((author) => {
      const own = outsiders.filter((naming) => naming.author === author);
      const [most] = [...countEach(own.flatMap(({ leader, isNamed }) => (isNamed ? leader : [])))].sort(
        (a, b) => b[1] - a[1],
      );
      return { ...tallyOf(own), author, takenFor: most?.[0] ?? null };
    });
    const candidates = namings.filter(({ isOutsider }) => !isOutsider);
    return {
      candidates: tallyOf(candidates),
      outsiders: tallyOf(outsiders),
      perAuthor,
      reliability: overallReliability(namings.map((naming) => ({ ...naming, isRight: isRight(naming) }))),
      cuts: CUTS.map((from) => {
        const shareOf = (own: Naming[], holds: (naming: Naming) => boolean): number =>
          mean(own.map((naming) => Number(naming.probability >= from && holds(naming))));
        return {
          from,
          right: shareOf(candidates, isRight),
          wrong: shareOf(candidates, (naming) => !isRight(naming)),
          outsiders: shareOf(outsiders, () => true),
        };
      }),
    };
  },

  tables: ({ candidates, outsiders, perAuthor, reliability, cuts }) => [
    {
      id: 'open-set',
      title: name,
      note: notice('A text by an author who was left out should get no name.'),
      columns: [column(notice('Written by')), COLUMNS.texts, RIGHT, WRONG],
      rows: [
        [
          notice('A candidate'),
          candidates.texts,
          percentCell(candidates.right, candidates.texts),
          percentCell(candidates.wrong, candidates.texts),
        ],
        [notice('An author left out'), outsiders.texts, null, percentCell(outsiders.wrong, outsiders.texts)],
      ],
    },
    ...(reliability && cuts
      ? [
          {
            ...reliabilityTable(reliability),
            id: 'open-set-reliability',
            title: notice('Reliability with outsiders (calibration error {{error}})', {
              error: roundedError(reliability),
            }),
            note: notice(
              'The probability is the overall one, and the texts of authors who were left out weigh a quarter.',
            ),
          },
          {
            id: 'cuts',
            title: notice('Who would be named at each cut'),
            note: notice('“The likely author” begins at 90%, and “Probably” at 70%.'),
            columns: [
              column(notice('Probability from (%)'), 0),
              RIGHT,
              WRONG,
              column(notice('Outsiders named (%)'), 1),
            ],
            rows: cuts.map((cut) =>
              [cut.from, cut.right, cut.wrong, cut.outsiders].map((share) => 100 * share),
            ),
          },
        ]
      : []),
    {
      id: 'outsiders',
      title: notice('Each author as an outsider'),
      columns: [COLUMNS.author, COLUMNS.texts, WRONG, column(notice('Most often taken for'))],
      rows: perAuthor.map(({ author, texts, wrong, takenFor }) => [
        author,
        texts,
        percentCell(wrong, texts),
        takenFor,
      ]),
    },
  ],
};

/** One fold's model without every `rounds`-th author, tried on that fold's texts and on all of those authors'. */
async function leaveOut(validator: Validator, round: number, rounds: number, run: Run): Promise<Naming[]> {
  const { dataset, design, folds, scored } = validator;
  const isLeftOut = ({ author }: { author: number }): boolean => author % rounds === round;
  const fold = folds[Math.floor((round * folds.length) / rounds)];
  const kept = fold.training.filter((text) => !isLeftOut(text));
  const candidates = [...new Set(kept.map(({ author }) => author))].sort((a, b) => a - b);
  if (candidates.length < 2) return [];

  const ids = new Map(candidates.map((author, id) => [author, id]));
  const training = kept.map((text) => ({ ...text, author: ids.get(text.author)! }));
  const texts = [...fold.scored.filter(({ author }) => ids.has(author)), ...scored.filter(isLeftOut)];
  const authors = candidates.map((author) => dataset.authors[author]);
  const job = { training, heldOut: texts.map(({ tokens }) => tokens), probes: [], calibrated: true };
  const [{ answers }] = await predictFolds(
    { ...dataset, set: { ...dataset.set, authors } },
    design.estimators[0],
    [job],
    run,
  );
  return answers.map(({ author, claim }, i) => ({
    author: dataset.authors[texts[i].author],
    isOutsider: isLeftOut(texts[i]),
    leader: authors[author],
    probability: overall(claim!.probability, claim!.someoneElse),
    isNamed: claim!.verdict === 'author',
  }));
}

function isRight({ author, leader }: Naming): boolean {
  return author === leader;
}

function tallyOf(namings: Naming[]): VerdictCounts {
  const named = namings.filter(({ isNamed }) => isNamed);
  const right = named.filter(isRight).length;
  return { texts: namings.length, right, wrong: named.length - right };
}

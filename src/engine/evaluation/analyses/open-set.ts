import { UserError, notice } from '../../../notice.ts';
import { countEach, range } from '../../numeric/arrays.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import type { Analysis } from '../analysis.ts';
import { predictFolds } from '../fold.task.ts';
import { COLUMNS, column, percentCell } from '../tables.ts';
import type { Validator } from '../validator.ts';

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
}

interface Naming {
  author: string;
  isOutsider: boolean;
  named: string | null;
}

const MOST_ROUNDS = 4;
const FEWEST_AUTHORS = 3;

const name = notice('Authors left out in turn');
const WRONG = column(notice('Wrong author named (%)'), 1);

/** Open-set attribution: how often the verdict names someone for a text whose author is no candidate. */
export const openSet: Analysis<OpenSetResult> = {
  name,
  extra: { id: 'open-set', flag: 'open-set', tables: ['open-set', 'outsiders'] },
  cost: () => 3,

  async run(validator, _, run) {
    const { authors, set } = validator.dataset;
    if (set.authors.length < FEWEST_AUTHORS)
      throw new UserError(
        'Leaving an author out needs three authors or more, so that two candidates remain.',
      );
    const rounds = Math.min(MOST_ROUNDS, set.authors.length);
    let namings: Naming[] = [];
    for (const round of range(rounds))
      namings = namings.concat(
        await leaveOut(validator, round, rounds, stageOf(run, round / rounds, (round + 1) / rounds)),
      );

    const outsiders = namings.filter(({ isOutsider }) => isOutsider);
    const perAuthor = authors.map((author) => {
      const own = outsiders.filter((naming) => naming.author === author);
      const [most] = [...countEach(own.flatMap(({ named }) => named ?? []))].sort((a, b) => b[1] - a[1]);
      return { ...tallyOf(own), author, takenFor: most?.[0] ?? null };
    });
    const candidates = namings.filter(({ isOutsider }) => !isOutsider);
    return { candidates: tallyOf(candidates), outsiders: tallyOf(outsiders), perAuthor };
  },

  tables: ({ candidates, outsiders, perAuthor }) => [
    {
      id: 'open-set',
      title: name,
      note: notice('A text by an author who was left out should get no name.'),
      columns: [
        column(notice('Written by')),
        COLUMNS.texts,
        column(notice('Right author named (%)'), 1),
        WRONG,
      ],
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
  return texts.map((text, i) => ({
    author: dataset.authors[text.author],
    isOutsider: isLeftOut(text),
    named: answers[i].claim!.verdict === 'author' ? authors[answers[i].author] : null,
  }));
}

function tallyOf(namings: Naming[]): VerdictCounts {
  const named = namings.filter((naming) => naming.named !== null);
  const right = named.filter((naming) => naming.named === naming.author).length;
  return { texts: namings.length, right, wrong: named.length - right };
}

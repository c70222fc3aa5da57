import { notice } from '../../../notice.ts';
import { worksOf } from '../../corpus/training-set.ts';
import { concatenate, groupBy, mean, range, spreadSample } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Analysis } from '../analysis.ts';
import { COLUMNS, column } from '../tables.ts';

export interface SampleSizes {
  lengths: number[];
  works: {
    work: string;
    author: string;
    /** The share of its samples that were attributed rightly, at each length that it is long enough for. */
    right: number[];
    /** The least length from which it stays stable, if there is one. */
    stableFrom: number | null;
  }[];
}

const LENGTHS = [50, 100, 200, 500, 1000, 2000, 5000];
const SAMPLES = 20;
const STABLE_SHARE = 0.95;
const MOST_WORKS = 100;

const name = notice('Words needed for a stable attribution');

/**
 * Eder's sample-size test, text by text (“Short samples in authorship attribution”, 2017). The samples are
 * passages from random places, since his bags of words would break the n-grams that most methods read.
 */
export const sampleSize: Analysis<SampleSizes> = {
  name,
  extra: { id: 'sample-size', flag: 'sample-size', tables: ['sample-size'] },
  cost: () => 0,

  probes({ dataset, folds, design }) {
    const { lexicon } = dataset.set;
    const random = new Random(design.seed);
    const all = folds.flatMap(({ heldOut }, fold) =>
      [...groupBy(heldOut, ({ author }) => author).values()].flatMap(worksOf).flatMap((texts) => {
        const tokens = concatenate(texts.map((text) => text.tokens));
        return lexicon.countWords(tokens) < 2 * LENGTHS[0] ? [] : { fold, text: { ...texts[0], tokens } };
      }),
    );
    const probes = LENGTHS.map((words) => ({
      words,
      byFold: folds.map(({ heldOut }) => heldOut.slice(0, 0)),
    }));
    for (const { fold, text } of spreadSample(all, MOST_WORKS)) {
      const starts = text.tokens.map((token, i) => (lexicon.isWord(token) ? i : -1)).filter((i) => i >= 0);
      // Samples of more than half a work are too alike to show that anything is stable.
      for (const { words, byFold } of probes.filter((probe) => 2 * probe.words <= starts.length))
        for (const first of range(SAMPLES).map(() => random.below(starts.length - words + 1)))
          byFold[fold].push({
            ...text,
            tokens: text.tokens.subarray(starts[first], starts[first + words]),
          });
    }
    return probes.filter(({ byFold }) => byFold.some(({ length }) => length > 0));
  },

  run({ dataset: { documents, authors } }, { probes }) {
    const samples = probes.flatMap(({ words, byFold, answers }) =>
      byFold.flat().map((text, i) => ({ ...text, words, isRight: answers[i].author === text.author })),
    );
    const works = [...groupBy(samples, ({ author, work }) => `${author} ${work}`).values()].map((own) => {
      const right = [...groupBy(own, ({ words }) => words).values()].map((same) =>
        mean(same.map(({ isRight }) => +isRight)),
      );
      const first = right.findLastIndex((share) => share < STABLE_SHARE) + 1;
      const [{ document, author }] = own;
      const stableFrom = first < right.length ? LENGTHS[first] : null;
      return { work: documents[document].work, author: authors[author], right, stableFrom };
    });
    return {
      lengths: probes.map(({ words }) => words),
      works: works.sort((a, b) => authors.indexOf(a.author) - authors.indexOf(b.author)),
    };
  },

  tables: ({ lengths, works }) => [
    {
      id: 'sample-size',
      title: name,
      note:
        works.length === 0
          ? notice('No held-out work has the {{words}} words that this test needs.', {
              words: 2 * LENGTHS[0],
            })
          : notice(
              'The per cent of {{samples}} random passages of each length that were attributed rightly. A work is stable from the length at which that stays at {{share}} or more.',
              { samples: SAMPLES, share: 100 * STABLE_SHARE },
            ),
      columns: [
        COLUMNS.author,
        column(notice('Work')),
        column(notice('Stable from'), 0),
        ...lengths.map((words) => column(notice('At {{words}}', { words: String(words) }), 0)),
      ],
      rows: works.map(({ author, work, stableFrom, right }) => [
        author,
        work,
        stableFrom,
        ...lengths.map((_, i) => (i < right.length ? 100 * right[i] : null)),
      ]),
    },
  ],
};

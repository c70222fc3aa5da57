import { notice } from '../../../notice.ts';
import { SPLIT_NAMES } from '../../../options/evaluation.ts';
import type { Analysis } from '../analysis.ts';
import type { MethodResult } from '../result.ts';
import { COLUMNS, SCORE_COLUMNS, column, scoreCells } from '../tables.ts';
import { Validator } from '../validator.ts';

export interface RandomSplit extends MethodResult {
  /** Of its scored texts. Null in a result of format version 1. */
  medianWords: number | null;
  /** Its accuracy less the main result's; null unless both scored texts of about one length. */
  flattery: number | null;
}

/** The ratio of two lengths beyond which length alone could explain a gap in accuracy. */
const MOST_LENGTH_RATIO = 1.25;

const name = notice('Beside the papers’ random split');

export const randomSplit: Analysis<RandomSplit> = {
  name,
  extra: { id: 'random', flag: 'beside-random', tables: ['splits'], isUsual: true },
  applies: ({ design, rowsAsWorks }) => design.split !== 'random' && !rowsAsWorks,
  cost: () => 1,

  async run({ dataset, design, medianWords: wanted }, main, run) {
    const isAlike = ({ medianWords }: Validator): boolean =>
      Math.max(medianWords, wanted) <= MOST_LENGTH_RATIO * Math.min(medianWords, wanted);
    const usual = new Validator(dataset, { ...design, split: 'random' });
    const random = isAlike(usual) ? usual : new Validator(dataset, { ...usual.design, passage: wanted });
    const { result } = await random.crossValidate(design.estimators[0], run);
    const flattery = isAlike(random) ? result.accuracy - main.result.accuracy : null;
    return { ...result, medianWords: random.medianWords, flattery };
  },

  tables: (random, main) => [
    {
      id: 'splits',
      title: name,
      columns: [column(notice('Split')), COLUMNS.texts, ...SCORE_COLUMNS, column(notice('Median words'), 0)],
      rows: [
        [SPLIT_NAMES[main.design.split], main.texts, ...scoreCells(main), main.medianWords],
        [SPLIT_NAMES.random, random.texts, ...scoreCells(random), random.medianWords],
      ],
    },
  ],
};

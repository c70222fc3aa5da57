import { notice } from '../../../notice.ts';
import type { Analysis } from '../analysis.ts';
import type { Performance } from '../result.ts';
import { ACCURACY_COLUMNS, COLUMNS, accuracyCells, column } from '../tables.ts';

const name = notice('Accuracy by held-out value');

/** Which genres or years a model fails to carry over to. */
export const byGroup: Analysis<
  ({ value: string } & Pick<Performance, 'texts' | 'accuracy' | 'intervals'>)[]
> = {
  name,
  applies: ({ design }) => design.split === 'field',
  cost: () => 0,

  run(validator, { answers }) {
    let end = 0;
    return validator.folds.map(({ name: value = '', scored }) => {
      const own = answers.slice(end, (end += scored.length));
      const { texts, accuracy, intervals } = validator.performanceOf(own, [scored]);
      return { value, texts, accuracy, intervals };
    });
  },

  tables: (groups, { design }) => [
    {
      id: 'groups',
      title: name,
      columns: [column(design.foldBy), COLUMNS.texts, ...ACCURACY_COLUMNS],
      rows: groups.map((group) => [group.value, group.texts, ...accuracyCells(group)]),
    },
  ],
};

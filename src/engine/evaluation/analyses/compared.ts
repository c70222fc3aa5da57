import { notice } from '../../../notice.ts';
import { findMethod } from '../../methods/registry.ts';
import { pairedTests, type Difference } from '../../selection/paired-test.ts';
import type { Analysis } from '../analysis.ts';
import { changedPairs } from '../design.ts';
import type { MethodResult } from '../result.ts';
import { COLUMNS, SCORE_COLUMNS, column, scoreCells } from '../tables.ts';

const name = notice('Methods on the same folds');

export const compared: Analysis<(MethodResult & { difference: Difference })[]> = {
  name,
  applies: ({ design }) => design.estimators.length > 1,
  cost: ({ estimators }) => estimators.length - 1,

  async run(validator, main, run) {
    const others = await validator.crossValidateEach(validator.design.estimators.slice(1), run);
    const [first, ...rest] = [main, ...others].map(({ answers }) => answers.map(({ author }) => author));
    const differences = pairedTests(validator.truthOf(), first, rest, run.seed);
    return others.map(({ result }, i) => ({ ...result, difference: differences[i] }));
  },

  tables(others, main) {
    const results = [{ ...main, difference: null }, ...others];
    const changes = results.map((result) => changedPairs(result).join(' '));
    const ifChanged = <T>(item: T): T[] => (changes.some(Boolean) ? [item] : []);
    const table = {
      id: 'methods',
      title: name,
      note: notice(
        'A p under 0.05 says that the difference is unlikely to be luck (paired test over works, Holm-adjusted).',
      ),
      columns: [
        COLUMNS.method,
        ...ifChanged(column(notice('Changed settings'))),
        ...SCORE_COLUMNS,
        column(notice('Training (s)'), 2),
        column(notice('Scoring (s)'), 2),
        column(notice('Points against the first'), 1),
        column(notice('p'), 4),
      ],
      rows: results.map(({ difference, ...result }, i) => [
        findMethod(result.method).name,
        ...ifChanged(changes[i]),
        ...scoreCells(result),
        result.trainingSeconds,
        result.scoringSeconds,
        difference && 100 * difference.accuracy,
        difference && difference.p,
      ]),
    };
    return [table];
  },
};

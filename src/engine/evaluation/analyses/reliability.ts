import { notice } from '../../../notice.ts';
import { VERDICT_NAMES } from '../../../options/attribution.ts';
import type { Verdict } from '../../attribution/model.ts';
import { reliabilityOf, type Reliability } from '../../attribution/reliability.ts';
import { findMethod } from '../../methods/registry.ts';
import type { Analysis } from '../analysis.ts';
import { COLUMNS, column, percentCell, type ResultTable } from '../tables.ts';

export interface VerdictCount {
  verdict: Verdict;
  texts: number;
  right: number;
}

/** In per cent. A mean of estimates must not round to certainty. */
const SUREST = 99.9;
const RIGHT = column(notice('Right (%)'), 1);

/** Each fold calibrates on its own training works. A stack has done so already. */
export const reliability: Analysis<Reliability & { verdicts: VerdictCount[] }> = {
  name: notice('Reliability of the probabilities'),
  extra: { id: 'reliability', flag: 'reliability', tables: ['reliability', 'verdicts'], isUsual: true },
  cost: ({ estimators }) => ('parts' in findMethod(estimators[0].method) ? 0 : 3),

  async run(validator, main, run) {
    const { answers } = main.answers[0].claim
      ? main
      : await validator.crossValidate(validator.design.estimators[0], run, { calibrated: true });
    const claims = answers.map(({ claim }) => claim!);
    const right = validator.scored.map(({ author }, i) => author === answers[i].author);
    const verdicts = (Object.keys(VERDICT_NAMES) as Verdict[]).map((verdict) => {
      const given = right.filter((_, i) => claims[i].verdict === verdict);
      return { verdict, texts: given.length, right: given.filter(Boolean).length };
    });
    return { ...reliabilityOf(claims, right), verdicts };
  },

  tables: ({ verdicts, ...result }) => [
    {
      ...reliabilityTable(result),
      id: 'reliability',
      title: notice('Reliability (calibration error {{error}})', { error: roundedError(result) }),
    },
    {
      id: 'verdicts',
      title: notice('Verdicts'),
      columns: [column(notice('Verdict')), COLUMNS.texts, RIGHT],
      rows: verdicts.map(({ verdict, texts, right }) => [
        VERDICT_NAMES[verdict],
        texts,
        percentCell(right, texts),
      ]),
    },
  ],
};

export function roundedError({ calibrationError }: Reliability): number {
  return Math.round(1000 * calibrationError) / 1000;
}

export function reliabilityTable({ bins }: Reliability): Pick<ResultTable, 'columns' | 'rows'> {
  return {
    columns: [
      column(notice('Probability from (%)'), 0),
      column(notice('Probability to (%)'), 0),
      COLUMNS.texts,
      column(notice('Mean probability (%)'), 1),
      RIGHT,
    ],
    rows: bins.map((bin) => [
      100 * bin.from,
      100 * bin.to,
      bin.texts,
      Math.min(100 * bin.probability, SUREST),
      100 * bin.accuracy,
    ]),
  };
}

import { sum } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { RANKING_COLUMNS } from '../../../report/verdict.ts';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { BarChart, type Bar } from '../../charts/bar-chart.tsx';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { shareAxis } from '../../charts/plot.tsx';
import { AuthorName } from '../../components/author-name.tsx';
import type { PageColumn } from '../../components/columns.ts';
import { useMethodName } from '../../evidence/model.ts';
import { formatProbability } from '../../format.ts';
import { t, tn } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { authorColour } from '../../palette.ts';

/** Further authors share the last bar, and each has a row in the table. */
const MOST_BARS = 13;

type RankedAuthor = Answer['ranking'][number];

export default memo(function ProbabilityBars({ answer }: { answer: Answer }): ReactNode {
  useLanguage();
  const method = useMethodName(answer.method);
  const [name, ...numbers] = RANKING_COLUMNS;
  const columns: PageColumn<RankedAuthor>[] = [
    { ...name, render: ({ author }) => <AuthorName name={author} /> },
    ...numbers,
  ];

  return (
    <ChartFrame
      title={t('Probability by author')}
      caption={`${method} · ${tn(answer.words, '{{count}} word', '{{count}} words')}`}
      note={t('Supposing that one of these {{count}} authors wrote the text.', {
        count: answer.ranking.length,
      })}
      table={{ rows: answer.ranking, columns }}
    >
      <BarChart
        namesAbove
        label={t('Probability by author')}
        bars={barsOf(answer.ranking)}
        axis={shareAxis(answer.calibrated ? t('Probability') : t('Probability (uncalibrated)'))}
      />
    </ChartFrame>
  );
});

function barsOf(ranking: RankedAuthor[]): Bar[] {
  const bar = (name: string, value: number, author: string | null): Bar => ({
    name,
    value,
    text: formatProbability(value),
    colour: authorColour(author),
  });
  const named = ranking.length > MOST_BARS ? MOST_BARS - 1 : MOST_BARS;
  const bars = ranking.slice(0, named).map(({ author, probability }) => bar(author, probability, author));
  const others = ranking.slice(named);
  if (others.length === 0) return bars;
  const name = tn(others.length, '{{count}} other author', '{{count}} other authors');
  return [
    ...bars,
    bar(
      name,
      sum(others, ({ probability }) => probability),
      null,
    ),
  ];
}

import { sum } from 'd3-array';
import { memo, type ReactNode } from 'react';
import {
  SHARE_COLUMNS,
  SOMEONE_ELSE,
  overallRanking,
  sharesOf,
  type Share,
} from '../../../report/verdict.ts';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { BarChart, type Bar } from '../../charts/bar-chart.tsx';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { shareAxis } from '../../charts/plot.tsx';
import { AuthorName } from '../../components/author-name.tsx';
import type { PageColumn } from '../../components/columns.ts';
import { useMethodName } from '../../evidence/model.ts';
import { formatPercent, formatProbability } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { authorColour } from '../../palette.ts';

/** Further authors share the last bar, and each has a row in the table. */
const MOST_BARS = 13;

export default memo(function ProbabilityBars({ answer }: { answer: Answer }): ReactNode {
  useLanguage();
  const method = useMethodName(answer.method);
  const [name, ...numbers] = SHARE_COLUMNS;
  const columns: PageColumn<Share>[] = [
    { ...name, render: ({ author }) => (author === null ? say(SOMEONE_ELSE) : <AuthorName name={author} />) },
    ...numbers,
  ];
  const note = answer.someoneElse
    ? t('Someone else was given {{prior}} beforehand.', { prior: formatPercent(answer.outsiderPrior, 0) })
    : t('Supposing that one of these {{count}} authors wrote the text.', { count: answer.ranking.length });

  return (
    <ChartFrame
      title={t('Probability by author')}
      caption={`${method} · ${tn(answer.words, '{{count}} word', '{{count}} words')}`}
      note={note}
      table={{ rows: sharesOf(answer), columns }}
    >
      <BarChart
        namesAbove
        label={t('Probability by author')}
        bars={barsOf(answer)}
        axis={shareAxis(answer.calibrated ? t('Probability') : t('Probability (uncalibrated)'))}
      />
    </ChartFrame>
  );
});

function barsOf(answer: Answer): Bar[] {
  const bar = (name: string, value: number, colour: string): Bar => ({
    name,
    value,
    colour,
    text: formatProbability(value),
  });
  const ranking = overallRanking(answer);
  const rest = ranking.splice(ranking.length > MOST_BARS ? MOST_BARS - 1 : MOST_BARS);
  const bars = ranking.map(({ author, probability }) => bar(author, probability, authorColour(author)));
  if (rest.length > 0) {
    const name = tn(rest.length, '{{count}} other author', '{{count}} other authors');
    bars.push(
      bar(
        name,
        sum(rest, ({ probability }) => probability),
        'var(--edge)',
      ),
    );
  }
  return answer.someoneElse
    ? [...bars, bar(say(SOMEONE_ELSE), answer.someoneElse, authorColour(null))]
    : bars;
}

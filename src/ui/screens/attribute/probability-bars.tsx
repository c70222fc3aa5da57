import { memo, type ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis, type BarShapeProps } from 'recharts';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { AXIS, GRID, TOOLTIP, xTitle } from '../../charts/chart-style.ts';
import { textWidth } from '../../charts/text-width.ts';
import { useWidth } from '../../charts/use-width.ts';
import { AuthorName } from '../../components/author-name.tsx';
import type { Column } from '../../components/columns.ts';
import { useMethodName } from '../../evidence/model.ts';
import { formatPercent, formatProbability } from '../../format.ts';
import { t, tn } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { authorColour } from '../../palette.ts';

/** Further authors share the last bar, and each has a row in the table. */
const MOST_BARS = 13;
const ROW_HEIGHT = 36;
const LABEL_SIZE = 14;
const MARGIN = { top: 8, right: 18, bottom: 0, left: 12 };
const TICKS = [0, 0.25, 0.5, 0.75, 1];

type Ranked = Answer['ranking'][number];

interface BarRow {
  label: string;
  probability: number;
  colour: string;
}

export default memo(function ProbabilityBars({ answer }: { answer: Answer }): ReactNode {
  useLanguage();
  const [ref, width] = useWidth();
  const method = useMethodName(answer.method);
  const bars = barsOf(answer.ranking);
  const axis = xTitle(answer.calibrated ? t('Probability') : t('Probability (uncalibrated)'));
  const height = bars.length * ROW_HEIGHT + axis.height + MARGIN.top;
  const columns: Column<Ranked>[] = [
    {
      label: t('Author'),
      value: ({ author }) => author,
      render: ({ author }) => <AuthorName name={author} />,
    },
    { label: t('Probability'), value: ({ probability }) => probability, percent: true },
    { label: t('Score'), value: ({ score }) => score, digits: 3 },
  ];

  return (
    <ChartFrame
      title={t('Probability by author')}
      caption={t('By {{method}}, supposing that one of these {{count}} authors wrote the text.', {
        method,
        count: answer.ranking.length,
      })}
      table={{ rows: answer.ranking, columns }}
    >
      <div ref={ref} style={{ height }}>
        <BarChart
          layout="vertical"
          data={bars}
          {...{ width, height }}
          margin={MARGIN}
          title={t('Probability by author')}
        >
          <CartesianGrid {...GRID} horizontal={false} />
          <XAxis
            {...AXIS}
            {...axis}
            type="number"
            domain={[0, 1]}
            ticks={TICKS}
            interval={0}
            tickFormatter={formatTick}
          />
          <YAxis type="category" dataKey="label" hide />
          <Tooltip {...TOOLTIP} formatter={(share) => formatPercent(Number(share))} />
          <Bar
            dataKey="probability"
            name={t('Probability')}
            isAnimationActive={false}
            minPointSize={2}
            shape={(shape) => <NamedBar {...shape} room={width - MARGIN.left - MARGIN.right} />}
          />
        </BarChart>
      </div>
    </ChartFrame>
  );
});

/** The name stands above its bar, where a long one has the chart's whole width. */
function NamedBar({ x, y, width, height, payload, room }: BarShapeProps & { room: number }): ReactNode {
  const { label, probability, colour } = payload as BarRow;
  const share = formatProbability(probability);
  const fontSize = LABEL_SIZE * Math.min(1, (room - 48) / textWidth(label, LABEL_SIZE));
  const middle = y + height / 2;
  return (
    <g>
      <text x={x + 3} y={middle - 1} fontSize={fontSize}>
        {label}
      </text>
      <text x={x + room - 3} y={middle - 1} fontSize={LABEL_SIZE} fontWeight={600} textAnchor="end">
        {share}
      </text>
      <rect x={x} y={middle + 4} width={Math.max(width, 0)} height={9} rx={2} fill={colour} />
    </g>
  );
}

function barsOf(ranking: Ranked[]): BarRow[] {
  const named = ranking.length > MOST_BARS ? MOST_BARS - 1 : MOST_BARS;
  const bars = ranking
    .slice(0, named)
    .map(({ author, probability }) => ({ label: author, probability, colour: authorColour(author) }));
  const others = ranking.slice(named);
  if (others.length === 0) return bars;
  const label = tn(others.length, '{{count}} other author', '{{count}} other authors');
  const probability = others.reduce((total, other) => total + other.probability, 0);
  return [...bars, { label, probability, colour: authorColour(null) }];
}

function formatTick(share: number): string {
  return formatPercent(share, 0);
}

import { extent, max, nice } from 'd3-array';
import type { ReactNode } from 'react';
import type { CurvePoint } from '../../../engine/verification/curves.ts';
import type { CaseFinding } from '../../../engine/verification/verify-case.ts';
import { tippettFigure } from '../../../report/verification/tippett-figure.ts';
import { describeRank, describeValidation } from '../../../report/verification/wording.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { LineChart } from '../../charts/line-chart.tsx';
import { Stage } from '../../charts/stage.tsx';
import type { TableData } from '../../components/columns.ts';
import { formatNumber, formatPercent } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { pairKinds } from './kinds.ts';

const NEAR = ['sameNear', 'differentNear'] as const;

export function ValidationCharts({ finding, method }: { finding: CaseFinding; method: string }): ReactNode {
  const language = useLanguage();
  const { curves } = finding.validation;
  const kinds = pairKinds();
  const ratio = t('log₁₀ likelihood ratio');
  const title = t('The case among the validation pairs');
  const caption = `${method}. ${say(describeValidation(finding))}`;
  const xs = curves.map(({ log10Ratio }) => log10Ratio);
  const series = NEAR.map((key, i) => ({
    ...kinds[i],
    values: curves.map((point) => point[key]),
    isDashed: i > 0,
  }));
  const tabulate = (keys: readonly (keyof CurvePoint)[]): TableData<CurvePoint> => ({
    rows: curves,
    columns: [
      { label: ratio, value: (point) => point.log10Ratio, digits: 1 },
      ...keys.map((key, i) => ({
        label: kinds[i].label,
        value: (point: CurvePoint) => point[key],
        percent: true,
      })),
    ],
  });

  return (
    <div className="columns">
      <ChartFrame
        title={title}
        caption={caption}
        note={say(describeRank(finding))}
        legend={kinds.map((kind, i) => ({ ...kind, shape: i > 0 ? 'dashes' : 'line' }))}
        table={tabulate(NEAR)}
      >
        <LineChart
          {...{ label: title, xs, series }}
          kind="histogram"
          x={{ title: ratio, domain: extent(xs) as [number, number] }}
          y={{
            title: t('Share of the pairs'),
            domain: nice(0, max(series.flatMap(({ values }) => values))!, 3),
            format: (share) => formatPercent(share, Math.round(1000 * share) % 10 ? 1 : 0),
          }}
          guides={[{ x: finding.log10Ratio, label: t('This case') }]}
          tip={(i) =>
            [
              `${ratio} ${formatNumber(xs[i], 1)}`,
              ...series.map(({ label, values }) => `${label}: ${formatPercent(values[i])}`),
            ].join('\n')
          }
        />
      </ChartFrame>
      <ChartFrame
        title={t('Tippett plot')}
        caption={caption}
        note={t('The farther apart the curves, the better the method tells one author from two.')}
        table={tabulate(['sameAbove', 'differentAbove'])}
      >
        <Stage label={t('Tippett plot')}>
          {(width) => (
            // oxlint-disable-next-line react/no-danger -- the report's own figure, in which `markup` has escaped every word
            <div dangerouslySetInnerHTML={{ __html: tippettFigure(finding, say, width, language).source }} />
          )}
        </Stage>
      </ChartFrame>
    </div>
  );
}

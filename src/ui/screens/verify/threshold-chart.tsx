import { useState, type ReactNode } from 'react';
import {
  CartesianGrid,
  ReferenceDot,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  ZAxis,
} from 'recharts';
import type { Validation } from '../../../engine/verification/validation.ts';
import type { VerifySettings } from '../../../options/verification.ts';
import { describeThresholds } from '../../../report/verification/wording.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { AXIS, GRID, TOOLTIP, xTitle, yTitle } from '../../charts/chart-style.ts';
import { useWidth } from '../../charts/use-width.ts';
import { Button } from '../../components/button.tsx';
import type { Column } from '../../components/columns.ts';
import { NumberField } from '../../components/fields.tsx';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { pairKinds } from './kinds.ts';

const HEIGHT = 380;
const MOST_POINTS = 250;
const RANGE = { min: 0, max: 1, step: 'any' } as const;

interface Props {
  validation: Validation;
  /** Tells several charts apart. */
  language?: string;
  similarity?: { cosine: number; overlap: number };
  onThresholds?(settings: Partial<VerifySettings>): void;
}

/** The training pairs and the two thresholds, for a verifier that has them. */
export function ThresholdChart(props: Props): ReactNode {
  const { thresholds } = props.validation;
  return thresholds && <Thresholds key={thresholds.join()} {...props} thresholds={thresholds} />;
}

function Thresholds({
  validation,
  language,
  similarity,
  onThresholds,
  thresholds,
}: Props & { thresholds: number[] }): ReactNode {
  const [ref, width] = useWidth();
  const [cosine, setCosine] = useState(Number(thresholds[0].toFixed(4)));
  const [overlap, setOverlap] = useState(Number(thresholds[1].toFixed(4)));
  const kinds = pairKinds();
  const title = [t('Training pairs and thresholds'), language].filter(Boolean).join(' · ');
  const columns: Column<Validation['pairs'][number]>[] = [
    { label: t('Pair'), value: ({ same }) => kinds[same ? 0 : 1].label },
    { label: t('Cosine'), value: ({ scores }) => scores![0], digits: 4 },
    { label: t('Overlap'), value: ({ scores }) => scores![1], digits: 4 },
  ];
  const pointsOf = (same: boolean): object[] => {
    const pairs = validation.pairs.filter((pair) => pair.same === same);
    const stride = Math.ceil(pairs.length / MOST_POINTS);
    return pairs.filter((_, i) => i % stride === 0).map(({ scores }) => ({ x: scores![0], y: scores![1] }));
  };
  const axis = {
    ...AXIS,
    type: 'number',
    domain: ['auto', 'auto'],
    tickFormatter: (value: number) => formatNumber(value),
  } as const;
  const line = { stroke: 'var(--ink)', strokeDasharray: '6 4', ifOverflow: 'extendDomain' } as const;

  return (
    <div className="stack">
      <ChartFrame
        title={title}
        caption={`${say(describeThresholds(thresholds))} ${t('A pair above and to the right of both lines is taken to have one author.')}`}
        legend={kinds}
        table={{ rows: validation.pairs, columns }}
      >
        <div ref={ref} style={{ height: HEIGHT }}>
          <ScatterChart width={width} height={HEIGHT} title={title} margin={{ top: 22, right: 30 }}>
            <CartesianGrid {...GRID} />
            <XAxis {...axis} {...xTitle(t('Cosine'))} dataKey="x" name={t('Cosine')} />
            <YAxis {...axis} {...yTitle(t('Overlap'))} dataKey="y" name={t('Overlap')} />
            <ZAxis range={[36, 36]} />
            <Tooltip {...TOOLTIP} formatter={(value) => formatNumber(Number(value), 4)} />
            {kinds.map(({ label, colour }, i) => (
              <Scatter
                key={label}
                data={pointsOf(i === 0)}
                fill={colour}
                fillOpacity={0.7}
                shape={i === 0 ? 'circle' : 'triangle'}
                isAnimationActive={false}
              />
            ))}
            <ReferenceLine x={cosine} {...line} />
            <ReferenceLine y={overlap} {...line} />
            {similarity && (
              <ReferenceDot
                x={similarity.cosine}
                y={similarity.overlap}
                r={6}
                fill="var(--ink)"
                stroke="var(--surface)"
                ifOverflow="extendDomain"
                label={{ value: t('This case'), position: 'top', fill: 'var(--ink)' }}
              />
            )}
          </ScatterChart>
        </div>
      </ChartFrame>
      {onThresholds && (
        <div className="controls">
          <NumberField label={t('Cosine threshold')} {...RANGE} value={cosine} onChange={setCosine} />
          <NumberField label={t('Overlap threshold')} {...RANGE} value={overlap} onChange={setOverlap} />
          <Button onClick={() => onThresholds({ fit: false, cosine, overlap })}>
            {t('Use these thresholds')}
          </Button>
          <Button kind="quiet" onClick={() => onThresholds({ fit: true })}>
            {t('Fit them again')}
          </Button>
        </div>
      )}
    </div>
  );
}

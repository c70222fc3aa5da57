import { useState, type ReactNode } from 'react';
import type { Validation } from '../../../engine/verification/validation.ts';
import type { VerifySettings } from '../../../options/verification.ts';
import { describeThresholds } from '../../../report/verification/wording.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { keyOf } from '../../charts/marks.ts';
import { Scatter, type Point } from '../../charts/scatter.tsx';
import { Button } from '../../components/button.tsx';
import type { PageColumn } from '../../components/columns.ts';
import { NumberField } from '../../components/fields.tsx';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { pairKinds } from './kinds.ts';

const HEIGHT = 380;
const MOST_POINTS = 250;
const CASE_MARK = { colour: 'var(--ink)', shape: 'diamond' } as const;
const RANGE = { min: 0, max: 1, step: 'any' } as const;

interface ThresholdChartProps {
  validation: Validation;
  /** Tells several charts apart. */
  language?: string;
  similarity?: { cosine: number; overlap: number };
  onThresholds?(settings: Partial<VerifySettings>): void;
}

/** The training pairs and the two thresholds, for a verifier that has them. */
export function ThresholdChart(props: ThresholdChartProps): ReactNode {
  const { thresholds } = props.validation;
  return thresholds && <Thresholds key={thresholds.join()} {...props} thresholds={thresholds} />;
}

function Thresholds({
  validation,
  language,
  similarity,
  onThresholds,
  thresholds,
}: ThresholdChartProps & { thresholds: number[] }): ReactNode {
  const [cosine, setCosine] = useState(Number(thresholds[0].toFixed(4)));
  const [overlap, setOverlap] = useState(Number(thresholds[1].toFixed(4)));
  const kinds = pairKinds();
  const title = [t('Training pairs and thresholds'), language].filter(Boolean).join(' · ');
  const columns: PageColumn<Validation['pairs'][number]>[] = [
    { label: t('Pair'), value: ({ same }) => kinds[same ? 0 : 1].label },
    { label: t('Cosine'), value: ({ scores }) => scores![0], digits: 4 },
    { label: t('Overlap'), value: ({ scores }) => scores![1], digits: 4 },
  ];
  const shown = [true, false].flatMap((same) => {
    const pairs = validation.pairs.filter((pair) => pair.same === same);
    return pairs.filter((_, i) => i % Math.ceil(pairs.length / MOST_POINTS) === 0);
  });
  const byKind = {
    groups: shown.map(({ same }) => kinds[same ? 0 : 1].label),
    placeOf: (kind: string) => kinds.findIndex(({ label }) => label === kind),
  };
  const pointAt = ([x, y]: number[], name: string): Point => ({
    x,
    y,
    radius: 4,
    tip: `${name}\n${formatNumber(x, 4)}; ${formatNumber(y, 4)}`,
  });
  const points = shown.map(({ scores }, i) => pointAt(scores!, byKind.groups[i]));
  if (similarity) {
    const name = t('This case');
    points.push({
      ...pointAt([similarity.cosine, similarity.overlap], name),
      name,
      mark: CASE_MARK,
      radius: 6,
      isFeatured: true,
    });
  }

  return (
    <div className="stack">
      <ChartFrame
        title={title}
        caption={say(describeThresholds(thresholds))}
        note={t('A pair above and to the right of both lines is taken to have one author.')}
        legend={keyOf(byKind)}
        table={{ rows: validation.pairs, columns }}
      >
        <Scatter
          label={title}
          points={points}
          colourBy={byKind}
          x={{ title: t('Cosine') }}
          y={{ title: t('Overlap') }}
          guides={[{ x: cosine }, { y: overlap }]}
          height={() => HEIGHT}
        />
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

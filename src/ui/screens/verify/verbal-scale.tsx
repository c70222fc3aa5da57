import type { CSSProperties, ReactNode } from 'react';
import type { CaseFinding } from '../../../engine/verification/verify-case.ts';
import { putInWords, VERBAL_SCALE } from '../../../report/verification/verbal-scale.ts';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { DIFFERENT_COLOUR, SAME_COLOUR } from './kinds.ts';

/** The steps of the scale on both sides of "no support", with the case's step marked. */
export function VerbalScale({ finding: { log10Ratio } }: { finding: CaseFinding }): ReactNode {
  const { step } = putInWords(log10Ratio);
  const current = log10Ratio < 0 ? -step : step;
  const places = Array.from({ length: 2 * VERBAL_SCALE.length - 1 }, (_, i) => i - VERBAL_SCALE.length + 1);
  return (
    <div className="verbal-scale">
      <div className="ends muted small" aria-hidden="true">
        <span>← {t('Different authors')}</span>
        <span>{t('Same author')} →</span>
      </div>
      <ol aria-label={t('Verbal scale')}>
        {places.map((place) => {
          const { from, label } = VERBAL_SCALE[Math.abs(place)];
          const style = {
            '--hue': place < 0 ? DIFFERENT_COLOUR : SAME_COLOUR,
            '--strength': `${(100 * Math.abs(place)) / (VERBAL_SCALE.length - 1)}%`,
          } as CSSProperties;
          const bound = place < 0 ? `≤ ${formatNumber(1)}/` : place > 0 ? '≥ ' : '≈ ';
          return (
            <li key={place} style={style} aria-current={place === current || undefined}>
              <span>{bound + formatNumber(from)}</span>
              <span>{say(label)}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

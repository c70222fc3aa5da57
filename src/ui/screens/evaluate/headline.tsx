import type { ReactNode } from 'react';
import type { Evaluation } from '../../../engine/evaluation/evaluation.ts';
import { Stats } from '../../components/stats.tsx';
import { formatNumber, formatPercent } from '../../format.ts';
import { t } from '../../i18n.ts';
import { evaluating } from './runs.ts';

export function Headline({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { accuracy, chance, majority, intervals, randomSplit } = evaluation;
  const stat = (
    label: string,
    name: 'accuracy' | 'macroF1' | 'kappa',
    format: (value: number) => string,
  ): Parameters<typeof Stats>[0]['items'][number] => {
    const [low, high] = intervals?.[name].map(format) ?? [];
    return {
      label,
      value: format(evaluation[name]),
      note: intervals && t('95% interval: {{low}} to {{high}}', { low, high }),
    };
  };
  const decimal = (value: number): string => formatNumber(value, 3);
  const items = [
    stat(t('Accuracy'), 'accuracy', (share) => formatPercent(share)),
    stat(t('Macro-F1'), 'macroF1', decimal),
    stat(t('Kappa'), 'kappa', decimal),
    {
      label: t('Chance'),
      value: formatPercent(chance),
      note: t('Always the commonest author: {{share}}', { share: formatPercent(majority) }),
    },
  ];
  if (randomSplit) {
    const gain = 100 * (randomSplit.accuracy - accuracy);
    items.push({
      label: t('Random split, as in papers'),
      value: formatPercent(randomSplit.accuracy),
      note:
        gain >= 0.05
          ? t('Flatters by {{points}} points', { points: formatNumber(gain, 1) })
          : t('Does not flatter here'),
    });
  }
  return (
    <div className="card" ref={revealIfNew}>
      <Stats items={items} />
    </div>
  );
}

/** Open settings can push a new result off the screen. */
function revealIfNew(card: Element | null): void {
  if (evaluating.getState().running) card?.scrollIntoView({ block: 'nearest' });
}

import type { ReactNode } from 'react';
import type { Evaluation } from '../../../engine/papers/presets.ts';
import { Stats } from '../../components/stats.tsx';
import { formatNumber, formatPercent } from '../../format.ts';
import { t } from '../../i18n.ts';
import { evaluating } from './runs.ts';

export function Headline({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { chance, majority, intervals, randomSplit } = evaluation;
  const stat = (
    label: string,
    name: 'accuracy' | 'macroF1' | 'kappa',
    format: (value: number) => string,
  ): Parameters<typeof Stats>[0]['items'][number] => {
    const value = evaluation[name];
    if (value === null) return { label, value: '–', note: t('Needs texts by two authors or more') };
    const [low, high] = intervals?.[name]?.map(format) ?? [];
    return {
      label,
      value: format(value),
      note: low && t('95% interval: {{low}} to {{high}}', { low, high }),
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
    items.push({
      label: t('Random split, as in papers'),
      value: formatPercent(randomSplit.accuracy),
      note: describeFlattery(randomSplit.flattery),
    });
  }
  return (
    <div className="card" ref={revealIfNew}>
      <Stats items={items} />
    </div>
  );
}

function describeFlattery(flattery: number | null): string {
  if (flattery === null) return t('Not comparable: its texts differ in length');
  if (flattery < 0.0005) return t('Does not flatter here');
  return t('Flatters by {{points}} points', { points: formatNumber(100 * flattery, 1) });
}

/** Open settings can push a new result off the screen. */
function revealIfNew(card: Element | null): void {
  if (evaluating.getState().running) card?.scrollIntoView({ block: 'nearest' });
}

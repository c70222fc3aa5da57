import { useEffect, useState, type ReactNode } from 'react';
import { COUNTS, FILTER, KEYWORDS, SCATTER } from '../../../options/exploration.ts';
import { Callout } from '../../components/callout.tsx';
import { t } from '../../i18n.ts';
import { useSettings } from '../../routing.ts';
import { useView } from './use-view.ts';

const NAMING_GROUPS = {
  ...FILTER,
  first: KEYWORDS.first,
  second: KEYWORDS.second,
  reference: SCATTER.reference,
  reference2: SCATTER.reference2,
  source: COUNTS.source,
};

/** Takes out of the address the authors and works that the corpus no longer has, and says so. */
export function LostGroups(): ReactNode {
  const [settings, change] = useSettings<Record<string, string>>(NAMING_GROUPS);
  const names = Object.values(settings).flatMap((group) => group.split('\n').filter(Boolean));
  const { result, pending } = useView('unknownGroups', { names });
  const unknown = pending ? undefined : result?.view;
  const [lost, setLost] = useState<string[]>([]);
  if (unknown?.length && unknown !== lost) setLost(unknown);

  useEffect(() => {
    if (!unknown?.length) return;
    const kept = (group: string): string =>
      group
        .split('\n')
        .filter((name) => !unknown.includes(name))
        .join('\n');
    change(Object.fromEntries(Object.entries(settings).map(([name, group]) => [name, kept(group)])));
  }, [unknown, settings, change]);

  return (
    lost.length > 0 && (
      <Callout tone="warning">
        {t('No longer in the corpus, and so taken out of the settings: {{names}}.', {
          names: lost.join(', '),
        })}
      </Callout>
    )
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import { countDamagedProjects } from '../../project/projects.ts';
import type { Project } from '../../project/records.ts';
import { Button } from '../components/button.tsx';
import { Callout } from '../components/callout.tsx';
import { formatBytes } from '../format.ts';
import { t, tn } from '../i18n.ts';

/** Counted again whenever `projects` changes. */
export function DamagedProjects({ projects }: { projects: Project[] }): ReactNode {
  const [count, setCount] = useState(0);
  useEffect(() => void countDamagedProjects().then(setCount), [projects]);
  if (count === 0) return null;
  return (
    <Callout tone="warning">
      {tn(
        count,
        '{{count}} project is damaged and cannot be listed.',
        '{{count}} projects are damaged and cannot be listed.',
      )}
    </Callout>
  );
}

/** Measured again whenever `projects` changes. Browsers tell this only to a page on HTTPS or localhost. */
export function StorageUse({ projects }: { projects: Project[] }): ReactNode {
  const [use, setUse] = useState<StorageEstimate & { persisted: boolean }>();
  const [wasRefused, setRefused] = useState(false);
  useEffect(() => {
    if (!navigator.storage) return;
    void Promise.all([navigator.storage.estimate(), navigator.storage.persisted()]).then(
      ([estimate, persisted]) => setUse({ ...estimate, persisted }),
    );
  }, [projects]);
  if (!use) return null;

  async function askToKeep(): Promise<void> {
    const persisted = await navigator.storage.persist();
    setUse({ ...use, persisted });
    setRefused(!persisted);
  }

  const { usage = 0, quota = 0, persisted } = use;
  return (
    <p className="muted small">
      {t('Lekhok uses {{used}} of the {{allowed}} that this browser allows it.', {
        used: formatBytes(usage),
        allowed: formatBytes(quota),
      })}{' '}
      {persisted
        ? t('The browser has agreed to keep it until you delete it.')
        : t('The browser may clear it when the disk runs low, so export what you cannot lose.')}{' '}
      {t(
        'Safari erases the data of a site that you have not used for a week, and a private window keeps nothing once it is closed.',
      )}{' '}
      {wasRefused && t('It declined to promise more. Installing Lekhok as an app usually changes that.')}
      {!persisted && !wasRefused && (
        <Button kind="link" onClick={askToKeep}>
          {t('Ask the browser to keep it')}
        </Button>
      )}
    </p>
  );
}

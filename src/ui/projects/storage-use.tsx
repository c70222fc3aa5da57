import { useEffect, useState, type ReactNode } from 'react';
import type { Project } from '../../project/records.ts';
import { Button } from '../components/button.tsx';
import { formatBytes } from '../format.ts';
import { t } from '../i18n.ts';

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
      {wasRefused && t('It declined to promise more. Installing Lekhok as an app usually changes that.')}
      {!persisted && !wasRefused && (
        <Button kind="link" onClick={askToKeep}>
          {t('Ask the browser to keep it')}
        </Button>
      )}
    </p>
  );
}

import type { ReactNode } from 'react';
import { t } from '../i18n.ts';
import { useOffline } from './offline.ts';

export function Footer(): ReactNode {
  const isCached = useOffline(({ ready }) => ready);
  return (
    <footer className="muted small">
      {t('Lekhok runs in this browser. No text leaves your device.')}{' '}
      {isCached && t('It also works offline now.')}{' '}
      <a href="licences.txt" target="_blank">
        {t('Licences')}
      </a>
    </footer>
  );
}

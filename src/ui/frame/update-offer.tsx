import type { ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { Callout } from '../components/callout.tsx';
import { t } from '../i18n.ts';
import { applyUpdate, useOffline } from './offline.ts';

export function UpdateOffer(): ReactNode {
  const { update } = useOffline();
  if (update === 'none') return null;
  const actions = (
    <>
      <Button onClick={applyUpdate}>{t('Update')}</Button>
      <Button kind="quiet" onClick={() => useOffline.setState({ update: 'none' })}>
        {t('Later')}
      </Button>
    </>
  );
  return (
    <div className="update-offer" aria-live="polite">
      <Callout actions={actions}>
        {update === 'waiting'
          ? t('A new version of Lekhok is ready. Updating reloads the page and keeps all that is saved.')
          : t('Lekhok is open in another tab, where work may be under way. Close that tab, then update.')}
      </Callout>
    </div>
  );
}

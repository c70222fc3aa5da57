import type { ReactNode } from 'react';
import { ErrorCallout } from '../../components/callout.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { t } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { useQuery } from '../../routing.ts';
import { CaseView } from './case-view.tsx';
import { PanView } from './pan-view.tsx';
import { verifier } from './state.ts';
import './verify.css';

export default function VerifyScreen(): ReactNode {
  const [{ view }, setQuery] = useQuery({ view: 'case' });
  const { result: offer, error } = useLive(verifier, (api) => api.describe(), []);
  const tabs = [
    { value: 'case', label: t('One case') },
    { value: 'pan', label: t('A PAN set') },
  ];
  return (
    <Page
      title={t('Verify')}
      lead={t('Did this author write this text? Weigh the evidence, and see how far it can be trusted.')}
    >
      <ErrorCallout error={error} />
      <Tabs
        label={t('What to verify')}
        tabs={tabs}
        value={view === 'pan' ? view : 'case'}
        onChange={(view) => setQuery({ view })}
      >
        {offer && (view === 'pan' ? <PanView offer={offer} /> : <CaseView offer={offer} />)}
      </Tabs>
    </Page>
  );
}

import type { ReactNode } from 'react';
import { VERIFY_SETTINGS, toVerifyOptions } from '../../../options/verification.ts';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { t } from '../../i18n.ts';
import { useQuery, goTo, useSettings } from '../../routing.ts';
import { CaseView } from './case-view.tsx';
import { PanView } from './pan-view.tsx';
import { useVerify } from './state.ts';
import './verify.css';

export default function VerifyScreen(): ReactNode {
  const [{ view }] = useQuery({ view: 'case' });
  const [settings] = useSettings(VERIFY_SETTINGS);
  // Thresholds set for a case mean nothing to a PAN set, so each tab has settings of its own.
  const open = (tab: string): void => {
    if (tab === view) return;
    goTo('verify', { view: tab, ...useVerify.getState().otherTab });
    useVerify.setState({ otherTab: toVerifyOptions(settings) });
  };
  const tabs = [
    { value: 'case', label: t('One case') },
    { value: 'pan', label: t('A PAN set') },
  ];
  return (
    <Page
      title={t('Verify')}
      lead={t('Did this author write this text? Weigh the evidence, and see how far it can be trusted.')}
    >
      <Tabs label={t('What to verify')} tabs={tabs} value={view === 'pan' ? view : 'case'} onChange={open}>
        {view === 'pan' ? <PanView /> : <CaseView />}
      </Tabs>
    </Page>
  );
}

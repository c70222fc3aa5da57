import type { ReactNode } from 'react';
import { notice } from '../../../notice.ts';
import { choicesOf, type DeclaredSettings } from '../../../options/settings.ts';
import { Callout } from '../../components/callout.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { say, t } from '../../i18n.ts';
import { goTo, useKeptAddress, useSearch, useSettings } from '../../routing.ts';
import { isModelAlone } from '../../state/model-choice.ts';
import { useProject } from '../../state/project.ts';
import { CaseView } from './case-view.tsx';
import { ClassView } from './class-view.tsx';
import { PanView } from './pan-view.tsx';
import { useVerify } from './state.ts';
import './verify.css';

const TAB = {
  view: {
    kind: 'choice',
    label: notice('What to verify'),
    initial: 'case',
    choices: choicesOf({
      case: notice('One case'),
      class: notice('A whole class'),
      pan: notice('A PAN set'),
    }),
  },
} satisfies DeclaredSettings;

export default function VerifyScreen(): ReactNode {
  const [{ view }] = useSettings<{ view: string }>(TAB);
  const search = useSearch();
  useKeptAddress('verify');
  const hasModelAlone = useProject(({ project }) => isModelAlone(project));
  // Thresholds set for a case mean nothing to a PAN set, so each tab has settings of its own.
  const open = (tab: string): void => {
    if (tab === view) return;
    const { leftTabs } = useVerify.getState();
    goTo('verify', { ...leftTabs[tab], view: tab });
    useVerify.setState({ leftTabs: { ...leftTabs, [view]: Object.fromEntries(search) } });
  };
  const tabs = TAB.view.choices.map(({ value, label }) => ({ value, label: say(label) }));
  return (
    <Page
      title={t('Verify')}
      lead={t('Did this author write this text? Weigh the evidence, and see how far it can be trusted.')}
    >
      {hasModelAlone && (
        <Callout>
          {t('This project’s model holds no texts and plays no part here. Add the texts of the case below.')}
        </Callout>
      )}
      <Tabs label={say(TAB.view.label)} tabs={tabs} value={view} onChange={open}>
        {view === 'pan' ? <PanView /> : view === 'class' ? <ClassView /> : <CaseView />}
      </Tabs>
    </Page>
  );
}

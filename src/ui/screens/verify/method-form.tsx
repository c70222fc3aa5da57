import type { ReactNode } from 'react';
import { VERIFIERS, VERIFY_SETTINGS } from '../../../options/verification.ts';
import { Disclosure } from '../../components/disclosure.tsx';
import { SettingsForm } from '../../components/settings-form.tsx';
import { say, t } from '../../i18n.ts';
import { useSettings } from '../../routing.ts';

export function MethodForm(): ReactNode {
  const [settings, change] = useSettings(VERIFY_SETTINGS);
  const { name, summary } = VERIFIERS[settings.method];
  return (
    <Disclosure summary={t('Method: {{method}}', { method: say(name) })}>
      <SettingsForm declared={VERIFY_SETTINGS} values={settings} onChange={change} />
      <p className="muted">{say(summary)}</p>
    </Disclosure>
  );
}

import type { ReactNode } from 'react';
import type { Offer } from '../../../worker/services/verify.ts';
import { Disclosure } from '../../components/disclosure.tsx';
import { NumberField, Select } from '../../components/fields.tsx';
import { SettingsForm } from '../../components/settings-form.tsx';
import { say, t } from '../../i18n.ts';
import { choose, useVerify } from './state.ts';

export function MethodForm({ offer }: { offer: Offer }): ReactNode {
  const { method, settings, seed } = useVerify((state) => state.choice);
  const chosen = offer.verifiers.find(({ id }) => id === method)!;
  return (
    <Disclosure summary={t('Method: {{method}}', { method: say(chosen.name) })}>
      <div className="controls">
        <Select
          label={t('Method')}
          options={offer.verifiers.map(({ id, name }) => ({ value: id, label: say(name) }))}
          value={method}
          onChange={(method) => choose({ method, settings: {} })}
        />
        <NumberField
          label={t('Seed')}
          min={0}
          max={999_999}
          value={seed}
          onChange={(seed) => choose({ seed })}
        />
      </div>
      <p className="muted">{say(chosen.summary)}</p>
      <SettingsForm
        // Thresholds that are being fitted cannot also be typed.
        declared={
          chosen.settings.fit && settings.fit !== false ? { fit: chosen.settings.fit } : chosen.settings
        }
        values={settings}
        onChange={(settings) => choose({ settings })}
      />
    </Disclosure>
  );
}

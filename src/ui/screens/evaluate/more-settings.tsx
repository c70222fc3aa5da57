import type { ReactNode } from 'react';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import type { DeclaredSettings, Setting, Settings } from '../../../options/settings.ts';
import { Select, TextField } from '../../components/fields.tsx';
import { SettingField, SettingsForm } from '../../components/settings-form.tsx';
import { say, t } from '../../i18n.ts';
import { useSettings } from '../../routing.ts';
import { valuesToSweep, type EvaluationForm } from './form.ts';

interface MoreSettingsProps {
  declared: DeclaredSettings<EvaluationForm>;
  hasFields: boolean;
  method: MethodInfo;
  settings: Settings;
  onSettings(settings: Settings): void;
}

export function MoreSettings({
  declared,
  hasFields,
  method,
  settings,
  onSettings,
}: MoreSettingsProps): ReactNode {
  const [form, change] = useSettings(declared);
  const names = ['folds', 'passage', 'sample', 'seed', ...(hasFields ? ['target' as const] : [])] as const;
  const compare = declared.compare as Extract<Setting, { choices: unknown }>;
  const others = { ...compare, choices: compare.choices.filter(({ value }) => value !== method.id) };
  const sweepable = Object.entries(method.settings).flatMap(([value, { kind, label }]) =>
    kind === 'text' ? [] : { value, label: say(label) },
  );
  return (
    <>
      <fieldset>
        <legend>{t('Folds and texts')}</legend>
        <SettingsForm declared={declared} values={form} names={names} onChange={change} />
      </fieldset>
      <SettingField
        setting={declared.extras}
        value={form.extras}
        onChange={(extras) => change({ extras: String(extras) })}
      />
      <SettingField
        setting={others}
        value={form.compare}
        onChange={(chosen) => change({ compare: String(chosen) })}
      />
      <fieldset>
        <legend>{t('Settings of “{{method}}”', { method: say(method.name) })}</legend>
        <SettingsForm declared={method.settings} values={settings} onChange={onSettings} />
      </fieldset>
      <fieldset>
        <legend>{t('Sweep over one setting')}</legend>
        <div className="controls">
          <Select
            label={say(declared.sweepSetting.label)}
            value={form.sweepSetting}
            options={[{ value: '', label: t('No sweep') }, ...sweepable]}
            onChange={(name) =>
              change({ sweepSetting: name, sweepValues: name && valuesToSweep(method.settings[name]) })
            }
          />
          {Object.hasOwn(method.settings, form.sweepSetting) && (
            <TextField
              label={say(declared.sweepValues.label)}
              value={form.sweepValues}
              onChange={(sweepValues) => change({ sweepValues })}
            />
          )}
        </div>
      </fieldset>
    </>
  );
}

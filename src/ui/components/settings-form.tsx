import type { ReactNode } from 'react';
import {
  holds,
  initialOf,
  salvageSettings,
  type Choice,
  type DeclaredSettings,
  type Setting,
  type SettingValue,
  type Settings,
} from '../../options/settings.ts';
import { say, t } from '../i18n.ts';
import { Checkbox, NumberField, Select, TextArea } from './fields.tsx';

interface SettingsFormProps<S> {
  declared: DeclaredSettings<S>;
  /** A setting that is missing here shows its default. */
  values: NoInfer<Partial<S>>;
  /** Gets `values` with the change made. */
  onChange(values: NoInfer<S>): void;
  /** The settings to show, in this order, if not all. */
  names?: readonly NoInfer<keyof S & string>[];
}

export function SettingsForm<S = Settings>({
  declared,
  values,
  onChange,
  names,
}: SettingsFormProps<S>): ReactNode {
  const settings: Record<string, Setting> = declared;
  const shown = { ...values, ...salvageSettings<Settings>(settings, values) } as Settings;

  function change(changed: string, value: SettingValue): void {
    const next: Settings = { ...(values as Settings), [changed]: value };
    // What stood at its default follows that default.
    for (const [name, setting] of Object.entries(settings))
      if (name !== changed && next[name] === initialOf(setting, shown))
        next[name] = initialOf(setting, { ...shown, ...next });
    onChange(next as S);
  }

  return (
    <div className="controls">
      {(names ?? Object.keys(settings))
        .filter((name) => holds(settings[name].when, shown))
        .map((name) => (
          <SettingField
            key={name}
            setting={settings[name]}
            value={shown[name]}
            onChange={(value) => change(name, value)}
          />
        ))}
    </div>
  );
}

interface SettingProps {
  setting: Setting;
  value: SettingValue;
  onChange(value: SettingValue): void;
}

export function SettingField({ setting, value, onChange }: SettingProps): ReactNode {
  const shared = { label: say(setting.label), help: setting.help && say(setting.help), onChange };
  switch (setting.kind) {
    case 'flag':
      return <Checkbox {...shared} value={value === true} />;
    case 'text':
      return <TextArea {...shared} rows={2} value={String(value)} />;
    case 'choice':
      return <Select {...shared} options={optionsOf(setting.choices)} value={String(value)} />;
    case 'choices': {
      const chosen = String(value).split(',');
      const toggle = (word: string, on: boolean): void => {
        const words = setting.choices.map((choice) => choice.value);
        onChange(words.filter((other) => (other === word ? on : chosen.includes(other))).join() || 'none');
      };
      return (
        <fieldset className="field">
          <legend className="field-label">{shared.label}</legend>
          {optionsOf(setting.choices).map(({ value: word, label }) => (
            <Checkbox
              key={word}
              label={label}
              value={chosen.includes(word)}
              onChange={(on) => toggle(word, on)}
            />
          ))}
          {shared.help && <p className="field-help">{shared.help}</p>}
        </fieldset>
      );
    }
    default: {
      const { kind, initial, min, max, named } = setting;
      const range = { min, max, step: kind === 'integer' ? 1 : ('any' as const) };
      if (!named) return <NumberField {...shared} {...range} value={+value} />;
      const number = typeof value === 'number' ? value : typeof initial === 'number' ? initial : min;
      const options = [...optionsOf(named), { value: number, label: t('A number…') }];
      return (
        <div className="field">
          <Select<string | number> {...shared} options={options} value={value as string | number} />
          {value === number && <NumberField {...shared} {...range} help="" hideLabel value={number} />}
        </div>
      );
    }
  }
}

function optionsOf(choices: Choice[]): { value: string; label: string }[] {
  return choices.map(({ value, label }) => ({ value, label: say(label) }));
}

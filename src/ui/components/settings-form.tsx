import type { ReactNode } from 'react';
import type { Setting, SettingValue, Settings } from '../../options/settings.ts';
import { say } from '../i18n.ts';
import { Checkbox, NumberField, Select, TextArea } from './fields.tsx';

interface Props {
  declared: Record<string, Setting>;
  /** A setting that is missing here shows its default. */
  values: Settings;
  onChange(values: Settings): void;
}

export function SettingsForm({ declared, values, onChange }: Props): ReactNode {
  return (
    <div className="controls">
      {Object.entries(declared).map(([name, setting]) => (
        <SettingField
          key={name}
          setting={setting}
          value={values[name] ?? setting.initial}
          onChange={(value) => onChange({ ...values, [name]: value })}
        />
      ))}
    </div>
  );
}

interface FieldProps {
  setting: Setting;
  value: SettingValue;
  onChange(value: SettingValue): void;
}

function SettingField({ setting, value, onChange }: FieldProps): ReactNode {
  const shared = { label: say(setting.label), help: setting.help && say(setting.help), onChange };
  switch (setting.kind) {
    case 'flag':
      return <Checkbox {...shared} value={value === true} />;
    case 'choices':
    case 'text':
      return <TextArea {...shared} rows={2} value={String(value)} />;
    case 'choice': {
      const options = setting.choices.map((choice) => ({ ...choice, label: say(choice.label) }));
      return <Select {...shared} options={options} value={String(value)} />;
    }
    default: {
      const { kind, min, max } = setting;
      return (
        <NumberField {...shared} {...{ min, max }} step={kind === 'integer' ? 1 : 'any'} value={+value} />
      );
    }
  }
}

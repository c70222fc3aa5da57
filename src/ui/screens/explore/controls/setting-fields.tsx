import type { ReactNode } from 'react';
import type { Source } from '../../../../engine/exploration/items.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { Checkbox, NumberField, Segmented, Select } from '../../../components/fields.tsx';
import { changeSettings, RANGES, useSettings, type Choices, type Settings } from '../settings.ts';
import { describeSource, listSources, writeSources } from '../sources.ts';

interface Props<Name> {
  name: Name;
  label: string;
  help?: string;
  disabled?: boolean;
}

type FlagName = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function NumberSetting({ name, ...rest }: Props<keyof typeof RANGES>): ReactNode {
  const settings = useSettings();
  const [min, , max] = RANGES[name];
  return (
    <NumberField
      {...rest}
      {...{ min, max }}
      value={settings[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function FlagSetting({ name, ...rest }: Props<FlagName>): ReactNode {
  const settings = useSettings();
  return (
    <Checkbox {...rest} value={settings[name]} onChange={(value) => changeSettings({ [name]: value })} />
  );
}

/** Two choices stand side by side; more make a list. */
export function ChoiceSetting<Name extends keyof Choices>({
  name,
  choices,
  ...rest
}: Props<Name> & { choices: Record<Choices[Name], string> }): ReactNode {
  const settings = useSettings();
  const options = Object.entries<string>(choices).map(([value, label]) => ({ value, label }));
  const Field = options.length > 2 ? Select : Segmented;
  return (
    <Field
      {...rest}
      options={options}
      value={settings[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function SourceSetting({
  name,
  value,
  corpus,
  ...rest
}: Props<'reference' | 'reference2' | 'source'> & { value: Source; corpus: Overview }): ReactNode {
  return (
    <Select
      {...rest}
      options={sourceOptions(corpus)}
      value={writeSources([value])}
      onChange={(chosen) => changeSettings({ [name]: chosen })}
    />
  );
}

export function sourceOptions(corpus: Overview): { value: string; label: string }[] {
  return listSources(corpus).map((source) => ({
    value: writeSources([source]),
    label: describeSource(source),
  }));
}

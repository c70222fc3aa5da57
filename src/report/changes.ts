import { listNames, notice, type Notice } from '../notice.ts';
import {
  changedSettings,
  type DeclaredSettings,
  type Setting,
  type SettingValue,
  type Settings,
} from '../options/settings.ts';
import { entriesOf } from '../options/word-list.ts';
import { worded, type Label, type Say } from './table.ts';

/** A setting that differs from the usual, under its label in the form. A switch that is on needs no value. */
export interface Change {
  label: Notice;
  value?: Label;
}

/** A method, or a publication's experiment, with what tells it from the usual one. */
export interface Variant {
  name: Notice;
  changes: Change[];
}

/** The settings that differ from `usual` or, without it, from their defaults. */
export function changesOf(declared: DeclaredSettings, values: object, usual?: Settings): Change[] {
  const changed = usual ? (values as Settings) : changedSettings(declared, values as Settings);
  return Object.entries(declared)
    .filter(([name]) => changed[name] !== undefined && changed[name] !== usual?.[name])
    .map(([name, setting]) => ({ label: setting.label, value: nameValue(setting, changed[name]) }));
}

export function wordChange({ label, value }: Change, say: Say): string {
  return value === undefined ? say(label) : `${say(label)}: ${worded(value, say)}`;
}

export function wordVariant({ name, changes }: Variant, say: Say): string {
  const told = changes.map((change) => wordChange(change, say)).join('; ');
  return told ? `${say(name)} (${told})` : say(name);
}

function nameValue(setting: Setting, value: SettingValue): Label | undefined {
  if (typeof value === 'boolean') return value ? undefined : notice('no');
  if (setting.kind === 'text') return listNames(entriesOf(String(value)));
  const choices = 'choices' in setting ? setting.choices : 'named' in setting ? setting.named! : [];
  return choices.find((choice) => choice.value === value)?.label ?? String(value);
}

import { UserError, notice, type Notice } from '../notice.ts';
import { DEFAULT_SEED } from '../engine/numeric/random.ts';

export type SettingValue = number | string | boolean;
export type Settings = Record<string, SettingValue>;

/** A setting declared as data, from which the form, the CLI's help and the checks are all drawn. */
export type Setting = { label: Notice; help?: Notice } & (
  | { kind: 'integer' | 'number'; initial: number; min: number; max: number }
  | { kind: 'choice'; initial: string; choices: { value: string; label: Notice }[] }
  | { kind: 'flag'; initial: boolean }
  | { kind: 'text'; initial: string }
);

export type DeclaredSettings<S> = Record<keyof S, Setting>;

export const SEED_SETTING: Setting = {
  kind: 'integer',
  label: notice('Seed'),
  initial: DEFAULT_SEED,
  min: 0,
  max: 2 ** 31 - 1,
};

/** Fills in the defaults and checks the rest. Values may be strings, as a command line gives them. */
export function resolveSettings(declared: Record<string, Setting>, given: Settings = {}): Settings {
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(declared, name)) continue;
    const known = Object.keys(declared).join(', ') || '–';
    throw new UserError('There is no setting “{{name}}”. This method has: {{known}}.', { name, known });
  }
  return Object.fromEntries(
    Object.entries(declared).map(([name, setting]) => [
      name,
      check(name, setting, given[name] ?? setting.initial),
    ]),
  );
}

function check(name: string, setting: Setting, given: SettingValue): SettingValue {
  const value = String(given);
  if (setting.kind === 'text') return value;
  if (setting.kind === 'flag' || setting.kind === 'choice') {
    const choices =
      setting.kind === 'flag' ? ['true', 'false'] : setting.choices.map((choice) => choice.value);
    if (choices.includes(value)) return setting.kind === 'flag' ? value === 'true' : value;
    throw new UserError('“{{name}}” must be one of {{choices}}, not “{{value}}”.', {
      name,
      value,
      choices: choices.join(', '),
    });
  }
  const { kind, min, max } = setting;
  const number = value.trim() === '' ? NaN : Number(value);
  if (number >= min && number <= max && (kind === 'number' || Number.isInteger(number))) return number;
  const values = { name, value, min, max };
  throw kind === 'integer'
    ? new UserError('“{{name}}” must be a whole number from {{min}} to {{max}}, not “{{value}}”.', values)
    : new UserError('“{{name}}” must be a number from {{min}} to {{max}}, not “{{value}}”.', values);
}

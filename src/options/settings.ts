import { UserError, type Notice } from '../notice.ts';
import { entriesOf } from './word-list.ts';

export type SettingValue = number | string | boolean;
export type Settings = Record<string, SettingValue>;

export interface Choice {
  value: string;
  label: Notice;
}

/** Holds if each setting that it names has one of the values listed for it. */
export type Condition = Record<string, readonly SettingValue[]>;

/** A setting as data. Its form field, URL parameter, flag, help and place in a command all follow from this. */
export type Setting = {
  label: Notice;
  help?: Notice;
  /** If not the name in kebab case. A switch that is on at first is named for turning it off: `keep-case`. */
  flag?: string;
  /** Where it has an effect. Elsewhere forms hide it and commands omit it. */
  when?: Condition;
  /**
   * Defaults that depend on settings declared before it. The first that holds replaces `initial`. `lengthOf` is the
   * number of entries in a list, if it has any.
   */
  initialWhen?: { when: Condition; initial: SettingValue | { lengthOf: string } }[];
} & (
  | { kind: 'integer' | 'number'; initial: number | string; min: number; max: number; named?: Choice[] }
  /** The value of `choices` is any number of them, joined by commas, or `none`. */
  | { kind: 'choice' | 'choices'; initial: string; choices: Choice[] }
  | { kind: 'flag'; initial: boolean }
  | { kind: 'text'; initial: string }
);

export type DeclaredSettings<S = Settings> = Record<keyof S, Setting>;

/** Settings as a form, an address, a command line or a script gives them: some missing, any as a string. */
export type GivenSettings<S = Settings> = { [Name in keyof S]?: S[Name] | string };

/** The choices of a setting, from their labels by value. */
export function choicesOf(labels: Record<string, Notice>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** Fills in the defaults and checks the rest. */
export function resolveSettings<S = Settings>(
  declared: DeclaredSettings<S>,
  options: GivenSettings<S> = {},
): S {
  const given = Object.fromEntries(Object.entries(options).map((option) => fromFlag(declared, option)));
  const name = Object.keys(given).find((candidate) => !Object.hasOwn(declared, candidate));
  if (name !== undefined) {
    const known = Object.keys(declared).join(', ') || '–';
    throw new UserError('There is no setting “{{name}}”. Choose from: {{known}}.', { name, known });
  }
  return complete(declared, given, (wrong, setting, value) => {
    throw errorOf(wrong, setting, value);
  });
}

/** As `resolveSettings`, for an address that may be old or typed by hand: what does not fit is passed over. */
export function salvageSettings<S>(declared: DeclaredSettings<S>, given: Record<string, unknown>): S {
  return complete(declared, given, () => undefined);
}

/** The settings that have an effect and differ from their defaults: all that an address or a command needs. */
export function changedSettings<S>(declared: DeclaredSettings<S>, values: S): Settings {
  const all = values as Settings;
  return Object.fromEntries(
    Object.entries<Setting>(declared)
      .filter(([name, setting]) => holds(setting.when, all) && all[name] !== initialOf(setting, all))
      .map(([name]) => [name, all[name]]),
  );
}

export function holds(condition: Condition = {}, values: Settings): boolean {
  return Object.entries(condition).every(([name, allowed]) => allowed.includes(values[name]));
}

/** Without its two dashes. */
export function flagOf(name: string, { flag }: Setting): string {
  return flag ?? toKebabCase(name);
}

export function initialOf({ initial, initialWhen }: Setting, values: Settings): SettingValue {
  const other = initialWhen?.find(({ when }) => holds(when, values))?.initial ?? initial;
  return typeof other === 'object'
    ? entriesOf(String(values[other.lengthOf] ?? '')).length || initial
    : other;
}

/** A script may name a setting by its flag in camel case: `keepCase: true` is `lowerCase: false`. */
export function fromFlag(
  declared: Record<string, Setting>,
  [given, value]: [string, unknown],
): [string, unknown] {
  if (Object.hasOwn(declared, given)) return [given, value];
  const found = Object.entries(declared).find(
    ([name, setting]) => flagOf(name, setting) === toKebabCase(given),
  );
  if (!found) return [given, value];
  const [name, setting] = found;
  const isOn = setting.kind === 'flag' ? parse(setting, String(value)) : undefined;
  return [name, isOn === undefined ? value : isOn !== setting.initial];
}

function toKebabCase(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function complete<S>(
  declared: DeclaredSettings<S>,
  given: Record<string, unknown>,
  onWrong: (name: string, setting: Setting, value: string) => undefined,
): S {
  const values: Settings = {};
  for (const [name, setting] of Object.entries<Setting>(declared)) {
    const initial = initialOf(setting, { ...(given as Settings), ...values });
    const text = String(given[name] ?? initial);
    values[name] = parse(setting, text) ?? onWrong(name, setting, text) ?? initial;
  }
  return values as S;
}

function parse(setting: Setting, text: string): SettingValue | undefined {
  if (setting.kind === 'text') return text;
  const words = wordsOf(setting);
  if (words.includes(text)) return setting.kind === 'flag' ? text === 'true' : text;
  if (setting.kind === 'choices') {
    const chosen = text.split(',');
    const known = words.filter((word) => word !== 'none' && chosen.includes(word));
    return chosen.every((word) => words.includes(word)) ? known.join(',') || 'none' : undefined;
  }
  if (!('min' in setting) || text.trim() === '') return undefined;
  const number = Number(text);
  const isWhole = setting.kind === 'number' || Number.isInteger(number);
  return isWhole && number >= setting.min && number <= setting.max ? number : undefined;
}

/** The values of a setting that are words. */
export function wordsOf(setting: Setting): string[] {
  if (setting.kind === 'flag') return ['true', 'false'];
  const choices = 'choices' in setting ? setting.choices : 'named' in setting ? setting.named! : [];
  return [...choices.map(({ value }) => value), ...(setting.kind === 'choices' ? ['none'] : [])];
}

function errorOf(name: string, setting: Setting, value: string): UserError {
  if (!('min' in setting)) {
    const choices = wordsOf(setting).join(', ');
    return new UserError('“{{name}}” must be one of {{choices}}, not “{{value}}”.', { name, value, choices });
  }
  const values = { name, value, min: setting.min, max: setting.max };
  return setting.kind === 'integer'
    ? new UserError('“{{name}}” must be a whole number from {{min}} to {{max}}, not “{{value}}”.', values)
    : new UserError('“{{name}}” must be a number from {{min}} to {{max}}, not “{{value}}”.', values);
}

/** The same settings, with an effect only where `condition` holds too. */
export function onlyWhen<S>(condition: Condition, declared: DeclaredSettings<S>): DeclaredSettings<S> {
  const entries = Object.entries<Setting>(declared);
  return Object.fromEntries(
    entries.map(([name, setting]) => [name, { ...setting, when: { ...condition, ...setting.when } }]),
  ) as DeclaredSettings<S>;
}

/** Of more values, those that `declared` has. */
export function pickSettings<S>(declared: DeclaredSettings<S>, values: NoInfer<S>): S {
  return Object.fromEntries(Object.keys(declared).map((name) => [name, values[name as keyof S]])) as S;
}

/** The same settings and flags, some under other names. */
export function renameSettings(declared: DeclaredSettings, names: Record<string, string>): DeclaredSettings {
  const rename = <T>(items: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(items).map(([name, item]) => [names[name] ?? name, item]));
  const entries = Object.entries(declared).map(([name, setting]) => [
    name,
    {
      ...setting,
      flag: flagOf(name, setting),
      when: rename(setting.when ?? {}),
      initialWhen: setting.initialWhen?.map(({ when, initial }) => ({ when: rename(when), initial })),
    },
  ]);
  return rename(Object.fromEntries(entries));
}

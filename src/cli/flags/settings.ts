import { Option, type Command } from 'commander';
import { inEnglish } from '../../notice.ts';
import {
  flagOf,
  resolveSettings,
  wordsOf,
  type DeclaredSettings,
  type GivenSettings,
  type Setting,
  type Settings,
} from '../../options/settings.ts';

/** Gives a command a flag for each setting, with its help. */
export function withSettings<S>(command: Command, declared: DeclaredSettings<S>): Command {
  for (const [name, setting] of Object.entries<Setting>(declared)) command.addOption(optionOf(name, setting));
  return command;
}

/** The settings that the flags of `withSettings` name, checked. The others are left to their defaults. */
export function readSettings<S>(flags: object, declared: DeclaredSettings<S>): Partial<S> {
  const given = Object.entries<Setting>(declared).flatMap(([name, setting]) => {
    const value = (flags as Settings)[optionOf(name, setting).attributeName()];
    if (value === undefined) return [];
    const flag = `--${flagOf(name, setting)}`;
    const text = setting.kind === 'flag' ? !setting.initial : value;
    return [[name, resolveSettings({ [flag]: setting }, { [flag]: text } as GivenSettings)[flag]]];
  });
  return Object.fromEntries(given);
}

/** Gathers the values of a flag that can be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A method's own settings, from each `--set name=value`. */
export function toSettings(pairs: string[] = []): Settings {
  return Object.fromEntries(pairs.map(splitPair));
}

export function splitPair(pair: string): [name: string, value: string] {
  const equals = pair.indexOf('=');
  if (equals < 1) throw new Error(`Write “${pair}” as name=value.`);
  return [pair.slice(0, equals), pair.slice(equals + 1)];
}

function optionOf(name: string, setting: Setting): Option {
  const { kind, label, help, initial, initialWhen = [] } = setting;
  const flag = `--${flagOf(name, setting)}`;
  const about = `${inEnglish(label)}.${help ? ` ${inEnglish(help)}` : ''}`;
  if (kind === 'flag') return new Option(flag, initial ? `Turns off: ${about}` : about);

  const values = ['min' in setting && `${setting.min} to ${setting.max}`, ...wordsOf(setting)].filter(
    Boolean,
  );
  const defaults = [
    ...initialWhen.map((other) =>
      typeof other.initial === 'object'
        ? 'all of a list'
        : `${other.initial} with ${Object.values(other.when).flat().join(' or ')}`,
    ),
    ...(initial === '' ? [] : [initial]),
  ];
  const details = [values.join(', '), defaults.length > 0 && `default: ${defaults.join(', otherwise ')}`];
  const placeholder = { integer: 'n', number: 'x', choice: 'name', choices: 'names', text: 'text' }[kind];
  const listed = details.filter(Boolean).join('; ');
  return new Option(`${flag} <${placeholder}>`, listed ? `${about} (${listed})` : about);
}

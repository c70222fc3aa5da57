import type { Settings } from '../../options/settings.ts';

/** Gathers the values of a flag that can be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function toSettings(pairs: string[] = []): Settings {
  return Object.fromEntries(pairs.map(splitPair));
}

export function splitPair(pair: string): [name: string, value: string] {
  const equals = pair.indexOf('=');
  if (equals < 1) throw new Error(`Write “${pair}” as name=value.`);
  return [pair.slice(0, equals), pair.slice(equals + 1)];
}

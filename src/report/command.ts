import { changedSettings, flagOf, type DeclaredSettings } from '../options/settings.ts';

/** The flags that give these settings again. */
export function argumentsOf<S>(declared: DeclaredSettings<S>, values: S): string[] {
  return Object.entries(changedSettings(declared, values)).flatMap(([name, value]) => {
    const flag = `--${flagOf(name, declared[name as keyof S])}`;
    return typeof value === 'boolean' ? [flag] : [flag, String(value)];
  });
}

/** A `lekhok` command, quoted for a POSIX shell. */
export function commandOf(words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\p{L}\p{M}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ['lekhok', ...words].map(quote).join(' ');
}

import { existsSync, readFileSync } from 'node:fs';
import { namingFile } from './system-error.ts';

export const WORD_LIST_HELP = '\nA word list or stop list is a file, or words with commas between.';

/** The settings, with the contents of the files that their lists name. */
export function withListsRead<S extends object>(given: S): S {
  const lists = Object.entries(given).filter(([name, value]) => /^(word|stop)List$/.test(name) && value);
  return { ...given, ...Object.fromEntries(lists.map(([name, value]) => [name, readList(String(value))])) };
}

function readList(given: string): string {
  if (given.includes(',') && !existsSync(given)) return given;
  return namingFile(given, () => readFileSync(given, 'utf8'));
}

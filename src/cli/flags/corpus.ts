import { Option, type Command } from 'commander';
import { DELIMITERS, READING, type ReadingSettings } from '../../options/reading.ts';
import { readSettings, withSettings } from './settings.ts';

export type CorpusFlags = Partial<ReadingSettings>;

/** Adds the flags of every command that reads texts. */
export function withCorpusOptions(command: Command): Command {
  return withSettings(command.optionsGroup('Reading files:'), READING).optionsGroup('Options:');
}

/** Those of a command's flags that say how to read, checked. A delimiter may be given as itself. */
export function readingOf(flags: CorpusFlags): Partial<ReadingSettings> {
  const name = Object.entries(DELIMITERS).find(
    ([, character]) => character === flags.delimiter?.replace('\\t', '\t'),
  )?.[0];
  return readSettings({ ...flags, delimiter: name ?? flags.delimiter }, READING);
}

export function leaveOutOption(): Option {
  return new Option(
    '--leave-out <kinds>',
    'of training: exact-copies,two-authors,boilerplate,not-prose (default), own-names, or none',
  );
}

import { Option, type Command } from 'commander';
import { READING, type ReadingSettings } from '../../options/reading.ts';
import { readSettings, withSettings } from './settings.ts';

export type CorpusFlags = Partial<ReadingSettings>;

/** Adds the flags of every command that reads texts. */
export function withCorpusOptions(command: Command): Command {
  return withSettings(command.optionsGroup('Reading files:'), READING).optionsGroup('Options:');
}

/** Those of a command's flags that say how to read, checked. */
export function readingOf(flags: CorpusFlags): Partial<ReadingSettings> {
  return readSettings(flags, READING);
}

export function leaveOutOption(): Option {
  return new Option(
    '--leave-out <kinds>',
    'of training: exact-copies,two-authors,boilerplate (default), own-names, or none',
  );
}

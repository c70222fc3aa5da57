import type { Command } from 'commander';
import { AS_TYPED, LEAVE_OUT, toExclusions, type Exclusions } from '../../options/common.ts';
import { DELIMITERS, READING, type ReadingSettings } from '../../options/reading.ts';
import { readSettings, withSettings } from './settings.ts';

export type CorpusFlags = Partial<ReadingSettings> & { asTyped?: boolean };

/** Adds the flags of every command that reads texts. */
export function withCorpusOptions(command: Command): Command {
  return withSettings(command.optionsGroup('Reading files:'), READING).optionsGroup('Options:');
}

/** For a command that learns or counts. One that is given a model reads as that model did. */
export function withTypingOption(command: Command): Command {
  return withSettings(command, AS_TYPED);
}

/** Those of a command's flags that say how to read, checked. A delimiter may be given as itself. */
export function readingOf(flags: CorpusFlags): Partial<ReadingSettings> {
  const name = Object.entries(DELIMITERS).find(
    ([, character]) => character === flags.delimiter?.replace('\\t', '\t'),
  )?.[0];
  return readSettings({ ...flags, delimiter: name ?? flags.delimiter }, READING);
}

/** What `--leave-out` says. Without the flag, each job keeps its own default. */
export function exclusionsOf(flags: object): Exclusions | undefined {
  const { leaveOut } = readSettings<{ leaveOut: string }>(flags, LEAVE_OUT);
  return leaveOut ? toExclusions(leaveOut) : undefined;
}

import { Option, type Command } from 'commander';
import { LABEL_RULES, type LabelRule } from '../../io/readers/label-paths.ts';

export interface CorpusFlags {
  labels?: LabelRule;
  encoding?: string;
  textColumn?: string;
  authorColumn?: string;
  workColumn?: string;
}

/** Adds the flags of every command that reads texts. */
export function withCorpusOptions(command: Command): Command {
  return command
    .optionsGroup('Reading files:')
    .addOption(
      new Option('--labels <rule>', 'where a path names its author (default: the first that fits)').choices(
        LABEL_RULES,
      ),
    )
    .option(
      '--encoding <name>',
      'such as bijoy, or for some files and folders a.txt=koi8-r,Tagore=bijoy (default: detected)',
    )
    .option('--text-column <column>', "a table's column of texts, by name or number")
    .option('--author-column <column>', 'its column of authors, or "none"')
    .option('--work-column <column>', 'its column of works, or "none"')
    .optionsGroup('Options:');
}

export function leaveOutOption(): Option {
  return new Option(
    '--leave-out <kinds>',
    'of training: exact-copies,two-authors,boilerplate (default), own-names, or none',
  );
}

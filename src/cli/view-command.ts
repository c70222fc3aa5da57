import { Script, createContext } from 'node:vm';
import type { Command } from 'commander';
import { dropLines, inEnglish, type Item, type Notice, type View } from '../index.ts';
import { DEFAULT_SEED } from '../options/common.ts';
import { withImpliedFeatures } from '../options/exploration.ts';
import { patternDeadlineMs, slowPatternError } from '../options/line-pattern.ts';
import type { DeclaredSettings } from '../options/settings.ts';
import { TABLE_FORMATS, type Column } from '../report/table.ts';
import { loadCorpus } from './files/load-corpus.ts';
import { WORD_LIST_HELP, withListsRead } from './files/word-lists.ts';
import { withCorpusOptions, withTypingOption, type CorpusFlags } from './flags/corpus.ts';
import { formatOption } from './flags/format.ts';
import { readSettings, withSettings } from './flags/settings.ts';
import { withRun } from './run.ts';
import { printJson, printTable, warn, type Format } from './terminal.ts';

interface ViewCommand<S, Result> {
  name: string;
  about: string;
  settings: DeclaredSettings<S>;
  view: View<S, Result>;
  json(result: Result): object;
  /** Prints the result without `--json`. */
  print(result: Result, format?: Format): void;
  /** Further values of `--format`. */
  formats?: Record<string, (result: Result) => void>;
}

type ViewFlags = CorpusFlags & { json?: true; format?: string } & Partial<
    Record<'ngram' | 'features', string>
  >;

/** Makes a command of one of Explore's views. */
export function viewCommand<S, Result extends object>(
  own: ViewCommand<S, Result>,
): (program: Command) => void {
  return (program) => register(program, own);
}

function register<S, Result extends object>(program: Command, own: ViewCommand<S, Result>): void {
  const command = program
    .command(own.name)
    .description(own.about)
    .argument('<corpus...>', 'files, folders and archives; they need no authors');
  withSettings(command, own.settings)
    .addOption(formatOption().choices(['text', ...TABLE_FORMATS, ...Object.keys(own.formats ?? {})]))
    .option('--json', 'print one JSON value');
  if ('wordList' in own.settings) command.addHelpText('after', WORD_LIST_HELP);

  withTypingOption(withCorpusOptions(command)).action(async (paths: string[], flags: ViewFlags) => {
    const given: Record<string, unknown> = withListsRead(
      readSettings(withImpliedFeatures(flags), own.settings),
    );
    const { dropLines: pattern, ...options } = given;
    const documents = await loadCorpus(paths, flags);
    const kept = pattern && !options.asIs ? dropLinesInTime(documents, String(pattern)) : documents;
    const notify = (note: Notice): void => warn(inEnglish(note));
    const result = await withRun('Counting', DEFAULT_SEED, (run) =>
      own.view({ documents: kept, asTyped: flags.asTyped }, options as S, { ...run, notify }),
    );
    if ('notes' in result) (result.notes as Notice[]).forEach(notify);

    const other = own.formats?.[flags.format!];
    if (flags.json) printJson(own.json(result));
    else if (other) other(result);
    else own.print(result, flags.format as Format);
  });
}

/** A row for each item, whose columns take its index. */
export function printItems(
  items: readonly Item[],
  columns: Column<number>[],
  format?: Format,
  rows = [...items.keys()],
): void {
  const names: Column<number>[] = [
    { label: 'Text', value: (i) => items[i].name },
    { label: 'Author', value: (i) => items[i].author },
  ];
  printTable({ columns: [...names, ...columns], rows }, format);
}

/** Only a script's timeout can interrupt a regular expression. */
function dropLinesInTime<Text extends { text: string }>(documents: Text[], pattern: string): Text[] {
  const [script, context] = [new Script('work()'), createContext()];
  return documents.map((document) => {
    context.work = () => dropLines(document.text, pattern);
    try {
      const timeout = patternDeadlineMs(document.text.length);
      return { ...document, text: script.runInContext(context, { timeout }) };
    } catch (error) {
      const isLate = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      throw isLate ? slowPatternError(pattern) : error;
    }
  });
}

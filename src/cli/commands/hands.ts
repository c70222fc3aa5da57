import { Option, type Command } from 'commander';
import { hands, inEnglish, type Hands } from '../../index.ts';
import {
  changedHabitsTables,
  curveTable,
  describeHandErrors,
  describeHands,
  stretchesTable,
} from '../../report/hands.ts';
import type { Table } from '../../report/table.ts';
import { loadTexts } from '../files/load-corpus.ts';
import { withCorpusOptions, withTypingOption, type CorpusFlags } from '../flags/corpus.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { stacked } from '../stacked.ts';
import {
  printComment,
  printJson,
  printLine,
  printTable,
  progressLine,
  warn,
  type Format,
} from '../terminal.ts';

interface HandsFlags extends CorpusFlags, FormatFlags {
  table?: 'hands' | 'curve';
  json?: true;
}

type NamedHands = Hands & { name: string };

export default function register(program: Command): void {
  const command = program
    .command('hands')
    .description('find whether one person wrote all of a text, without any known texts')
    .argument('<file...>', 'files, folders, archives and tables of texts')
    .addOption(
      new Option('--table <table>', 'print this table alone').choices(['hands', 'curve']).conflicts('json'),
    )
    .addOption(formatOption())
    .option('--json', 'print one JSON value');

  withTypingOption(withCorpusOptions(command)).action(async (paths: string[], flags: HandsFlags) => {
    const texts = await loadTexts(paths, flags);
    const report = progressLine('Comparing');
    const results = texts.map(({ name, text }, i) => ({
      name,
      ...hands(text, { asTyped: flags.asTyped }, { progress: (share) => report((i + share) / texts.length) }),
    }));
    report(1);
    const table = flags.table ?? (flags.format === 'csv' ? 'hands' : undefined);
    if (!flags.json && !table) return results.forEach((result) => printHands(result, flags.format));

    for (const result of results)
      if (!result.errors) warn(`${result.name}: ${inEnglish(describeHands(result))}`);
    if (flags.json) printJson(results);
    else
      printTable(
        table === 'curve' ? stacked(results, curveTable) : stacked(results, stretchesTable),
        flags.format,
      );
  });
}

function printHands(result: NamedHands, format?: Format): void {
  printComment(`${result.name}: ${inEnglish(describeHands(result))}`, format);
  if (result.hands.length > 1)
    for (const table of [stretchesTable(result), ...changedHabitsTables(result)] as Table<never>[]) {
      printLine();
      printTable(table, format);
    }
  if (result.errors) printComment(inEnglish(describeHandErrors(result.errors)), format);
  printLine();
}

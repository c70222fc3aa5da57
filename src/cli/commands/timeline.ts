import { Option, type Command } from 'commander';
import { Attributor, timeline } from '../../index.ts';
import { TIMELINE } from '../../options/timeline.ts';
import { handsTable, windowsTable } from '../../report/timeline.ts';
import { loadTexts } from '../files/load-corpus.ts';
import { readModel } from '../files/model-files.ts';
import { withCorpusOptions, type CorpusFlags } from '../flags/corpus.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { readSettings, withSettings } from '../flags/settings.ts';
import { stacked } from '../stacked.ts';
import { printJson, printTable } from '../terminal.ts';

interface TimelineFlags extends CorpusFlags, FormatFlags {
  table?: 'hands' | 'windows';
  json?: true;
}

export default function register(program: Command): void {
  const command = program
    .command('timeline')
    .description('find where the hand changes in each text')
    .argument('<model>', 'a file from `lekhok train` or from the page')
    .argument('<file...>', 'files, folders, archives and tables of texts');
  withSettings(command, TIMELINE)
    .addOption(
      new Option('--table <table>', 'what to print (default: hands)')
        .choices(['hands', 'windows'])
        .conflicts('json'),
    )
    .addOption(formatOption())
    .option('--json', 'print one JSON value');

  withCorpusOptions(command).action(async (model: string, paths: string[], flags: TimelineFlags) => {
    const options = readSettings(flags, TIMELINE);
    const attributor = new Attributor(readModel(model));
    const texts = await loadTexts(paths, flags);
    const timelines = texts.map(({ name, text }) => ({ name, ...timeline(attributor, text, options) }));
    if (flags.json) printJson(timelines);
    else
      printTable(
        flags.table === 'windows' ? stacked(timelines, windowsTable) : stacked(timelines, handsTable),
        flags.format,
      );
  });
}

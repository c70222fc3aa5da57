import { Option, type Command } from 'commander';
import { group, inEnglish, type GroupView } from '../../index.ts';
import { isLabel } from '../../options/attribution.ts';
import { DEFAULT_SEED } from '../../options/common.ts';
import { GROUPS } from '../../options/groups.ts';
import { describeGroups, groupsTable, linksTable, membersTable } from '../../report/groups.ts';
import { fieldHeaded, readPaths, reportProblems } from '../files/load-corpus.ts';
import { withCorpusOptions, withTypingOption, type CorpusFlags } from '../flags/corpus.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { readSettings, withSettings } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printComment, printJson, printLine, printTable, warn, type Format } from '../terminal.ts';

interface GroupFlags extends CorpusFlags, FormatFlags {
  table?: keyof typeof TABLES;
  json?: true;
}

const TABLES = {
  groups: (view: GroupView, format?: Format) => printTable(groupsTable(view), format),
  documents: (view: GroupView, format?: Format) => printTable(membersTable(view), format),
  links: (view: GroupView, format?: Format) => printTable(linksTable(view), format),
};

export default function register(program: Command): void {
  const command = program
    .command('group')
    .description('sort texts by writer, without being told who they are or how many')
    .argument('<corpus...>', 'files, folders, archives and tables; they need no authors');
  withSettings(command, GROUPS)
    .addOption(
      new Option('--table <table>', 'print this table alone').choices(Object.keys(TABLES)).conflicts('json'),
    )
    .addOption(formatOption())
    .option('--json', 'print one JSON value');

  withTypingOption(withCorpusOptions(command)).action(async (paths: string[], flags: GroupFlags) => {
    const given = readSettings(flags, GROUPS);
    const usesLabels =
      ['authors', 'works'].includes(given.unit!) || [given.groupBy, given.within].some(isLabel);
    const corpus = await readPaths(paths, flags, usesLabels ? {} : { holds: 'unsigned' });
    const { documents } = reportProblems(corpus, paths);
    const options = {
      ...(given.groupBy && { unit: 'field' as const }),
      ...given,
      groupBy: fieldHeaded(corpus, given.groupBy),
      within: fieldHeaded(corpus, given.within),
    };
    const view = await withRun('Grouping', DEFAULT_SEED, (run) =>
      group({ documents, asTyped: flags.asTyped }, options, {
        ...run,
        notify: (note) => warn(inEnglish(note)),
      }),
    );
    const { doubt } = view;
    const warning =
      doubt && `${inEnglish(doubt.warning)}${doubt.field ? ` Add --within ${doubt.field}.` : ''}`;
    view.notes.map(inEnglish).forEach(warn);
    if (warning) warn(warning);
    if (flags.json) return printJson(toJson(view, warning));

    const table = flags.table ?? (flags.format === 'csv' ? 'documents' : undefined);
    if (table) return TABLES[table](view, flags.format);
    printComment(inEnglish(describeGroups(view)), flags.format);
    for (const print of Object.values(TABLES)) {
      printLine();
      print(view, flags.format);
    }
  });
}

function toJson({ documents, links, groups, items }: GroupView, warning: string | null): object {
  return {
    documents,
    links: links.map(({ first, second, probability, shared }) => ({ first, second, probability, shared })),
    groups: groups.map(({ items: own, ...rest }) => ({
      ...rest,
      documents: own.flatMap((item) => items[item].documents),
    })),
    warning,
  };
}

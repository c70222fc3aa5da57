import type { Command } from 'commander';
import { METHODS, findMethod } from '../../index.ts';
import { inEnglish } from '../../notice.ts';
import { wordsOf, type Setting } from '../../options/settings.ts';
import { labelled } from '../../report/table.ts';
import { printLine, printTable } from '../terminal.ts';

export default function register(program: Command): void {
  program
    .command('methods')
    .description('list the attribution methods, or the settings of one')
    .argument('[method]')
    .action((id?: string) => {
      if (!id)
        return printTable({
          columns: labelled('Method', 'What it is'),
          rows: METHODS.map((method) => [method.id, inEnglish(method.summary)]),
        });
      const { summary, settings } = findMethod(id);
      const rows = Object.entries(settings).map(([name, setting]) => [
        name,
        String(setting.initial),
        inEnglish(setting.label),
        valuesOf(setting),
      ]);
      printLine(inEnglish(summary));
      if (rows.length > 0) printTable({ columns: labelled('Setting', 'Default', 'Meaning', 'Values'), rows });
    });
}

function valuesOf(setting: Setting): string {
  if (wordsOf(setting).length > 0) return wordsOf(setting).join(', ');
  return 'min' in setting ? `${setting.min} to ${setting.max}` : 'any text';
}

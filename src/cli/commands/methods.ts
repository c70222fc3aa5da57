import type { Command } from 'commander';
import type { Setting } from '../../options/settings.ts';
import { inEnglish } from '../../notice.ts';
import { printLine, printTable } from '../terminal.ts';

export default function register(program: Command): void {
  program
    .command('methods')
    .description('list the attribution methods, or the settings of one')
    .argument('[method]')
    .action(async (id?: string) => {
      const { METHODS, findMethod } = await import('../../engine/methods/registry.ts');
      if (!id)
        return printTable(
          ['Method', 'What it is'],
          METHODS.map((method) => [method.id, inEnglish(method.summary)]),
        );
      const { summary, settings } = findMethod(id);
      const rows = Object.entries(settings).map(([name, setting]) => [
        name,
        String(setting.initial),
        inEnglish(setting.label),
        valuesOf(setting),
      ]);
      printLine(inEnglish(summary));
      if (rows.length > 0) printTable(['Setting', 'Default', 'Meaning', 'Values'], rows);
    });
}

function valuesOf(setting: Setting): string {
  if (setting.kind === 'choice') return setting.choices.map(({ value }) => value).join(', ');
  if (setting.kind === 'flag') return 'true, false';
  return setting.kind === 'text' ? 'any text' : `${setting.min} to ${setting.max}`;
}

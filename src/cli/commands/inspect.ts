import type { Command } from 'commander';
import { withCorpusOptions, type CorpusFlags } from '../flags/corpus.ts';
import { printJson } from '../terminal.ts';

export default function register(program: Command): void {
  const command = program
    .command('inspect')
    .description('show how texts are read and labelled, and what deserves attention')
    .argument('<corpus...>', 'files, folders and archives')
    .option('--json', 'print one JSON value');
  withCorpusOptions(command).action(async (paths: string[], flags: CorpusFlags & { json?: boolean }) => {
    const { inspect, printInspection } = await import('../actions/inspect.ts');
    const inspection = await inspect(paths, flags);
    (flags.json ? printJson : printInspection)(inspection);
  });
}

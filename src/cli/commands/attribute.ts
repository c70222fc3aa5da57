import type { Command } from 'commander';
import type { AttributeFlags } from '../actions/attribute.ts';
import { withCorpusOptions } from '../flags/corpus.ts';

export default function register(program: Command): void {
  const command = program
    .command('attribute')
    .description('name the likeliest author of each text')
    .argument('<model>', 'a file from `lekhok train` or from the page')
    .argument('[file...]', 'files, folders, archives and tables of texts')
    .option('--text <text>', 'a text, in place of files')
    .option('--json', 'print one JSON value');
  withCorpusOptions(command).action(async (model: string, files: string[], flags: AttributeFlags) => {
    await (await import('../actions/attribute.ts')).attribute(model, files, flags);
  });
}

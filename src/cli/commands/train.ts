import type { Command } from 'commander';
import { leaveOutOption, withCorpusOptions } from '../flags/corpus.ts';
import { collect } from '../flags/settings.ts';
import type { TrainFlags } from '../actions/train.ts';

export default function register(program: Command): void {
  const command = program
    .command('train')
    .description('train a model, and write the file that the page imports and exports')
    .argument('<corpus...>', 'files, folders and archives of texts with known authors')
    .requiredOption('--out <model>', 'the model file to write')
    .option('--method <method>', 'see `lekhok methods` (default: blend)')
    .option('--set <name=value>', 'one of its settings; repeat for more', collect)
    .addOption(leaveOutOption())
    .option('--seed <number>', 'for every random choice (default: 1)')
    .option('--json', 'print one JSON value');
  withCorpusOptions(command).action(async (corpus: string[], flags: TrainFlags) => {
    await (await import('../actions/train.ts')).train(corpus, flags);
  });
}

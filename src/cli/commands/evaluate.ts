import { Option, type Command } from 'commander';
import { leaveOutOption, withCorpusOptions } from '../flags/corpus.ts';
import type { EvaluateFlags } from '../actions/evaluate/flags.ts';
import { formatOption } from '../flags/format.ts';
import { collect } from '../flags/settings.ts';

export default function register(program: Command): void {
  const command = program
    .command('evaluate')
    .description('measure how often a method is right on texts that it has not seen')
    .argument('<corpus...>', 'files, folders and archives of texts with known authors')
    .optionsGroup('What to try:')
    .option('--method <method>', 'the method under study (default: blend)')
    .option('--set <name=value>', 'one of its settings; repeat for more', collect)
    .option(
      '--compare <methods>',
      'others on the same folds: svm,cng or delta:top=300; repeat for more',
      collect,
    )
    .option('--sweep <name=values>', 'try several values of one setting, such as top=100,300,1000')
    .option('--preset <preset>', "a publication's experiment: fusion, tfidf or rotation-forest")
    .optionsGroup('On which texts:')
    .option('--test <corpus...>', 'a separate test corpus, in place of folds')
    .option('--split <split>', 'works (default), leave-one-out, or random passages as most papers use')
    .option('--folds <count>', 'how many folds (default: 5)')
    .option('--passage <words>', 'score passages of this many words, or "whole", or "sentence"')
    .option('--sample <count>', 'score at most this many texts by each author')
    .addOption(leaveOutOption())
    .option('--seed <number>', 'for every random choice (default: 1)')
    .optionsGroup('More results:')
    .option('--beside-random', "also run the papers' random split, to see how much it flatters")
    .option('--by-length', 'accuracy by text length')
    .option('--learning-curve', 'accuracy by amount of training text')
    .option('--reliability', 'check the probabilities and verdicts')
    .optionsGroup('Output:')
    .addOption(new Option('--json', 'print one JSON value').conflicts(['format', 'table']))
    .addOption(formatOption())
    .option('--table <name>', 'print only this table; "texts" lists every answer');
  withCorpusOptions(command).action(async (corpus: string[], flags: EvaluateFlags) => {
    const { runEvaluate } = await import('../actions/evaluate/evaluate.ts');
    await runEvaluate(corpus, flags);
  });
}

import type { Command } from 'commander';
import { withCorpusOptions } from '../flags/corpus.ts';
import { collect } from '../flags/settings.ts';
import type { VerifyFlags } from '../actions/verify/flags.ts';

export default function register(program: Command): void {
  const command = program
    .command('verify')
    .description('weigh the evidence that one author wrote a text, or answer a PAN set')
    .optionsGroup('One case:')
    .option('--known <files...>', "the candidate's texts")
    .option('--questioned <file>', 'the text in question')
    .option('--reference <corpus...>', 'texts by at least four other authors')
    .option('--report <file>', 'write a self-contained HTML report')
    .optionsGroup('A PAN set:')
    .option('--pan <test>', 'the folder or ZIP of problems to answer')
    .option('--train <train>', 'the training problems, with their truth.txt')
    .option('--answers <file>', "write the answers in PAN's format");
  withCorpusOptions(command)
    .option('--method <name>', 'cohort (default), impostors or cosine-overlap')
    .option('--set <name=value>', 'rounds of impostors, or the cosine and overlap thresholds', collect)
    .option('--preset <name>', "pan13: Jayapal and Goswami's entry, beside its published score")
    .option('--seed <number>', 'for every random choice (default: 1)')
    .option('--json', 'print one JSON value')
    .action(async (flags: VerifyFlags) => {
      const { known, questioned, reference, report, pan, train, answers } = flags;
      if (pan && train && !(known ?? questioned ?? reference ?? report))
        return (await import('../actions/verify/pan.ts')).answerPanSet(pan, train, flags);
      if (known && questioned && reference && !(pan ?? train ?? answers))
        return (await import('../actions/verify/case.ts')).weighCase({ known, questioned, reference }, flags);
      throw new Error(
        'Give --known, --questioned and --reference for one case, or --pan and --train for a PAN set, and no flag of the other.',
      );
    });
}

import { evaluate } from '../../../engine/evaluation/evaluate.ts';
import { toDesign } from '../../../engine/evaluation/request.ts';
import { inEnglish } from '../../../notice.ts';
import { loadCorpus } from '../../files/load-corpus.ts';
import { withRun } from '../../run.ts';
import { printJson, warn } from '../../terminal.ts';
import { toRequest, type EvaluateFlags } from './flags.ts';

export async function runEvaluate(paths: string[], flags: EvaluateFlags): Promise<void> {
  const request = toRequest(flags);
  if (flags.format === 'csv' && !flags.table)
    throw new Error('A CSV file holds one table. Name it, as in --table confusion.');
  // A wrong flag is reported before any file is read.
  const { seed } = toDesign(request, flags.test !== undefined);
  const documents = await loadCorpus(paths, flags);
  const authors = [...new Set(documents.flatMap(({ author }) => author ?? []))];
  const corpora = { documents, test: flags.test && (await loadCorpus(flags.test, flags, authors)) };

  const evaluation = await withRun('Evaluating', seed, (run) => evaluate(corpora, request, run));
  const notices = evaluation.notices.map(inEnglish);
  notices.forEach(warn);
  if (flags.json) printJson({ ...evaluation, notices, names: undefined, trials: undefined });
  else await (await import('./report.ts')).printReport(evaluation, corpora, paths, flags);
}

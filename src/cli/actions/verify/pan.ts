import { inEnglish } from '../../../notice.ts';
import type { VerificationScores } from '../../../engine/verification/metrics.ts';
import { PAN_2013_PRESET } from '../../../engine/verification/registry.ts';
import {
  toAnswersFile,
  verifyPan,
  type PanProblem,
  type PanResult,
} from '../../../engine/verification/verify-pan.ts';
import { describePaper, describeThresholds } from '../../../report/verification/wording.ts';
import { toPanSet } from '../../../io/readers/pan.ts';
import { readPaths, warnOf } from '../../files/load-corpus.ts';
import { openOutput } from '../../files/output.ts';
import { withRun } from '../../run.ts';
import { labelled, type Cell } from '../../../report/table.ts';
import { printJson, printLine, printTable, warn } from '../../terminal.ts';
import { choiceOf, seedOf, type VerifyFlags } from './flags.ts';

export async function answerPanSet(testPath: string, trainPath: string, flags: VerifyFlags): Promise<void> {
  const [choice, seed] = [choiceOf(flags), seedOf(flags)];
  const write = flags.answers && openOutput(flags.answers, [testPath, trainPath]);
  const [test, train] = [await load(testPath, 'test', flags), await load(trainPath, 'train', flags)];
  const result = await withRun('Verifying', seed, async (run) => verifyPan(test, train, choice, run));
  for (const { id, missing } of result.answers) if (missing) warn(`${id}: unanswered. ${inEnglish(missing)}`);
  if (write) write(toAnswersFile(result.answers));
  if (flags.json) printJson({ ...toJson(result), ...(flags.preset && { paperF1: PAN_2013_PRESET.f1 }) });
  else print(result, flags);
}

async function load(path: string, split: 'train' | 'test', flags: VerifyFlags): Promise<PanProblem[]> {
  const { sources } = await readPaths([path], { ...flags, labels: 'pan' });
  try {
    const { problems, faults } = toPanSet(sources, split);
    faults.forEach(warnOf);
    return problems;
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

function toJson({ method, settings, seed, answers, scores, byLanguage, training }: PanResult): object {
  const { problems: _, ...overall } = scores ?? {};
  return {
    problems: answers.map(({ id, probability, log10Ratio }) => ({
      id,
      probability,
      log10LikelihoodRatio: log10Ratio,
    })),
    ...(scores && { ...overall, byLanguage }),
    method: method.id,
    settings,
    seed,
    training: training.map(({ language, validation }) => ({
      language,
      ...validation.scores,
      thresholds: validation.thresholds,
    })),
  };
}

function print({ answers, scores, byLanguage, training }: PanResult, { preset }: VerifyFlags): void {
  printTable({
    columns: labelled('Problem', 'Score', 'log10 ratio'),
    rows: answers.map(({ id, probability, log10Ratio }) => [
      id,
      probability.toFixed(3),
      log10Ratio.toFixed(2),
    ]),
  });
  if (scores) {
    const row = ({
      language,
      problems,
      auc,
      cAt1,
      f1,
      cllr,
    }: VerificationScores & { language: string }): Cell[] => [
      language,
      problems,
      ...[auc, cAt1, f1, cllr].map((score) => score?.toFixed(3) ?? '–'),
    ];
    printLine();
    printTable({
      columns: labelled('Language', 'Problems', 'AUC', 'c@1', 'F1', 'Cllr'),
      rows: [...byLanguage, { ...scores, language: 'All' }].map(row),
    });
  }
  for (const { language, validation } of training)
    if (validation.thresholds)
      printLine(`${language}. ${inEnglish(describeThresholds(validation.thresholds))}`);
  if (preset) printLine(inEnglish(describePaper(PAN_2013_PRESET.f1)));
}

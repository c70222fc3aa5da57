import { inEnglish } from '../../../notice.ts';
import { verifyCase, type CaseResult } from '../../../engine/verification/verify-case.ts';
import { exhibitsOf, onlyText, recordCase, type Exhibit } from '../../../report/verification/record.ts';
import { renderReport } from '../../../report/verification/report.ts';
import * as Wording from '../../../report/verification/wording.ts';
import type { Problem } from '../../../io/readers/source.ts';
import type { CorpusFlags } from '../../flags/corpus.ts';
import { inputFiles } from '../../../node/input-files.ts';
import { readPaths, reportProblems } from '../../files/load-corpus.ts';
import { openOutput } from '../../files/output.ts';
import { withRun } from '../../run.ts';
import { labelled } from '../../../report/table.ts';
import { printJson, printLine, printTable, warn } from '../../terminal.ts';
import { choiceOf, seedOf, type VerifyFlags } from './flags.ts';

interface Paths {
  known: string[];
  questioned: string;
  reference: string[];
}

export async function weighCase(paths: Paths, flags: VerifyFlags): Promise<void> {
  const [choice, seed] = [choiceOf(flags), seedOf(flags)];
  const write = flags.report && openOutput(flags.report, Object.values(paths).flat());
  const unlabelled: CorpusFlags = { ...flags, labels: 'none' };
  const problems: Problem[] = [];
  const exhibits = {
    questioned: onlyText(await load([paths.questioned], unlabelled, problems)),
    known: await load(paths.known, unlabelled, problems),
    reference: await load(paths.reference, flags, problems),
  };
  const result = await withRun('Verifying', seed, (run) => verifyCase(exhibits, choice, run));
  if (write) write(renderReport(await recordCase(exhibits, result, argumentsOf(paths, flags), problems)));

  for (const note of result.notes) warn(inEnglish(note));
  if (flags.json) printJson(toJson(result));
  else print(result);
  if (!result.finding)
    throw new Error(`${paths.questioned}: no ratio. ${result.missing.map(inEnglish).join(' ')}`);
}

async function load(paths: string[], flags: CorpusFlags, allProblems: Problem[]): Promise<Exhibit[]> {
  const { documents, sources, problems } = reportProblems(await readPaths(paths, flags), paths);
  allProblems.push(...problems);
  return exhibitsOf(documents, sources, inputFiles(paths));
}

function argumentsOf({ known, questioned, reference }: Paths, flags: CorpusFlags): string[] {
  const { labels, encoding, textColumn, authorColumn, workColumn } = flags;
  const reading = Object.entries({
    '--labels': labels,
    '--encoding': encoding,
    '--text-column': textColumn,
    '--author-column': authorColumn,
    '--work-column': workColumn,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  return ['--known', ...known, '--questioned', questioned, '--reference', ...reference, ...reading];
}

function toJson({ method, settings, seed, lengths, similarity, missing, finding }: CaseResult): object {
  const common = {
    method: method.id,
    settings,
    seed,
    words: lengths,
    similarity,
    missing: missing.map(inEnglish),
  };
  if (!finding) return { probability: null, log10LikelihoodRatio: null, ...common };
  const { scores, caps, thresholds } = finding.validation;
  return {
    probability: finding.probability,
    log10LikelihoodRatio: finding.log10Ratio,
    verbal: inEnglish(finding.statement.verbal),
    ...common,
    validation: {
      authors: finding.authors,
      pairs: scores.problems,
      cllr: scores.cllr,
      auc: scores.auc,
      caps,
      thresholds,
    },
    limits: finding.limits.map(inEnglish),
  };
}

function print(result: CaseResult): void {
  const { finding, method } = result;
  if (finding) {
    const { scores, thresholds } = finding.validation;
    printLine(`${inEnglish(finding.statement.verbal)}.`);
    printLine(inEnglish(finding.statement.meaning));
    printLine(inEnglish(Wording.NOT_A_PROBABILITY));
    printLine();
    const figures = [finding.log10Ratio, scores.cllr!, scores.auc!].map((figure) => figure.toFixed(2));
    printTable({
      columns: labelled('Method', 'Likelihood ratio', 'log10', 'Cllr', 'AUC'),
      rows: [[method.id, Wording.spellRatio(finding), ...figures]],
    });
    printLine();
    const remarks = [
      Wording.describeValidation(finding),
      Wording.describeStanding(finding),
      ...finding.limits,
    ];
    for (const remark of thresholds ? [Wording.describeThresholds(thresholds), ...remarks] : remarks)
      printLine(`- ${inEnglish(remark)}`);
  }
  printLine(`- ${inEnglish(Wording.describeSimilarity(result))}`);
}

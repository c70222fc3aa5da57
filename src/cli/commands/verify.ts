import { Option, type Command } from 'commander';
import {
  toAnswersFile,
  toPanSet,
  verify,
  verifyPan,
  wordCaseNote,
  type PanProblem,
  type Problem,
} from '../../index.ts';
import { inEnglish } from '../../notice.ts';
import { AS_TYPED, LEAVE_OUT, toExclusions } from '../../options/common.ts';
import { READING } from '../../options/reading.ts';
import { resolveSettings } from '../../options/settings.ts';
import {
  PAN_2013_PRESET,
  VERIFY_SETTINGS,
  resolveVerifySettings,
  type VerifySettings,
} from '../../options/verification.ts';
import { argumentsOf } from '../../report/command.ts';
import { answerToJson, panToJson } from '../../report/verification/json.ts';
import {
  candidateNamedBy,
  exhibitsOf,
  recordCase,
  type Exhibit,
  type Role,
} from '../../report/verification/record.ts';
import { renderReport } from '../../report/verification/report.ts';
import { answersTable, panTables } from '../../report/verification/tables.ts';
import * as Wording from '../../report/verification/wording.ts';
import { readPaths, reportProblems, warnOf } from '../files/load-corpus.ts';
import { checkIsNoInput, openOutput } from '../files/output.ts';
import { withListsRead } from '../files/word-lists.ts';
import { readingOf, withCorpusOptions, withTypingOption, type CorpusFlags } from '../flags/corpus.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { collect, readSettings, toSettings, withSettings } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printComment, printJson, printTable, printTables, warn } from '../terminal.ts';

interface VerifyFlags extends CorpusFlags, FormatFlags, Partial<Record<Role, string[]>> {
  candidate?: string;
  report?: string;
  pan?: string;
  train?: string;
  answers?: string;
  set?: string[];
  preset?: string;
  json?: boolean;
}

export default function register(program: Command): void {
  const command = program
    .command('verify')
    .description('weigh the evidence that one author wrote a text, or answer a PAN set')
    .optionsGroup('One case:')
    .option('--known <files...>', "the candidate's texts")
    .option('--questioned <files...>', 'the texts in question, each weighed on its own')
    .option('--reference <corpus...>', 'texts by at least four other authors')
    .option(
      '--candidate <name>',
      'the suspect, who is left out of the reference (default: as the known files say)',
    )
    .option('--report <file>', 'write a self-contained HTML report');
  withSettings(command, LEAVE_OUT)
    .optionsGroup('A PAN set:')
    .option('--pan <test>', 'the folder or ZIP of problems to answer')
    .option('--train <train>', 'the training problems, with their truth.txt')
    .option('--answers <file>', "write the answers in PAN's format");
  withSettings(withTypingOption(withCorpusOptions(command)), VERIFY_SETTINGS)
    .option('--set <name=value>', "another way to give a method's setting", collect)
    .addOption(
      new Option('--preset <name>', "Jayapal and Goswami's entry, beside its published score")
        .choices(['pan13'])
        .conflicts(['method', 'set', 'rounds', 'fixedThresholds', 'cosine', 'overlap']),
    )
    .addOption(formatOption())
    .option('--json', 'print one JSON value')
    .action((flags: VerifyFlags) => {
      const { known, questioned, reference, candidate, report, pan, train, answers } = flags;
      if (pan && train && !(known ?? questioned ?? reference ?? candidate ?? report))
        return answerPanSet(pan, train, flags);
      if (known && questioned && reference && !(pan ?? train ?? answers))
        return weighCase({ known, questioned, reference }, flags);
      throw new Error(
        'Give --known, --questioned and --reference for one case, or --pan and --train for a PAN set, and no flag of the other.',
      );
    });
}

/** Checked before any file is read. */
function optionsOf(flags: VerifyFlags): Partial<VerifySettings> {
  const preset = flags.preset ? PAN_2013_PRESET.settings : {};
  const options = {
    ...preset,
    ...toSettings(flags.set),
    ...withListsRead(readSettings(flags, VERIFY_SETTINGS)),
  };
  return { ...options, seed: resolveVerifySettings(options).seed };
}

async function weighCase(paths: Record<Role, string[]>, flags: VerifyFlags): Promise<void> {
  const options = optionsOf(flags);
  const leftOut = resolveSettings(LEAVE_OUT, readSettings(flags, LEAVE_OUT)) as { leaveOut: string };
  const write = flags.report && openOutput(flags.report, Object.values(paths).flat());
  const problems: Problem[] = [];
  const load = async (role: Role): Promise<Exhibit[]> => {
    const corpus = await readPaths(paths[role], role === 'reference' ? flags : { ...flags, labels: 'none' });
    if (flags.report)
      checkIsNoInput(
        flags.report,
        corpus.files.map(({ location }) => location),
      );
    problems.push(...reportProblems(corpus, paths[role]).problems);
    return exhibitsOf(corpus, corpus.files);
  };
  const exhibits = {
    questioned: await load('questioned'),
    known: await load('known'),
    reference: await load('reference'),
  };
  const input = {
    ...exhibits,
    candidate: flags.candidate ?? candidateNamedBy(paths.known, exhibits.reference),
    reference: {
      documents: exhibits.reference,
      exclusions: toExclusions(leftOut.leaveOut),
      asTyped: flags.asTyped,
    },
  };
  const result = await withRun('Verifying', options.seed!, (run) => verify(input, options, run));
  if (write) {
    const record = await recordCase(exhibits, result, [
      ...Object.entries(paths).flatMap(([role, own]) => [`--${role}`, ...own]),
      ...argumentsOf(READING, resolveSettings(READING, readingOf(flags))),
      ...argumentsOf(LEAVE_OUT, leftOut),
      ...argumentsOf(AS_TYPED, { asTyped: !!flags.asTyped }),
    ]);
    write(renderReport({ ...record, problems: Wording.wordProblems(problems) }));
  }

  const { answers, notes } = result;
  for (const note of notes) warn(inEnglish(wordCaseNote(note)));
  const json = answers.map((answer) => answerToJson(result, answer));
  if (flags.json) printJson(json.length === 1 ? json[0] : json);
  else if (answers.some(({ finding }) => finding)) {
    printTable(answersTable(result), flags.format);
    for (const remark of Wording.remarksOn(result)) printComment(`- ${remark}`, flags.format);
  }
  const refusals = json.flatMap(({ name, missing }) =>
    missing.length > 0 ? [`${name}: no ratio. ${missing.join(' ')}`] : [],
  );
  const error = refusals.length === answers.length && refusals.pop();
  refusals.forEach(warn);
  if (error) throw new Error(error);
}

async function answerPanSet(testPath: string, trainPath: string, flags: VerifyFlags): Promise<void> {
  const options = optionsOf(flags);
  const write = flags.answers && openOutput(flags.answers, [testPath, trainPath]);
  const sets = {
    test: await loadPanSet(testPath, 'test', flags),
    train: await loadPanSet(trainPath, 'train', flags),
    asTyped: flags.asTyped,
  };
  const result = await withRun('Verifying', options.seed!, (run) => verifyPan(sets, options, run));
  for (const { id, missing } of result.answers)
    if (missing) warn(`${id}: unanswered. ${inEnglish(wordCaseNote(missing))}`);
  if (write) write(toAnswersFile(result.answers));
  if (flags.json)
    return printJson({ ...panToJson(result), ...(flags.preset && { paperF1: PAN_2013_PRESET.f1 }) });

  printTables(panTables(result), flags.format);
  for (const { language, validation } of result.training)
    if (validation.thresholds)
      printComment(
        `${language}. ${inEnglish(Wording.describeThresholds(validation.thresholds))}`,
        flags.format,
      );
  if (flags.preset) printComment(inEnglish(Wording.ABOUT_THE_PAPER), flags.format);
}

async function loadPanSet(path: string, split: 'train' | 'test', flags: VerifyFlags): Promise<PanProblem[]> {
  const { sources, files } = await readPaths([path], { ...flags, labels: 'none' });
  if (flags.answers)
    checkIsNoInput(
      flags.answers,
      files.map(({ location }) => location),
    );
  try {
    const { problems, faults } = toPanSet(sources, split);
    faults.forEach(warnOf);
    return problems;
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

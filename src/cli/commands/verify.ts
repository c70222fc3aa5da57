import { Option, type Command } from 'commander';
import { group } from 'd3-array';
import {
  asOtherWriter,
  authorsOf,
  textsOfCandidate,
  toAnswersFile,
  toPanSet,
  verify,
  verifyClaims,
  verifyPan,
  wordCaseNote,
  type Corpus,
  type PanProblem,
  type Problem,
} from '../../index.ts';
import { inEnglish, listNames } from '../../notice.ts';
import { AS_TYPED, DEFAULT_SEED, LEAVE_OUT, toExclusions } from '../../options/common.ts';
import { READING } from '../../options/reading.ts';
import { resolveSettings } from '../../options/settings.ts';
import { ABOUT_A_REFERENCE } from '../../options/verification-notes.ts';
import {
  PAN_2013_PRESET,
  VERIFY_SETTINGS,
  resolveVerifySettings,
  type VerifySettings,
} from '../../options/verification.ts';
import { argumentsOf } from '../../report/command.ts';
import { nameCandidate } from '../../report/verification/candidate.ts';
import { recordClass, renderClassReport } from '../../report/verification/class-report.ts';
import * as ClassWording from '../../report/verification/class-wording.ts';
import { answerToJson, cameAsJsonLines, panToJson } from '../../report/verification/json.ts';
import { exhibitsOf, recordCase, type Exhibit, type Role } from '../../report/verification/record.ts';
import { renderReport } from '../../report/verification/report.ts';
import { answersTable, panTables } from '../../report/verification/tables.ts';
import * as Wording from '../../report/verification/wording.ts';
import { readPaths, reportProblems, warnOf, type Expected } from '../files/load-corpus.ts';
import { checkIsNoInput, openOutput, type Output } from '../files/output.ts';
import { withListsRead } from '../files/word-lists.ts';
import { readingOf, withCorpusOptions, withTypingOption, type CorpusFlags } from '../flags/corpus.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { collect, readSettings, toSettings, withSettings } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printComment, printJson, printTable, printTables, warn } from '../terminal.ts';

interface VerifyFlags extends CorpusFlags, FormatFlags, Partial<Record<Role, string[]>> {
  claims?: string[];
  otherWriters?: string[];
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
    .description('weigh the evidence that one author wrote a text, check a class, or answer a PAN set')
    .optionsGroup('One case:')
    .option('--known <files...>', "the candidate's texts")
    .option('--questioned <files...>', 'the texts in question, each weighed on its own')
    .option('--reference <corpus...>', 'texts by at least four other authors')
    .option(
      '--candidate <name>',
      'the suspect, who is left out of the reference (default: as the known files say)',
    )
    .option('--other-writers <corpus...>', 'a reference, alone or beside --reference or a class')
    .option('--report <file>', 'write a self-contained HTML report');
  withSettings(command, LEAVE_OUT)
    .optionsGroup('A whole class, with --known as its earlier work by author:')
    .option('--claims <corpus...>', 'the new texts, each filed under the student who claims it')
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
      const { claims, otherWriters } = flags;
      const ofPan = pan ?? train ?? answers;
      const ofCase = questioned ?? reference ?? candidate;
      if (pan && train && !(known ?? claims ?? ofCase ?? otherWriters ?? report))
        return answerPanSet(pan, train, flags);
      if (known && claims && !(ofCase ?? ofPan)) return checkClass({ known, claims }, flags);
      if (known && questioned && !(claims ?? ofPan)) {
        if (reference ?? otherWriters)
          return weighCase({ known, questioned, reference: reference ?? [] }, flags);
        throw new Error(
          `Give --reference too, or --claims for a whole class. ${inEnglish(ABOUT_A_REFERENCE)}`,
        );
      }
      throw new Error(
        'Give --known, --questioned and --reference for one case, --known and --claims for a class, or --pan and --train for a PAN set, and no flag of another.',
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
  const { write, reading, words } = openInputs(paths, flags);
  const problems: Problem[] = [];
  const load = (role: Role): Promise<Exhibit[]> =>
    loadExhibits(paths[role], role === 'reference' ? flags : { ...flags, labels: 'none' }, problems);
  const exhibits = {
    questioned: await load('questioned'),
    known: await load('known'),
    reference: [
      ...(flags.reference ? await load('reference') : []),
      ...(await loadOtherWriters(flags, problems)),
    ],
  };
  const input = {
    ...exhibits,
    candidate: nameCandidate(flags.candidate, paths.known, exhibits),
    reference: { documents: exhibits.reference, ...reading },
  };
  const result = await withRun('Verifying', options.seed!, (run) => verify(input, options, run));
  if (write) {
    const known = [...textsOfCandidate(exhibits.known, input.candidate)];
    const record = await recordCase({ ...exhibits, known }, result, words);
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

async function checkClass(paths: Record<'known' | 'claims', string[]>, flags: VerifyFlags): Promise<void> {
  const [stray] = Object.keys({
    ...readSettings(flags, VERIFY_SETTINGS),
    ...toSettings(flags.set),
    ...(flags.preset && { preset: true }),
  }).filter((name) => name !== 'seed');
  if (stray) throw new Error(`A class is checked by one method, which has no setting “${stray}”.`);
  const { write, reading, words } = openInputs(paths, flags);
  const known = [...(await loadExhibits(paths.known, flags)), ...(await loadOtherWriters(flags))];
  const claims = await loadExhibits(paths.claims, flags, [], { authors: authorsOf(known) });
  const check = await withRun('Verifying', DEFAULT_SEED, (run) =>
    verifyClaims({ known: { documents: known, ...reading }, claims }, run),
  );
  if (write) write(renderClassReport(await recordClass(check, [...claims, ...known], words)));

  const refusals = group(check.answers, ({ missing }) => missing && inEnglish(missing));
  for (const [reason, answers] of refusals)
    if (reason) warn(`${listNames(answers.map(({ name }) => name))}: no ratio. ${reason}`);
  for (const note of check.notes) warn(inEnglish(note));
  if (flags.json)
    return printJson(
      check.answers.map((answer) => ({ ...answer, missing: answer.missing && inEnglish(answer.missing) })),
    );
  printTable(ClassWording.claimsTable(check), flags.format);
  if (check.answers.every(({ missing }) => missing)) return;
  const remarks = [
    ClassWording.describeClassErrors(check),
    ClassWording.ABOUT_THE_RATIO,
    ClassWording.INNOCENT_CAUSES,
  ];
  for (const remark of remarks.map(inEnglish))
    if (flags.format === 'csv') warn(remark);
    else printComment(`- ${remark}`, flags.format);
}

/** What writes the report, how the texts are to be read, and the arguments that would name and read them again. */
function openInputs(
  paths: Record<string, string[]>,
  flags: VerifyFlags,
): { write?: Output; reading: Omit<Corpus, 'documents'>; words: string[] } {
  const leftOut = resolveSettings(LEAVE_OUT, readSettings(flags, LEAVE_OUT)) as { leaveOut: string };
  const given = Object.entries({ ...paths, 'other-writers': flags.otherWriters ?? [] });
  return {
    write: flags.report
      ? openOutput(
          flags.report,
          given.flatMap(([, own]) => own),
        )
      : undefined,
    reading: { exclusions: toExclusions(leftOut.leaveOut), asTyped: flags.asTyped },
    words: [
      ...given.flatMap(([role, own]) => (own.length > 0 ? [`--${role}`, ...own] : [])),
      ...argumentsOf(READING, resolveSettings(READING, readingOf(flags))),
      ...argumentsOf(LEAVE_OUT, leftOut),
      ...argumentsOf(AS_TYPED, { asTyped: !!flags.asTyped }),
    ],
  };
}

async function loadExhibits(
  paths: string[],
  flags: VerifyFlags,
  problems: Problem[] = [],
  expected?: Expected,
): Promise<Exhibit[]> {
  const corpus = await readPaths(paths, flags, expected);
  if (flags.report)
    checkIsNoInput(
      flags.report,
      corpus.files.map(({ location }) => location),
    );
  problems.push(...reportProblems(corpus, paths).problems);
  return exhibitsOf(corpus, corpus.files);
}

async function loadOtherWriters(flags: VerifyFlags, problems?: Problem[]): Promise<Exhibit[]> {
  const exhibits = flags.otherWriters
    ? await loadExhibits(flags.otherWriters, flags, problems, { holds: 'other-writers' })
    : [];
  return exhibits.map(asOtherWriter);
}

async function answerPanSet(testPath: string, trainPath: string, flags: VerifyFlags): Promise<void> {
  const options = optionsOf(flags);
  const write = flags.answers && openOutput(flags.answers, [testPath, trainPath]);
  const { problems: test, isJsonLines } = await loadPanSet(testPath, 'test', flags);
  const sets = {
    test,
    train: (await loadPanSet(trainPath, 'train', flags)).problems,
    asTyped: flags.asTyped,
  };
  const result = await withRun('Verifying', options.seed!, (run) => verifyPan(sets, options, run));
  for (const { id, missing } of result.answers)
    if (missing) warn(`${id}: unanswered. ${inEnglish(wordCaseNote(missing))}`);
  if (write) write(toAnswersFile(result.answers, isJsonLines));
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

async function loadPanSet(
  path: string,
  split: 'train' | 'test',
  flags: VerifyFlags,
): Promise<{ problems: PanProblem[]; isJsonLines: boolean }> {
  const { sources, files } = await readPaths([path], { ...flags, labels: 'none' });
  if (flags.answers)
    checkIsNoInput(
      flags.answers,
      files.map(({ location }) => location),
    );
  try {
    const { problems, faults } = toPanSet(sources, split);
    faults.forEach(warnOf);
    return { problems, isJsonLines: cameAsJsonLines(sources) };
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

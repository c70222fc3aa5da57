import { calibrate } from './calibration.ts';
import { runJobs, scoresOf } from './jobs.ts';
import { methodJobsTask } from './method-jobs.task.ts';
import { planRehearsal, type Rehearsal } from './rehearsal.ts';
import type { Document } from '../corpus/document.ts';
import { screenForTraining, type Exclusions } from '../corpus/screening.ts';
import { tokeniseDocuments } from '../corpus/tokenise.ts';
import { toTrainingSet, type TrainingSet } from '../corpus/training-set.ts';
import { tieCopiedWorks } from '../corpus/tied-works.ts';
import { readerOf, type Method } from '../methods/method.ts';
import { DEFAULT_METHOD, findMethod } from '../methods/registry.ts';
import { resolveSettings, type Settings } from '../../options/settings.ts';
import { notice, type Notice } from '../../notice.ts';
import { createRun, stageOf, type Run } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import { learnKnownWords } from './familiarity.ts';
import type { Model } from './model.ts';
import { withSortedLexicon } from './sorted-lexicon.ts';

/** A temperature is one number a length, and needs no more folds than this. */
const CALIBRATION_FOLDS = 3;

export interface MethodChoice {
  method?: string;
  settings?: Settings;
  /** What the audit keeps out of training, where that differs from its defaults. */
  exclusions?: Partial<Exclusions>;
}

/** Trains and calibrates on the documents that have an author. No word of the others enters the model. */
export async function trainModel(
  documents: readonly Document[],
  choice: MethodChoice = {},
  run = createRun(),
): Promise<Model> {
  const { set } = await prepareTraining(documents, choice, stageOf(run, 0, 0.15));
  return fitModel(set, choice, stageOf(run, 0.15, 1));
}

/** Tokenises and audits. The notices say what will not be trained on. */
export async function prepareTraining(
  documents: readonly Document[],
  { exclusions }: MethodChoice,
  run: Run,
): Promise<{ set: TrainingSet; notices: Notice[] }> {
  const lexicon = new Lexicon();
  const labelled = await tokeniseDocuments(
    lexicon,
    documents.filter(({ author }) => author !== null),
    run,
  );
  const { documents: screened, copies, leftOut, cuts } = screenForTraining(lexicon, labelled, exclusions);
  const notices = [
    leftOut.length > 0 && notice('Exact copies left out of training: {{count}}.', { count: leftOut.length }),
    cuts.length > 0 &&
      notice('Pieces of boilerplate or authors’ names cut from training: {{count}}.', { count: cuts.length }),
  ].filter((found) => found !== false);
  return {
    set: withSortedLexicon(tieCopiedWorks(toTrainingSet(lexicon, screened), copies.groupOf)),
    notices,
  };
}

/** As `trainModel`, on texts already tokenised, as in a fold. */
export async function fitModel(set: TrainingSet, choice: MethodChoice, run: Run): Promise<Model> {
  const method = findMethod(choice.method ?? DEFAULT_METHOD);
  const settings = resolveSettings(method.settings, choice.settings);
  const { parameters, ...rehearsal } = await (method.rehearse?.(set, settings, run) ??
    rehearse(method, set, settings, run));
  const { authors, lexicon, texts } = set;
  const reader = readerOf(method, parameters, lexicon);
  const knownWords = learnKnownWords(texts.map(({ tokens }) => reader.words(tokens)));
  const calibration = calibrate(method, rehearsal);
  run.progress(1);
  return {
    method: method.id,
    settings,
    seed: run.seed,
    authors,
    forms: lexicon.forms.lines(),
    parameters: method.forStorage?.(parameters) ?? parameters,
    calibration,
    knownWords,
  };
}

async function rehearse(
  method: Method,
  set: TrainingSet,
  settings: Settings,
  run: Run,
): Promise<Rehearsal & { parameters: unknown }> {
  const parameters = await method.train(set, settings, stageOf(run, 0, 0.4));
  const { folds, likeness } = planRehearsal(set, run.seed, CALIBRATION_FOLDS);
  const jobs = folds.map(({ training, passages }) => ({
    learner: method.id,
    settings,
    effort: 1,
    training,
    passages: passages.map(({ tokens }) => tokens),
  }));
  const outcomes = await runJobs(methodJobsTask, set, jobs, stageOf(run, 0.4, 0.98));
  const trials = folds.flatMap(({ passages }, fold) =>
    passages.map((passage, i) => ({ ...passage, scores: scoresOf(outcomes[fold], i, set.authors.length) })),
  );
  return { parameters, trials, likeness };
}

import { UserError } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';
import { resolveSettings, type Settings } from '../../options/settings.ts';
import {
  asOtherWriter,
  roughWords,
  toCorpus,
  type CorpusInput,
  type TokenisedDocument,
} from '../corpus/document.ts';
import { layerOf } from '../corpus/layers.ts';
import { OTHER_WRITER, prepare, type PreparedCorpus } from '../corpus/prepare.ts';
import { withoutSecrets } from '../corpus/secrets.ts';
import { inOneArray, type TrainingSet } from '../corpus/training-set.ts';
import { effortOf, partsOf, type Method, type Part, type StackedMethod } from '../methods/method.ts';
import { DEFAULT_METHOD, findEstimator, findMethod } from '../methods/registry.ts';
import { chooseUnmasked, maskSet, type Unmasked } from '../methods/style-only.ts';
import { createRun, stageOf, type Run } from '../numeric/run.ts';
import { calibrationFolds, textLackingIn } from '../selection/calibration-folds.ts';
import { startThreadsFor } from '../selection/cross-validate.ts';
import { withPassages } from '../selection/held-out-passages.ts';
import { findSharedSubjects } from '../selection/shared-subjects.ts';
import type { Fold } from '../selection/splitters.ts';
import { TUNING } from '../tuning.ts';
import { calibrate } from './calibration.ts';
import { estimatorTask } from './estimator.task.ts';
import { analyzerOf, learnKnownWords } from './familiarity.ts';
import type { Model } from './model.ts';
import { measureKnownTexts } from './open-set/known-texts.ts';
import { measureRegisters } from './open-set/registers.ts';
import { fitParts } from './out-of-fold.ts';
import { storeLexicon, withSortedLexicon } from './stored-lexicon.ts';

export interface MethodChoice {
  method?: string;
  settings?: Settings;
}

export interface TrainingOptions extends MethodChoice {
  /** Replace the corpus's own. */
  exclusions?: Partial<Exclusions>;
}

/** What a model may do without. */
export interface Shortcuts {
  /** They serve probabilities alone. */
  withoutProfiles?: boolean;
  /** Folds that pass over shared subjects are harder where there are any, and leave it less sure. */
  withoutSubjects?: boolean;
  /** Of the usual number of held-out passages. */
  shareOfTrials?: number;
}

interface TrainingPlan {
  method: Method | StackedMethod;
  settings: Settings;
  /** The texts before they are masked. */
  written: TrainingSet;
  unmasked: Unmasked;
  set: TrainingSet;
  parts: Part[];
}

/** Trains and calibrates on the documents that have an author. No word of the others enters the model. */
export async function trainModel(
  corpus: CorpusInput,
  options: TrainingOptions = {},
  run = createRun(),
): Promise<Model> {
  const method = findMethod(options.method ?? DEFAULT_METHOD);
  const settings = resolveSettings(method.settings, options.settings);
  expectTraining(method, roughWords(corpus), run);
  const prepared = await prepareLabelled(corpus, options, stageOf(run, 0, 0.15));
  return trainPrepared(prepared.inCanonicalOrder(), { ...options, settings }, run);
}

/** As `trainModel`, on a corpus that is tokenised already, and in canonical order. Its tokens are used up. */
export async function trainPrepared(
  prepared: PreparedCorpus<TokenisedDocument>,
  choice: MethodChoice & Shortcuts,
  run = createRun(),
): Promise<Model> {
  prepared.notices.forEach((notice) => run.notify(notice));
  const set = withSortedLexicon(prepared.trainingSet(layerOf(choice.settings?.unit)));
  const candidates = set.authors.filter((author) => !author.startsWith(OTHER_WRITER)).length;
  if (candidates < 2)
    throw new UserError(
      'Attribution needs two candidates besides the other writers. To test one suspect, use Verify.',
    );
  // Not awaited: the plan has its own copy of the tokens, and this frame must not keep the first alive.
  return fitForStorage(planTraining(set, choice), candidates, stageOf(run, 0.15, 1), choice);
}

async function fitForStorage(
  plan: TrainingPlan,
  candidates: number,
  run: Run,
  shortcuts: Shortcuts,
): Promise<Model> {
  const model = await fitPlan(plan, run, shortcuts);
  return {
    ...namingOnly(candidates, model),
    lexicon: storeLexicon(plan.set, plan.method),
    parts: model.parts.map(({ estimator, parameters }) => ({
      estimator,
      parameters: findEstimator(estimator).forStorage?.(parameters) ?? parameters,
    })),
  };
}

/** What every model of a set learns from, whichever job trains it. */
export function planTraining(given: TrainingSet, choice: MethodChoice): TrainingPlan {
  const method = findMethod(choice.method ?? DEFAULT_METHOD);
  const settings = resolveSettings(method.settings, choice.settings);
  const written = inOneArray(method.readsEveryToken ? withoutSecrets(given) : given);
  const unmasked = chooseUnmasked(written, settings);
  const set = unmasked ? inOneArray(maskSet(written, unmasked)) : written;
  return { method, settings, written, unmasked, set, parts: partsOf(method, settings, set) };
}

/** The parts that `fitModel` would give, without the folds that calibrate them. */
export async function fitRanking(
  given: TrainingSet,
  choice: MethodChoice,
  run: Run,
): Promise<Pick<Model, 'parts' | 'unmasked'>> {
  const { set, parts, unmasked } = planTraining(given, choice);
  return { parts: (await fitParts(set, parts, [], {}, run)).fitted, unmasked };
}

/** As `trainModel`, on texts already tokenised, as in a fold. */
export function fitModel(
  given: TrainingSet,
  choice: MethodChoice,
  run: Run,
  shortcuts?: Shortcuts,
): Promise<Model> {
  return fitPlan(planTraining(given, choice), run, shortcuts);
}

/** A temperature is one number a length, and needs fewer folds than a stack. */
export function foldsOf({ set, parts, written }: TrainingPlan, withoutSubjects = false): Fold[] {
  // A masked text still leans to its subject.
  const subjects = withoutSubjects ? [] : findSharedSubjects(written);
  return calibrationFolds(set, parts.length > 1 ? TUNING.folds.most : TUNING.folds.fewest, subjects);
}

async function fitPlan(
  plan: TrainingPlan,
  run: Run,
  { withoutProfiles, withoutSubjects, shareOfTrials }: Shortcuts = {},
): Promise<Model> {
  const { method, settings, written, unmasked, set, parts } = plan;
  const folds = foldsOf(plan, withoutSubjects);
  const { fitted, passages, profiles } = await fitParts(
    set,
    parts,
    withPassages(set, folds, shareOfTrials),
    { withProfiles: !withoutProfiles },
    stageOf(run, 0, 0.95),
  );
  const analyzer = analyzerOf(fitted, set.lexicon);
  const knownWords = learnKnownWords(written.texts.map(({ tokens }) => analyzer.symbols(tokens)));
  const { stack, calibration, margins } = calibrate(set, parts, passages);
  run.progress(1);
  return {
    method: method.id,
    settings,
    seed: run.seed,
    authors: set.authors,
    otherWriters: 0,
    lexicon: null,
    unmasked,
    parts: fitted,
    stack,
    calibration,
    knownWords,
    openSet: {
      margins,
      textLacking: textLackingIn(folds, set),
      known: measureKnownTexts(written),
      profiles: profiles && unmasked ? { ...profiles, subjects: null } : profiles,
      registers: measureRegisters(written),
    },
  };
}

/** A stack's parts are trained side by side even on one fold. Call it before the corpus is prepared. */
export function expectTraining(method: Method | StackedMethod, words: number, run: Run): void {
  if ('parts' in method) startThreadsFor(estimatorTask, words, effortOf(method), run);
}

/** The model with only its first authors as candidates, and the rest as other writers. */
export function namingOnly(candidates: number, model: Model): Model {
  const { authors } = model;
  return { ...model, authors: authors.slice(0, candidates), otherWriters: authors.length - candidates };
}

function prepareLabelled(input: CorpusInput, options: TrainingOptions, run: Run): Promise<PreparedCorpus> {
  const { documents, exclusions, asTyped } = toCorpus(input);
  const labelled = documents
    .map((document) => (document.otherWriter ? asOtherWriter(document) : document))
    .filter(({ author }) => author !== null);
  return prepare({ documents: labelled, asTyped, exclusions: { ...exclusions, ...options.exclusions } }, run);
}

import * as v from 'valibot';
import { NOTE_KINDS } from '../../engine/evaluation/result.ts';
import { UserError } from '../../notice.ts';
import { SPLITS } from '../../options/evaluation.ts';
import { exclusions, listOf, noteOf, numbers, settings, settingValue, stringMap } from './checks.ts';
import { upgradeEvaluation } from './saved-evaluation-v1.ts';

const MAYBE = v.nullable(v.number());
const INTERVAL = v.tuple([v.number(), v.number()]);
const INTERVALS = v.nullable(
  v.object({ accuracy: INTERVAL, macroF1: INTERVAL, kappa: v.nullable(INTERVAL) }),
);
const ESTIMATOR = { method: v.string(), settings };
const ACCURACY = { ...numbers('texts', 'accuracy'), intervals: INTERVALS };
const CURVE = listOf({ ...ACCURACY, ...numbers('words', 'macroF1') });
const RELIABILITY = {
  calibrationError: v.number(),
  bins: listOf(numbers('from', 'to', 'texts', 'probability', 'accuracy')),
};
const TALLY = numbers('texts', 'right', 'wrong');

const METHOD_RESULT = {
  ...ESTIMATOR,
  ...ACCURACY,
  ...numbers('macroF1', 'macroPrecision', 'macroRecall', 'trainingSeconds', 'scoringSeconds'),
  kappa: MAYBE,
  perAuthor: listOf(numbers('texts', 'precision', 'recall', 'f1')),
  confusion: v.array(v.array(v.number())),
};

const DESIGN = v.object({
  preset: v.nullable(v.string()),
  split: v.picklist(SPLITS),
  foldBy: v.string(),
  target: v.string(),
  ...numbers('folds', 'sample', 'seed'),
  passage: v.union([v.picklist(['auto', 'whole', 'sentence']), v.number()]),
  exclusions,
  asTyped: v.optional(v.boolean(), false),
  estimators: v.pipe(listOf(ESTIMATOR), v.nonEmpty()),
  sweep: v.nullable(v.object({ setting: v.string(), values: v.array(settingValue) })),
  extras: v.array(v.string()),
});

const OPTIONAL_PARTS = v.object({
  overlap: v.object({ documents: v.number(), accuracyWithout: MAYBE }),
  byGroup: listOf({ ...ACCURACY, value: v.string() }),
  byLength: CURVE,
  learningCurve: CURVE,
  sampleSize: v.object({
    lengths: v.array(v.number()),
    works: listOf({ work: v.string(), author: v.string(), right: v.array(v.number()), stableFrom: MAYBE }),
  }),
  compared: listOf({
    ...METHOD_RESULT,
    difference: v.object({ ...numbers('accuracy', 'p'), interval: v.nullable(INTERVAL) }),
  }),
  sweep: listOf({ ...METHOD_RESULT, value: settingValue }),
  randomSplit: v.object({ ...METHOD_RESULT, medianWords: MAYBE, flattery: MAYBE }),
  reliability: v.object({
    ...RELIABILITY,
    verdicts: listOf({
      verdict: v.picklist(['author', 'unsure', 'none', 'too-short']),
      ...numbers('texts', 'right'),
    }),
  }),
  openSet: v.object({
    candidates: v.object(TALLY),
    outsiders: v.object(TALLY),
    perAuthor: listOf({ ...TALLY, author: v.string(), takenFor: v.nullable(v.string()) }),
    reliability: v.optional(v.object(RELIABILITY)),
    cuts: v.optional(listOf(numbers('from', 'right', 'wrong', 'outsiders'))),
  }),
  dataset: listOf(numbers('words', 'vocabulary')),
  topWords: v.array(listOf({ word: v.string(), weight: v.number() })),
  rankings: listOf({ name: v.string(), ranking: listOf({ author: v.string(), score: v.number() }) }),
});

/** Loose, so that the result of an analysis that is not listed here is kept too. */
const EVALUATION = v.looseObject({
  ...METHOD_RESULT,
  ...v.partial(OPTIONAL_PARTS).entries,
  ...numbers('folds', 'works', 'medianWords', 'chance', 'majority'),
  design: DESIGN,
  authors: v.array(v.string()),
  rowsAsWorks: v.boolean(),
  notes: v.array(noteOf(NOTE_KINDS)),
  names: v.array(v.string()),
  predictions: listOf(numbers('document', 'start', 'length', 'fold', 'author', 'predicted')),
});

const SAVED_EVALUATION = v.object({
  version: v.literal(2),
  /** The revision of the corpus, and the saved result that holds the test corpus. */
  source: v.object({ revision: v.string(), testId: v.optional(v.string()) }),
  /** False if the run was stopped before all its analyses were done. */
  isComplete: v.boolean(),
  evaluation: v.pipe(
    EVALUATION,
    v.check(({ authors, perAuthor, confusion }) =>
      [perAuthor, confusion, ...confusion].every(({ length }) => length === authors.length),
    ),
  ),
});

export const TEST_CORPUS = listOf({
  name: v.string(),
  author: v.nullable(v.string()),
  work: v.string(),
  text: v.string(),
  fields: v.optional(stringMap),
});

export type SavedEvaluation = v.InferOutput<typeof SAVED_EVALUATION>;

export function readSavedEvaluation(stored: unknown): SavedEvaluation {
  const { success, output } = v.safeParse(SAVED_EVALUATION, upgradeEvaluation(stored), { abortEarly: true });
  if (success) return output;
  throw new UserError('This saved run is damaged, or was made by a later version of Lekhok.');
}

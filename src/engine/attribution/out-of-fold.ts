import { centredLogSizes } from '../corpus/class-sizes.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import type { Part } from '../methods/method.ts';
import { groupBy, sum } from '../numeric/arrays.ts';
import { secondsSince, type Run } from '../numeric/run.ts';
import { crossValidate } from '../selection/cross-validate.ts';
import { asEvidence } from '../selection/estimator.ts';
import { LENGTHS, type HeldOutPassage, type PassageFold } from '../selection/held-out-passages.ts';
import type { Tokens } from '../text/tokens.ts';
import { growth } from './by-length.ts';
import { estimatorTask, type EstimatorJob, type Learned } from './estimator.task.ts';
import type { FittedPart } from './model.ts';
import type { TypicalProfiles } from './open-set/typicality.ts';

/** As a share of an estimator's effort, and as an effort. */
const EFFORT_OF_REFIT = 0.3;
const EFFORT_OF_PROFILES = 1.5;

/** A passage, as models that had not read its work scored it. */
export interface OutOfFold extends HeldOutPassage {
  /** By part, then author: scaled by `growth`, higher is likelier. Null where the part has no share. */
  evidence: (Float32Array | null)[];
  /** The centred log size of each author in its fold. */
  sizes: number[];
}

interface Wanted {
  withProfiles?: boolean;
  /** By part: texts to score once it has read the whole set. Its parameters are then not built. */
  asked?: Tokens[][];
}

interface FittedParts {
  fitted: FittedPart[];
  passages: OutOfFold[];
  profiles: TypicalProfiles | null;
  /** By part: a row for each text that it was asked about. */
  answers: Float32Array[];
  /** Their part of the time that passed, however many threads shared the work. */
  scoringSeconds: number;
}

/** Trains every part on the whole set and on each fold, side by side, and the profiles too if they are wanted. */
export async function fitParts(
  set: TrainingSet,
  parts: Part[],
  folds: PassageFold[],
  { withProfiles, asked }: Wanted,
  run: Run,
): Promise<FittedParts> {
  const whole = { training: set.texts, heldOut: [], folds: [], keepsParameters: !asked };
  const groups = [...groupBy(parts, (part) => (part.estimator.readsTokenGrams ? null : part)).values()];
  const jobsByGroup = groups.map((group) =>
    jobsOf(group, whole, folds, (part) => asked?.[parts.indexOf(part)] ?? []),
  );
  const romanised =
    withProfiles && parts.some(({ estimator, settings }) => estimator.romanises?.(set, settings));
  const ofProfiles = withProfiles
    ? [{ ...whole, estimators: [], romanised, effort: EFFORT_OF_PROFILES }]
    : [];
  const started = performance.now();
  const jobs = await crossValidate(estimatorTask, set, [...jobsByGroup.flat(), ...ofProfiles], run);
  const busyThreads = sum(jobs.map(({ seconds }) => seconds)) / secondsSince(started) || 1;
  const results = jobs.map((job) => job.learned);
  const learned = new Map<Part, Learned[]>();
  groups.forEach((group, i) => {
    const own = results.splice(0, jobsByGroup[i].length);
    group.forEach((part, place) =>
      learned.set(
        part,
        own.map((result) => result[place]),
      ),
    );
  });
  const byPart = parts.map((part) => learned.get(part)!);
  const scoresByPart = byPart.map((own) => own.flatMap(({ scores }) => scores).slice(1));

  const passages = folds.flatMap(({ training, passages: own }, fold) => {
    const sizes = centredLogSizes({ ...set, texts: training });
    const read = parts.map(() => 0);
    return own.map((passage) => {
      const evidence = parts.map((part, i) => {
        if (!isScored(part, passage)) return null;
        const scores = scoresByPart[i][fold].subarray(read[i], (read[i] += sizes.length));
        const factor = growth(part.estimator.scale, passage.words);
        // In place: with thousands of authors, a copy would be most of the training's memory.
        asEvidence(part.estimator, new Float64Array(scores)).forEach(
          (value, author) => (scores[author] = factor * value),
        );
        return scores;
      });
      return { ...passage, evidence, sizes };
    });
  });
  return {
    fitted: byPart.map(([{ parameters }], i) => ({ estimator: parts[i].estimator.id, parameters })),
    passages,
    profiles: (results[0]?.[0].parameters as TypicalProfiles) ?? null,
    answers: byPart.map(([{ scores }]) => scores[0]),
    scoringSeconds: sum(byPart.map(([{ scoringSeconds }]) => scoringSeconds)) / busyThreads,
  };
}

/** One job for parts that learn from counts. Any other is trained anew on each fold. */
function jobsOf(
  group: Part[],
  whole: Omit<EstimatorJob, 'estimators' | 'effort'>,
  folds: PassageFold[],
  askedOf: (part: Part) => Tokens[],
): EstimatorJob[] {
  const effort = sum(group.map(({ estimator }) => estimator.effort ?? 1));
  const estimators = group.map((part) => ({
    id: part.estimator.id,
    settings: part.settings,
    tried: [
      askedOf(part),
      ...folds.map(({ passages }) =>
        passages.filter((passage) => isScored(part, passage)).map(({ tokens }) => tokens),
      ),
    ],
  }));
  const [first] = estimators;
  if (group[0].estimator.learn) {
    const plain = folds.map(({ training, heldOut }) => ({ training, heldOut }));
    const refits = folds.length * EFFORT_OF_REFIT;
    return [{ ...whole, heldOut: first.tried[0], estimators, folds: plain, effort: effort * (1 + refits) }];
  }
  return first.tried.map((texts, i) => ({
    ...whole,
    ...(i > 0 && { training: folds[i - 1].training, keepsParameters: false }),
    heldOut: texts,
    estimators: [{ ...first, tried: [texts] }],
    effort,
  }));
}

function isScored({ share }: Part, { length }: HeldOutPassage): boolean {
  return share(LENGTHS[length]) > 0;
}

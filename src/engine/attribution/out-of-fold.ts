import { centredLogSizes } from '../corpus/class-sizes.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import type { Part } from '../methods/method.ts';
import type { Run } from '../numeric/run.ts';
import { crossValidate } from '../selection/cross-validate.ts';
import { asEvidence } from '../selection/estimator.ts';
import { LENGTHS, type HeldOutPassage, type PassageFold } from '../selection/held-out-passages.ts';
import { growth } from './by-length.ts';
import { estimatorTask, type EstimatorJob } from './estimator.task.ts';

/** A passage, as models that had not read its work scored it. */
export interface OutOfFold extends HeldOutPassage {
  /** By part, then author: scaled by `growth`, higher is likelier. Null where the part has no share. */
  evidence: (Float64Array | null)[];
  /** The centred log size of each author in its fold. */
  sizes: number[];
}

/** Trains every part on the whole set and on each fold, side by side. */
export async function fitParts(
  set: TrainingSet,
  parts: Part[],
  folds: PassageFold[],
  run: Run,
): Promise<{ parameters: unknown[]; passages: OutOfFold[] }> {
  const isScored = ({ share }: Part, { length }: HeldOutPassage): boolean => share(LENGTHS[length]) > 0;
  const jobs = parts.flatMap((part) =>
    [{ training: set.texts, passages: [] }, ...folds].map(({ training, passages }, i): EstimatorJob => ({
      estimator: part.estimator.id,
      effort: part.estimator.effort ?? 1,
      settings: part.settings,
      isFinal: i === 0,
      training,
      heldOut: passages.filter((passage) => isScored(part, passage)).map(({ tokens }) => tokens),
    })),
  );
  const results = await crossValidate(estimatorTask, set, jobs, run);
  const byPart = parts.map(() => results.splice(0, 1 + folds.length));

  const passages = folds.flatMap(({ training, passages: own }, fold) => {
    const sizes = centredLogSizes({ ...set, texts: training });
    const read = parts.map(() => 0);
    return own.map((passage) => {
      const evidence = parts.map((part, i) => {
        if (!isScored(part, passage)) return null;
        const scores = byPart[i][1 + fold].scores.subarray(read[i], (read[i] += sizes.length));
        const factor = growth(part.estimator.scale, passage.words);
        return asEvidence(part.estimator, new Float64Array(scores)).map((value) => factor * value);
      });
      return { ...passage, evidence, sizes };
    });
  });
  return { parameters: byPart.map(([final]) => final.parameters), passages };
}

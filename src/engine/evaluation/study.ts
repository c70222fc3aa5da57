import type { LabelledText } from '../corpus/training-set.ts';
import { partsOf } from '../methods/method.ts';
import { findMethod } from '../methods/registry.ts';
import { sum } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import { crossValidate } from '../selection/cross-validate.ts';
import { intervalsOf } from '../selection/intervals.ts';
import { confusionOf, scoresOf } from '../selection/metrics.ts';
import type { Outcome } from './evaluation.ts';
import { evaluationTask, type FoldAnswers, type EvaluationJob } from './fold.task.ts';
import type { Material } from './material.ts';
import { planFolds, type Plan } from './plan.ts';
import type { Contender, Design } from './request.ts';

export interface Attempt {
  outcome: Outcome;
  /** For each of the study's `scored` texts. */
  predicted: number[];
  answers: FoldAnswers[];
}

/** One set of folds, on which any number of methods can be tried. */
export class Study {
  readonly plan: Plan;
  readonly scored: LabelledText[];

  constructor(
    readonly material: Material,
    readonly design: Design,
  ) {
    this.plan = planFolds(material, design);
    this.scored = this.plan.folds.flatMap(({ scored }) => scored);
  }

  /** `vary` changes what a fold's job would otherwise be. */
  async attempt(
    contender: Contender,
    run: Run,
    vary?: (fold: number) => Partial<EvaluationJob>,
  ): Promise<Attempt> {
    const { folds, truth } = this.plan;
    const jobs = folds.map(({ training, scored }, fold) => ({
      ...contender,
      training,
      effort: sum(partsOf(findMethod(contender.method)).map(({ estimator }) => estimator.effort ?? 1)),
      heldOut: scored.map(({ tokens }) => tokens),
      ...vary?.(fold),
    }));
    const answers = await crossValidate(evaluationTask, this.material.set, jobs, run);
    const predicted = answers.flatMap((fold) => fold.predicted);
    const outcome = {
      ...scoresOf(confusionOf(truth.authors, predicted, truth.authorCount)),
      intervals: intervalsOf(truth, predicted, this.design.seed),
      ...contender,
      texts: predicted.length,
      trainingSeconds: sum(answers.map((fold) => fold.trainingSeconds)),
      scoringSeconds: sum(answers.map((fold) => fold.scoringSeconds)),
    };
    return { outcome, predicted, answers };
  }
}

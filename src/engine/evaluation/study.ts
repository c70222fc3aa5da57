import type { LabelledText } from '../corpus/training-set.ts';
import { sum } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import type { Outcome } from './evaluation.ts';
import type { FoldAnswers, FoldJob } from './fold.task.ts';
import { intervalsOf } from '../selection/intervals.ts';
import type { Material } from './material.ts';
import { confusionOf, scoresOf } from '../selection/metrics.ts';
import { planFolds, type Plan } from './plan.ts';
import type { Contender, Design } from './request.ts';
import { runFolds } from './run-folds.ts';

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
  async attempt(contender: Contender, run: Run, vary?: (fold: number) => Partial<FoldJob>): Promise<Attempt> {
    const { folds, truth } = this.plan;
    const jobs = folds.map(({ training, scored }, fold) => ({
      ...contender,
      training,
      scored: scored.map(({ tokens }) => tokens),
      ...vary?.(fold),
    }));
    const answers = await runFolds(this.material.set, jobs, run);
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

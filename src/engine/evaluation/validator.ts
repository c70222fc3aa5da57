import { namesNoWork } from '../corpus/document.ts';
import { sizeOf, type LabelledText } from '../corpus/training-set.ts';
import { quantile, sum } from '../numeric/arrays.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { intervalsOf, type Truth } from '../selection/intervals.ts';
import { confusionOf, scoresOf } from '../selection/metrics.ts';
import { idOf, type Dataset } from './dataset.ts';
import type { Design, EstimatorSpec } from './design.ts';
import { predictFolds, type FoldAnswer } from './fold.task.ts';
import { foldsOf, type ScoredFold } from './folds.ts';
import type { MethodResult, Performance } from './result.ts';

/** Pieces of the held-out texts, of one length. */
export interface Probe {
  words: number;
  byFold: LabelledText[][];
}

export interface CrossValidation {
  result: MethodResult;
  /** For each of the validator's `scored` texts. */
  answers: FoldAnswer[];
  /** Each with the answers for its folds' texts, end to end. */
  probes: (Probe & { answers: FoldAnswer[] })[];
}

interface FoldOverrides {
  /** By fold, in place of its own. */
  training?: LabelledText[][];
  probes?: Probe[];
  calibrated?: boolean;
}

/** One set of folds, on which any number of methods can be cross-validated. */
export class Validator {
  readonly folds: ScoredFold[];
  readonly blockedAuthors: number[];
  readonly subjects?: number;
  /** Every fold's scored texts, end to end. */
  readonly scored: LabelledText[];

  constructor(
    readonly dataset: Dataset,
    readonly design: Design,
  ) {
    ({
      folds: this.folds,
      blockedAuthors: this.blockedAuthors,
      subjects: this.subjects,
    } = foldsOf(dataset, design));
    this.scored = this.folds.flatMap(({ scored }) => scored);
  }

  get holdsOutWorks(): boolean {
    return this.design.split === 'works' || this.design.split === 'leave-one-out';
  }

  get rowsAsWorks(): boolean {
    const { set, documents } = this.dataset;
    const rows = set.texts.filter(({ document }) => namesNoWork(documents[document]));
    return this.holdsOutWorks && 2 * sizeOf(rows) > sizeOf(set.texts);
  }

  get medianWords(): number {
    return quantile(
      this.scored.map(({ tokens }) => this.dataset.set.lexicon.countWords(tokens)),
      0.5,
    );
  }

  async crossValidate(
    estimator: EstimatorSpec,
    run: Run,
    variation: FoldOverrides = {},
  ): Promise<CrossValidation> {
    const { training, probes = [], calibrated } = variation;
    const jobs = this.folds.map((fold, i) => ({
      training: training?.[i] ?? fold.training,
      heldOut: fold.scored.map(({ tokens }) => tokens),
      probes: probes.map(({ byFold }) => byFold[i].map(({ tokens }) => tokens)),
      calibrated,
    }));
    const folds = await predictFolds(this.dataset, estimator, jobs, run);
    const answers = folds.flatMap((fold) => fold.answers);
    return {
      result: {
        ...this.performanceOf(answers),
        ...estimator,
        trainingSeconds: sum(folds.map((fold) => fold.trainingSeconds)),
        scoringSeconds: sum(folds.map((fold) => fold.scoringSeconds)),
      },
      answers,
      probes: probes.map((probe, i) => ({ ...probe, answers: folds.flatMap(({ probed }) => probed[i]) })),
    };
  }

  async crossValidateEach(estimators: EstimatorSpec[], run: Run): Promise<CrossValidation[]> {
    const done: CrossValidation[] = [];
    for (const [i, estimator] of estimators.entries())
      done.push(
        await this.crossValidate(estimator, stageOf(run, i / estimators.length, (i + 1) / estimators.length)),
      );
    return done;
  }

  performanceOf(answers: FoldAnswer[], byFold?: LabelledText[][]): Performance {
    const truth = this.truthOf(byFold);
    const predicted = answers.map(({ author }) => author);
    return {
      ...scoresOf(confusionOf(truth.authors, predicted, truth.authorCount)),
      intervals: intervalsOf(truth, predicted, this.design.seed),
      texts: predicted.length,
    };
  }

  /** The blocks of an only work stand in for works. */
  truthOf(byFold = this.folds.map(({ scored }) => scored)): Truth {
    const [ids, blocked] = [new Map<number, number>(), new Set(this.blockedAuthors)];
    const works = byFold.flatMap((texts, fold) =>
      texts.map(({ author, work }) => idOf(ids, work * byFold.length + (blocked.has(author) ? fold : 0))),
    );
    const authors = byFold.flat().map(({ author }) => author);
    return { authors, works, authorCount: this.dataset.authors.length, workCount: ids.size };
  }
}

import { calibrate, toLogits } from '../../src/engine/attribution/calibration.ts';
import { fitParts, type OutOfFold } from '../../src/engine/attribution/out-of-fold.ts';
import { stackScorer } from '../../src/engine/attribution/stack-scorer.ts';
import { MOST_FOLDS } from '../../src/engine/attribution/train.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import type { TrainingSet } from '../../src/engine/corpus/training-set.ts';
import type { Part } from '../../src/engine/methods/method.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { softmax } from '../../src/engine/numeric/softmax.ts';
import { calibrationFolds, gapOfFolds } from '../../src/engine/selection/calibration-folds.ts';
import { withPassages, type PassageFold } from '../../src/engine/selection/held-out-passages.ts';
import type { Tokens } from '../../src/engine/text/tokens.ts';
import { figuresOf, type Figures } from './figures.ts';
import type { OuterFold } from './nested-folds.ts';

/** What one part made of the inner folds' passages, and of the outer fold's questions. */
export interface PartScores {
  inner: (Float64Array | null)[];
  outer: Float64Array[];
}

/** The blend on one outer fold, taken apart so that a search retrains only the part that it changed. */
export class NestedBlend {
  private readonly folds: PassageFold[];
  private readonly gap;
  private readonly questions: { test: string; author: string; tokens: Tokens }[];
  private passages?: OutOfFold[];

  static async of(outer: OuterFold): Promise<NestedBlend> {
    return new NestedBlend(outer, (await prepare(outer.training, createRun())).trainingSet());
  }

  private constructor(
    { task, isBalanced, questions }: OuterFold,
    readonly set: TrainingSet,
  ) {
    const folds = calibrationFolds(set, createRun().seed, MOST_FOLDS.stack);
    this.folds = withPassages(set, folds);
    this.gap = gapOfFolds(set, folds);
    this.questions = Object.entries(questions).flatMap(([length, rows]) =>
      rows.map(({ author, text }) => ({
        test: `${isBalanced ? '' : '12:1 '}${task} ${length}`,
        author,
        tokens: set.lexicon.tokenise(text),
      })),
    );
  }

  async score(part: Part): Promise<PartScores> {
    const { parameters, passages } = await fitParts(this.set, [part], this.folds, createRun());
    const scorer = part.estimator.scorer(parameters[0], this.set.lexicon);
    return {
      inner: passages.map(({ evidence }) => evidence[0]),
      outer: this.questions.map(({ tokens }) => scorer.score(tokens)),
    };
  }

  async measure(parts: Part[], scores: PartScores[]): Promise<(Figures & { test: string })[]> {
    const { set, questions } = this;
    this.passages ??= (await fitParts(set, [], this.folds, createRun())).passages;
    const passages = this.passages.map((passage, i) => ({
      ...passage,
      evidence: scores.map(({ inner }) => inner[i]),
    }));
    const { stack, calibration } = calibrate(set, parts, passages, this.gap);

    let asked = 0;
    const recalled = parts.map(({ estimator: { scale } }, i) => ({
      scale,
      score: () => scores[i].outer[asked],
    }));
    const scorer = stack ? stackScorer(stack, recalled, set.lexicon) : recalled[0];
    const scale = stack ? 'log-odds' : recalled[0].scale;
    const answers = questions.map(({ test, author, tokens }, i) => {
      asked = i;
      const words = Math.max(1, set.lexicon.countWords(tokens));
      const probabilities = softmax(toLogits({ scale }, calibration, scorer.score(tokens), words, words));
      const ranking = set.authors.map((name, j) => ({
        author: name,
        probability: probabilities[j],
        score: 0,
      }));
      return {
        test,
        author,
        verdict: 'unsure' as const,
        ranking: ranking.sort((a, b) => b.probability - a.probability),
      };
    });
    const tests = new Set(answers.map(({ test }) => test));
    return [...tests].map((test) => ({
      test,
      ...figuresOf(answers.filter((answer) => answer.test === test)),
    }));
  }
}

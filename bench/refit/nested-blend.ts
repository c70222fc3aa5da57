import { calibrate, toLogits } from '../../src/engine/attribution/calibration.ts';
import { fitParts } from '../../src/engine/attribution/out-of-fold.ts';
import { stackScorer } from '../../src/engine/attribution/stack-scorer.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { inOneArray, type TrainingSet } from '../../src/engine/corpus/training-set.ts';
import type { Part } from '../../src/engine/methods/method.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { softmax } from '../../src/engine/numeric/softmax.ts';
import { calibrationFolds } from '../../src/engine/selection/calibration-folds.ts';
import { withPassages, type PassageFold } from '../../src/engine/selection/held-out-passages.ts';
import type { Tokens } from '../../src/engine/text/tokens.ts';
import { withoutSecrets } from '../../src/engine/corpus/secrets.ts';
import { blend } from '../../src/engine/methods/blend/blend.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { resolveSettings } from '../../src/options/settings.ts';
import { figuresOf, type Figures } from './figures.ts';
import type { OuterFold } from './nested-folds.ts';

/** What one part made of the inner folds' passages, and of the outer fold's questions. */
interface PartScores {
  inner: (Float32Array | null)[];
  outer: Float64Array[];
}

type Group = keyof typeof TUNING;

const OF_SVMS: Group[] = ['dispersion', 'solver'];
/** The numbers that each part's training reads, beside the passages and the folds. */
const GROUPS_OF_PART: Record<string, Group[]> = {
  svm: ['svm', 'spellings', ...OF_SVMS],
  words: ['words', 'dispersion'],
  'rare-words': ['words', 'dispersion'],
  characters: ['characters'],
  classes: ['classes', 'induction', ...OF_SVMS],
  skeleton: ['skeleton'],
  drift: ['drift'],
  subject: ['subject'],
  'typing-svm': ['typing', ...OF_SVMS],
  'typing-model': ['characters'],
};

/** The blend on one outer fold, taken apart so that a search retrains only the parts that it changed. */
export class NestedBlend {
  private readonly questions: { test: string; author: string; tokens: Tokens }[];
  private readonly scored = new Map<string, PartScores>();

  static async of({ training: documents, asTyped, ...outer }: OuterFold): Promise<NestedBlend> {
    const set = (await prepare({ documents, asTyped }, createRun())).inCanonicalOrder().trainingSet();
    return new NestedBlend(outer, inOneArray(withoutSecrets(set)));
  }

  private constructor(
    { task, isBalanced, questions }: Omit<OuterFold, 'training'>,
    private readonly set: TrainingSet,
  ) {
    this.questions = Object.entries(questions).flatMap(([length, rows]) =>
      rows.map(({ author, text }) => ({
        test: `${isBalanced ? '' : '12:1 '}${task} ${length}`,
        author,
        tokens: set.lexicon.tokenise(text),
      })),
    );
  }

  private async score(part: Part, folds: PassageFold[]): Promise<PartScores> {
    const { estimator } = part;
    const groups: Group[] = ['passages', 'folds', ...GROUPS_OF_PART[estimator.id]];
    const key = JSON.stringify([estimator.id, part.settings, groups.map((group) => TUNING[group])]);
    if (!this.scored.has(key)) {
      // A list of its own, so that no counts from before a change are used.
      const set = { ...this.set, texts: [...this.set.texts] };
      const { fitted, passages } = await fitParts(set, [part], folds, {}, createRun());
      const scorer = estimator.scorer(fitted[0].parameters, set.lexicon);
      this.scored.set(key, {
        inner: passages.map(({ evidence }) => evidence[0]),
        outer: this.questions.map(({ tokens }) => scorer.score(tokens)),
      });
    }
    return this.scored.get(key)!;
  }

  async measure(): Promise<(Figures & { test: string })[]> {
    const { set, questions } = this;
    const parts = blend.parts(set, resolveSettings(blend.settings));
    const plain = calibrationFolds(set, TUNING.folds.most);
    const folds = withPassages(set, plain);
    const scores: PartScores[] = [];
    for (const part of parts) scores.push(await this.score(part, folds));
    const passages = (await fitParts(set, [], folds, {}, createRun())).passages.map((passage, i) => ({
      ...passage,
      evidence: scores.map(({ inner }) => inner[i]),
    }));
    const { stack, calibration } = calibrate(set, parts, passages);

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

// Who leads under the model that `fitModel` would give, found without building that model.
import type { TrainingSet } from '../corpus/training-set.ts';
import type { Part } from '../methods/method.ts';
import { maskerOf } from '../methods/style-only.ts';
import { argmax } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import type { Scale, Scorer } from '../selection/estimator.ts';
import { withPassages } from '../selection/held-out-passages.ts';
import type { Tokens } from '../text/tokens.ts';
import { calibrate, mayWeigh } from './calibration.ts';
import { fitParts } from './out-of-fold.ts';
import { stackScorer } from './stack-scorer.ts';
import { foldsOf, planTraining, type MethodChoice } from './train.ts';

/** Each part's scores of all the texts for all the writers are held at once, so there may be only so many. */
export const MOST_SCORES = 8_000_000;

/**
 * For a stack. Each part scores the texts as soon as it has learned, with the indexes and spellings that counted its
 * passages. A model would have to build those again on each thread. Only the first so many authors are `candidates`.
 */
export async function findLeaders(
  given: TrainingSet,
  choice: MethodChoice & { candidates: number },
  written: Tokens[],
  run: Run,
): Promise<{ leaders: number[]; scoringSeconds: number }> {
  const plan = planTraining(given, choice);
  const { set, parts, unmasked } = plan;
  const texts = written.map(maskerOf(set.lexicon, unmasked));
  const folds = withPassages(set, foldsOf(plan));
  const counts = mayWeigh(folds.flatMap(({ passages }) => passages));
  const words = texts.map((tokens) => set.lexicon.countWords(tokens));
  const asked = parts.map((part) => texts.filter((_, i) => counts(part, words[i])));

  const { passages, answers, scoringSeconds } = await fitParts(set, parts, folds, { asked }, run);
  const { stack } = calibrate(set, parts, passages);
  const recalled = parts.map((part, i) => recall(part, asked[i], answers[i]));
  const scores = stackScorer(stack!, recalled, set.lexicon).scoreAll(texts);
  return { leaders: scores.map((own) => argmax(own.subarray(0, choice.candidates))), scoringSeconds };
}

function recall(
  { estimator: { scale } }: Part,
  texts: Tokens[],
  rows: Float32Array,
): Scorer & { scale: Scale } {
  const width = rows.length / texts.length;
  const startOf = new Map(texts.map((tokens, i) => [tokens, i * width]));
  return {
    scale,
    score: (tokens) => new Float64Array(rows.subarray(startOf.get(tokens), startOf.get(tokens)! + width)),
  };
}

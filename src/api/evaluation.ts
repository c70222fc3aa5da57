import type { CorpusInput } from '../engine/corpus/document.ts';
import { designOf, type Design, type EvaluationOptions } from '../engine/evaluation/design.ts';
import { runEvaluation, type EvaluationRun } from '../engine/evaluation/evaluate.ts';
import { createRun } from '../engine/numeric/run.ts';
import { findPreset, type Evaluation } from '../engine/papers/presets.ts';

export { EXTRAS } from '../engine/evaluation/analyses/index.ts';
export type { Design, EvaluationOptions } from '../engine/evaluation/design.ts';
export type { Prediction } from '../engine/evaluation/result.ts';
export { Review } from '../engine/evaluation/review.ts';
export { PRESETS, type Evaluation } from '../engine/papers/presets.ts';
export { weightsTable } from '../engine/papers/tfidf.ts';
export { evaluationTables, predictionsTable } from '../report/evaluation/tables.ts';
export { describeEvaluation, evaluationWarnings } from '../report/evaluation/wording.ts';

/** The options, checked and complete, as `evaluate` would run them. It reads no text. */
export function evaluationDesign(options: EvaluationOptions): Design {
  return designOf([], options, findPreset(options.preset));
}

/** Tries methods on texts that they have not seen. */
export async function evaluate(
  corpus: CorpusInput,
  options: EvaluationOptions = {},
  run: EvaluationRun<Evaluation> = createRun(),
): Promise<Evaluation> {
  return runEvaluation(corpus, options, findPreset(options.preset), run);
}

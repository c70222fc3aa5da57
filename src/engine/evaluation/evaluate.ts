import { UserError, type Notice } from '../../notice.ts';
import { expectTraining } from '../attribution/train.ts';
import { roughWords, type CorpusInput } from '../corpus/document.ts';
import { findMethod } from '../methods/registry.ts';
import { mean, sum } from '../numeric/arrays.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { ANALYSES, EXTRAS } from './analyses/index.ts';
import type { Analysis, Preset } from './analysis.ts';
import { datasetOf, startOf } from './dataset.ts';
import { designOf, type Design, type EvaluationOptions } from './design.ts';
import { notesOf } from './notes.ts';
import type { MainResult, Prediction } from './result.ts';
import { Validator, type CrossValidation } from './validator.ts';

export interface EvaluationRun<Result = MainResult> extends Run {
  /** Gets what is ready, and the name of the analysis that comes next. */
  partial?(evaluation: Result, next: Notice): void;
}

/** The share of the progress that reading the texts takes. */
const READING = 0.05;

/** Cross-validates the method under study, and adds the result of each analysis under its key. */
export async function runEvaluation(
  corpus: CorpusInput,
  options: EvaluationOptions,
  preset: Preset | undefined,
  host: EvaluationRun,
): Promise<MainResult> {
  const design = designOf(corpus, { ...options, seed: options.seed ?? host.seed }, preset);
  checkExtras(design);
  const run = { ...host, seed: design.seed };
  expectTraining(findMethod(design.estimators[0].method), roughWords(corpus), run);
  const validator = new Validator(
    await datasetOf(corpus, options.test, design, stageOf(run, 0, READING)),
    design,
  );
  const analyses = Object.entries<Analysis>({ ...preset?.analyses, ...ANALYSES }).filter(
    ([, { extra, applies }]) =>
      (!extra || design.extras.includes(extra.id)) && (applies?.(validator) ?? true),
  );
  for (const [, analysis] of analyses) analysis.check?.(validator);
  // What needs no more training does not wait for what does.
  analyses.sort(([, a], [, b]) => Math.sign(a.cost(design)) - Math.sign(b.cost(design)));
  const costs = [1, ...analyses.map(([, analysis]) => analysis.cost(design))];
  const doneBefore = (stage: number): number =>
    READING + ((1 - READING) * sum(costs.slice(0, stage))) / sum(costs);
  const runOf = (stage: number): Run => stageOf(run, doneBefore(stage), doneBefore(stage + 1));

  const probes = analyses.map(([, analysis]) => analysis.probes?.(validator) ?? []);
  // A stack is calibrated anyway, so its verdicts cost little more now, and another training later.
  const calibrated =
    design.extras.includes('reliability') && 'parts' in findMethod(design.estimators[0].method);
  const main = await validator.crossValidate(design.estimators[0], runOf(0), {
    probes: probes.flat(),
    calibrated,
  });
  let evaluation = mainResultOf(validator, main);
  for (const [i, [key, analysis]] of analyses.entries()) {
    if (costs[i + 1] > 0) host.partial?.(evaluation, analysis.name);
    const own = { ...main, probes: main.probes.splice(0, probes[i].length) };
    evaluation = { ...evaluation, [key]: await analysis.run(validator, own, runOf(i + 1)) };
  }
  return evaluation;
}

function checkExtras({ extras }: Design): void {
  const known = EXTRAS.map(({ id }) => id);
  const id = extras.find((extra) => !known.includes(extra));
  if (id !== undefined)
    throw new UserError('There is no analysis “{{id}}”. Choose from: {{known}}.', {
      id,
      known: known.join(', '),
    });
}

function mainResultOf(validator: Validator, main: CrossValidation): MainResult {
  const { design, dataset, folds, scored } = validator;
  const predictions = predictionsOf(validator, main);
  const fresh = predictions.filter(({ document }) => !dataset.overlap.has(document));
  const accuracyWithout =
    fresh.length > 0 ? mean(fresh.map(({ author, predicted }) => +(author === predicted))) : null;
  const overlap = dataset.overlap.size > 0 ? { documents: dataset.overlap.size, accuracyWithout } : undefined;
  return {
    ...main.result,
    authors: dataset.authors,
    design,
    folds: folds.length,
    works: new Set(scored.map(({ work }) => work)).size,
    medianWords: validator.medianWords,
    rowsAsWorks: validator.rowsAsWorks,
    chance: 1 / dataset.set.authors.length,
    majority: Math.max(...main.result.perAuthor.map(({ texts }) => texts)) / scored.length,
    notes: notesOf(validator, overlap),
    names: dataset.documents.map(({ name }) => name),
    predictions,
    overlap,
  };
}

function predictionsOf({ folds, dataset }: Validator, { answers }: CrossValidation): Prediction[] {
  let next = 0;
  return folds.flatMap(({ scored }, fold) =>
    scored.map((text) => ({
      document: text.document,
      start: startOf(dataset, text),
      length: text.tokens.length,
      fold,
      author: text.author,
      predicted: answers[next++].author,
    })),
  );
}

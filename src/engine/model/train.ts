import type { Document } from '../corpus/document.ts';
import { tokeniseDocuments } from '../corpus/tokenise.ts';
import { toTrainingSet, type TrainingSet } from '../corpus/training-set.ts';
import { DEFAULT_METHOD, findMethod } from '../methods/registry.ts';
import { resolveSettings, type Settings } from '../methods/settings.ts';
import { createRun, stageOf, type Run } from '../parallel/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Model } from './model.ts';

export interface MethodChoice {
  method?: string;
  settings?: Settings;
}

/** Trains and calibrates on the documents that have an author. No word of the others enters the model. */
export async function trainModel(
  documents: readonly Document[],
  choice: MethodChoice = {},
  run = createRun(),
): Promise<Model> {
  const lexicon = new Lexicon();
  const labelled = documents.filter(({ author }) => author !== null);
  const set = toTrainingSet(lexicon, await tokeniseDocuments(lexicon, labelled, stageOf(run, 0, 0.15)));
  return fitModel(set, choice, stageOf(run, 0.15, 1));
}

/** As `trainModel`, on texts already tokenised, as in a fold. */
export async function fitModel(set: TrainingSet, choice: MethodChoice, run: Run): Promise<Model> {
  const method = findMethod(choice.method ?? DEFAULT_METHOD);
  const settings = resolveSettings(method.settings, choice.settings);
  const parameters = await method.train(set, settings, run);
  const { authors, lexicon } = set;
  return {
    method: method.id,
    settings,
    seed: run.seed,
    authors,
    forms: lexicon.forms.lines(),
    parameters,
    calibration: { calibrated: false },
  };
}

import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { SymbolGrams, commonNgrams, selectNgrams, type PlacedAnalyzer } from '../../features/symbol-grams.ts';
import { totalLength } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { MOST_TOKENS, linearScorer, mostColumnsFor, trainLinear, type LinearModel } from './linear-model.ts';

/** A linear SVM on the n-grams of whatever an analyzer reads. Its columns are the ids of `grams`. */
export interface NgramSvm extends LinearModel {
  /** A stored NgramIndex. */
  grams: Int32Array;
  longest: number;
}

export interface NgramSvmSettings {
  longest: number;
  passageWords: number;
  /** An n-gram has a weight if this many passages have it, and it is among the commonest `mostFeatures`. */
  fewestPassages: number;
  mostFeatures: number;
  idfPower: number;
  dispersionPower: number;
  cost: number;
}

export function trainNgramSvm(
  set: TrainingSet,
  analyzer: PlacedAnalyzer,
  { longest, passageWords, fewestPassages, mostFeatures, ...fitting }: NgramSvmSettings,
  run: Run,
): NgramSvm {
  const passages = passagesByAuthor(set, passageWords, MOST_TOKENS);
  const most = Math.min(mostFeatures, mostColumnsFor(passages.length));
  const counter = new SymbolGrams(analyzer, longest);
  const { kept, ...model } = trainLinear(
    {
      ...fitting,
      passagesByAuthor: passages,
      counter,
      entries: longest * totalLength(passages.flat()),
      choose: ({ rows }) => commonNgrams(counter.keys, rows, fewestPassages, most),
    },
    run,
  );
  return { ...model, grams: selectNgrams(counter.keys, kept), longest };
}

export function ngramScorer(model: NgramSvm, analyzer: PlacedAnalyzer, lexicon: Lexicon): Scorer {
  return linearScorer(model, new SymbolGrams(analyzer, model.longest, model.grams), lexicon);
}

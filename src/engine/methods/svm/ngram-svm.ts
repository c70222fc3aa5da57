import { symbolGrams, type PlacedAnalyzer } from '../../features/symbol-grams.ts';
import type { Arena } from '../../numeric/wasm.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { storing, type Learner, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { MOST_TOKENS, learnLinear, type LinearSettings, type Offer } from './linear-learner.ts';
import { linearScorer, type LinearModel } from './linear-model.ts';

/** A linear SVM on the n-grams of whatever an analyzer reads. Its columns are the ids of `grams`. */
export interface NgramSvm extends LinearModel {
  /** A stored NgramIndex. */
  grams: Int32Array;
  longest: number;
}

export interface NgramSvmSettings extends Omit<LinearSettings, 'sizeBias'> {
  longest: number;
  /** Whether its n-grams could spell words, so that only those of several texts may be kept. */
  spellsWords?: boolean;
}

export function learnNgramSvm(
  counted: CountedSet,
  analyzer: PlacedAnalyzer,
  { longest, spellsWords, ...settings }: NgramSvmSettings,
): Learner<NgramSvm> {
  const among = counted.thinnedTo(MOST_TOKENS);
  let grams!: Int32Array;
  function offer(): Offer[] {
    const own = counted.count(symbolGrams(analyzer, longest), among);
    const witnesses = spellsWords ? counted.witnessesOf(own.rows, own.view.size) : null;
    function arrange(chosen: Int32Array): Int32Array {
      const selected = own.view.index.select(chosen);
      grams = selected.keys;
      return selected.grams;
    }
    return [{ counted: own, arrange, isAllowed: witnesses?.isShared.bind(witnesses) }];
  }
  const { learner } = learnLinear(counted, among, offer, { ...settings, sizeBias: 0 });
  return storing(learner, (model) => ({ ...model, grams, longest }));
}

export function ngramScorer(
  model: NgramSvm,
  analyzer: PlacedAnalyzer,
  lexicon: Lexicon,
  arena?: Arena,
): Scorer {
  return linearScorer(model, [symbolGrams(analyzer, model.longest, model.grams)], lexicon, arena);
}

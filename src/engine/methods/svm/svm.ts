import { notice } from '../../../notice.ts';
import { BATCHED, NgramIndex } from '../../features/ngram-index.ts';
import { placesOf } from '../../features/select-features.ts';
import { gramColumns, longestGrams, spellingView } from '../../features/spellings.ts';
import { junctions, rhythmsIn, tokenGrams } from '../../features/token-grams.ts';
import { concatenate, gather, identity, sum } from '../../numeric/arrays.ts';
import { PairIndex, orderOfKeys, selectKeys } from '../../numeric/pair-index.ts';
import type { Run } from '../../numeric/run.ts';
import { CountedSet, type SpellingGrams } from '../../selection/counted-set.ts';
import { fromCounts, type Learner, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { TUNING } from '../../tuning.ts';
import type { Method } from '../method.ts';
import { MOST_TOKENS, learnLinear } from './linear-learner.ts';
import { linearScorer, reorderColumns, type LinearModel } from './linear-model.ts';

export type SvmSettings = { cost: number; passageWords: number };

export interface Svm extends LinearModel {
  /** The columns are the keys of token-grams.ts, and then `spellings`: ids in the stored NgramIndex `grams`. */
  features: { tokenKeys: Int32Array; grams: Int32Array; spellings: Int32Array };
}

export const svm: Method<Svm, SvmSettings> = {
  id: 'svm',
  readsEveryToken: true,
  name: notice('Linear SVM'),
  summary: notice('A class-balanced linear support vector machine on words, pairs and character n-grams.'),
  scale: 'similarity',
  effort: 2,
  readsTokenGrams: true,
  settings: {
    cost: { kind: 'number', label: notice('Cost of an error (C)'), initial: 2, min: 0.001, max: 1000 },
    passageWords: {
      kind: 'integer',
      label: notice('Words in a training passage'),
      initial: 90,
      min: 10,
      max: 5000,
    },
  },
  ...fromCounts(learn),
  scorer,
  forStorage,
};

/** The blend may ask for fewer features. */
function learn(counted: CountedSet, { cost, mostFeatures = Infinity }: SvmSettings & { mostFeatures?: number }, run: Run): Learner<Svm> {
  const { tokenScale, shareOfAuthors, enoughAuthors, ...fitting } = TUNING.svm;
  const among = counted.thinnedTo(MOST_TOKENS);
  const passages = sum(among);
  const writers = counted.byAuthor.filter(({ length }) => length > 0).length;
  // With only a few rows an author, a feature met once is all there is to go on.
  const fewestPassages = passages >= 10 * writers ? 2 : 1;
  const fewestUsers = Math.min(shareOfAuthors * writers, enoughAuthors);

  const { index, longest } = counted.spellingGrams;
  const candidates = tellingGrams(counted.spellingGrams, passages);
  const ofForms = gramColumns(longest, index, placesOf(candidates, index.size));
  const inside = counted.count(spellingView(ofForms, candidates.length), among);
  const between = counted.count(junctions(counted.lexicon, 0), among);
  const witnesses = counted.witnessesOf(between.rows, between.view.size);
  const offers = [
    { counted: counted.tokenGrams, boost: tokenScale },
    { counted: between, boost: tokenScale, isAllowed: (feature: number) => witnesses.isShared(feature) },
    { counted: inside },
  ];
  const settings = { ...fitting, cost, mostFeatures, fewestPassages, fewestUsers };
  const { parameters, features, refit } = learnLinear(counted, among, offers, settings, run);

  const tokenKeys = concatenate([counted.tokenGrams.view.index.select(features[0]), between.view.index.select(features[1])]);
  const chosen = gather(candidates, features[2]);
  const { keys: grams, grams: stored } = index.select(chosen);
  const spellings = gather(placesOf(stored, index.size), chosen);
  return { parameters: { ...parameters, features: { tokenKeys, grams, spellings } }, refit };
}

/** Short n-grams that most passages have cost much and say little. Rare ones, as in Chinese, are kept. */
function tellingGrams({ index, uses }: SpellingGrams, passages: number): Int32Array {
  const { longest, shortestCommon, commonShare } = TUNING.spellings;
  const { orders } = index;
  return identity(index.size).filter(
    (gram) => uses[gram] > 0 && orders[gram] <= longest && (orders[gram] >= shortestCommon || uses[gram] < passages * commonShare),
  );
}

function scorer(model: Svm, lexicon: Lexicon): Scorer {
  const { tokenKeys, grams, spellings } = model.features;
  const [pairs, index] = [new PairIndex(tokenKeys, BATCHED), new NgramIndex(grams, BATCHED)];
  const columnOf = placesOf(spellings, index.size, pairs.size);
  const ofForms = gramColumns(longestGrams(lexicon, index, false, index.longest), index, columnOf);
  const views = [tokenGrams(lexicon, pairs), ...rhythmsIn(lexicon, tokenKeys, pairs), junctions(lexicon, pairs), spellingView(ofForms, model.scales.length)];
  return linearScorer(model, views, lexicon);
}

function forStorage({ features: { tokenKeys, grams, spellings }, ...model }: Svm): Svm {
  const ofTokens = orderOfKeys(tokenKeys);
  const sorted = spellings.toSorted();
  const ofSpellings = gather(placesOf(spellings, grams.length / 2), sorted);
  return {
    ...reorderColumns(model, concatenate([ofTokens, ofSpellings.map((i) => ofTokens.length + i)])),
    features: { tokenKeys: selectKeys(tokenKeys, ofTokens), grams, spellings: sorted },
  };
}

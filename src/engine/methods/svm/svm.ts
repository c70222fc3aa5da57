import { notice } from '../../../notice.ts';
import { BATCHED, NgramIndex } from '../../features/ngram-index.ts';
import { placesOf } from '../../features/select-features.ts';
import { gramColumns, longestGrams, spellingView } from '../../features/spellings.ts';
import { junctions, tokenGrams } from '../../features/token-grams.ts';
import { concatenate, gather, sum } from '../../numeric/arrays.ts';
import { PairIndex, orderOfKeys, selectKeys } from '../../numeric/pair-index.ts';
import type { Arena } from '../../numeric/wasm.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { fromCounts, storing, type Learner, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { TUNING } from '../../tuning.ts';
import type { Method } from '../method.ts';
import { MOST_TOKENS, learnLinear, leaveRoomFor, type Offer } from './linear-learner.ts';
import { linearScorer, reorderColumns, type LinearModel } from './linear-model.ts';
import { tellingGrams } from './telling-grams.ts';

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
function learn(
  counted: CountedSet,
  { cost, mostFeatures = Infinity }: SvmSettings & { mostFeatures?: number },
): Learner<Svm> {
  const { tokenScale, shareOfAuthors, enoughAuthors, ...fitting } = TUNING.svm;
  const among = counted.thinnedTo(MOST_TOKENS);
  const passages = sum(among);
  const writers = counted.byAuthor.filter(({ length }) => length > 0).length;
  // With only a few rows an author, a feature met once is all there is to go on.
  const fewestPassages = passages >= 10 * writers ? 2 : 1;
  const fewestUsers = Math.min(shareOfAuthors * writers, enoughAuthors);

  const { index, longest } = counted.spellingGrams;
  const { grams: candidates, copies } = tellingGrams(counted.spellingGrams, passages);
  const ofForms = gramColumns(longest, index, placesOf(candidates, index.size));
  const [ofTokens, between] = [counted.tokenGrams, junctions(counted.lexicon, 0)];
  function offer(): Offer[] {
    const ofJunctions = counted.count(between, among);
    const witnesses = counted.witnessesOf(ofJunctions.rows, between.size);
    leaveRoomFor(counted.arena, [ofTokens, ofJunctions]);
    const ofSpellings = counted.count(spellingView(ofForms, candidates.length), among);
    return [
      { counted: ofTokens, copies: tokenScale ** 2 },
      { counted: ofJunctions, copies: tokenScale ** 2, isAllowed: (feature) => witnesses.isShared(feature) },
      { counted: ofSpellings, copies },
    ];
  }
  const settings = { ...fitting, cost, mostFeatures, fewestPassages, fewestUsers };
  const { learner, features } = learnLinear(counted, among, offer, settings);

  return storing(learner, (model) => {
    const tokenKeys = concatenate([
      ofTokens.view.index.select(features[0]),
      between.index.select(features[1]),
    ]);
    const chosen = gather(candidates, features[2]);
    const { keys: grams, grams: stored } = index.select(chosen);
    const spellings = gather(placesOf(stored, index.size), chosen);
    return { ...model, features: { tokenKeys, grams, spellings } };
  });
}

function scorer(model: Svm, lexicon: Lexicon, arena?: Arena): Scorer {
  const { tokenKeys, grams, spellings } = model.features;
  const [pairs, index] = [new PairIndex(tokenKeys, BATCHED), new NgramIndex(grams, BATCHED)];
  const columnOf = placesOf(spellings, index.size, pairs.size);
  const ofForms = gramColumns(longestGrams(lexicon, index, index.longest), index, columnOf);
  const views = [
    tokenGrams(lexicon, pairs),
    junctions(lexicon, pairs),
    spellingView(ofForms, model.scales.length),
  ];
  return linearScorer(model, views, lexicon, arena);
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

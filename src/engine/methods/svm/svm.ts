import { notice } from '../../../notice.ts';
import { centredLogSizes } from '../../corpus/class-sizes.ts';
import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { orderOfKeys, selectKeys } from '../../features/feature-counter.ts';
import { TokenGrams } from '../../features/token-grams.ts';
import { concatenate, totalLength } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import { TUNING } from '../../tuning.ts';
import type { Method } from '../method.ts';
import { chooseFeatures, chooseSpellings, fewestFor } from './choose-features.ts';
import {
  linearScorer,
  MOST_TOKENS,
  mostColumnsFor,
  reorderColumns,
  trainLinear,
  type LinearModel,
} from './linear-model.ts';
import { withoutNames } from './names.ts';

const KINDS_OF_TOKEN_GRAM = 4;

export type SvmSettings = { cost: number; passageWords: number };

export interface Svm extends LinearModel {
  /** The columns are those of a TokenGrams' keys, and then ids among the lexicon's SpellingGrams. */
  features: { tokenKeys: Int32Array; spellings: Int32Array };
}

export const svm: Method<Svm, SvmSettings> = {
  id: 'svm',
  readsEveryToken: true,
  name: notice('Linear SVM'),
  summary: notice('A class-balanced linear support vector machine on words, pairs and character n-grams.'),
  scale: 'similarity',
  effort: 2,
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
  train,
  scorer(model, lexicon) {
    const { tokenKeys: keys, spellings } = model.features;
    return linearScorer(model, new TokenGrams(lexicon, { keys, junctions: true, spellings }), lexicon);
  },
  forStorage,
};

/** The blend may ask for fewer features. */
function train(set: TrainingSet, settings: SvmSettings & { mostFeatures?: number }, run: Run): Svm {
  const { cost, passageWords, mostFeatures = Infinity } = settings;
  const { tokenScale, idfPower, dispersionPower, sizeBias } = TUNING.svm;
  const passages = passagesByAuthor(withoutNames(set), passageWords, MOST_TOKENS);
  const most = Math.min(mostFeatures, mostColumnsFor(passages.length));
  const fewest = fewestFor(passages);
  const { spellings, total } = chooseSpellings(set.lexicon, passages, fewest);
  const tokens = totalLength(passages.flat());
  const counter = new TokenGrams(set.lexicon, { junctions: true, spellings }, tokens);
  const isOfTokens = (feature: number): boolean => feature >= spellings.length;
  const { kept, ...model } = trainLinear(
    {
      passagesByAuthor: passages,
      counter,
      entries: total + KINDS_OF_TOKEN_GRAM * tokens,
      choose(usage) {
        const chosen = chooseFeatures(usage, fewest, most);
        return concatenate([chosen.filter(isOfTokens), chosen.filter((feature) => !isOfTokens(feature))]);
      },
      boostOf: (feature) => (isOfTokens(feature) ? tokenScale : 1),
      idfPower,
      dispersionPower,
      cost,
    },
    run,
  );
  const tokenKeys = selectKeys(counter.keys, kept.filter(isOfTokens));
  return {
    ...model,
    features: {
      tokenKeys,
      spellings: kept.subarray(tokenKeys.length / 2).map((feature) => spellings[feature]),
    },
    offsets: centredLogSizes(set).map((size, i) => model.offsets[i] - sizeBias * size),
  };
}

function forStorage({ features: { tokenKeys, spellings }, ...model }: Svm): Svm {
  const ofTokens = orderOfKeys(tokenKeys);
  const ofSpellings = spellings.map((_, i) => i).sort((a, b) => spellings[a] - spellings[b]);
  return {
    ...reorderColumns(model, concatenate([ofTokens, ofSpellings.map((i) => ofTokens.length + i)])),
    features: { tokenKeys: selectKeys(tokenKeys, ofTokens), spellings: spellings.toSorted() },
  };
}

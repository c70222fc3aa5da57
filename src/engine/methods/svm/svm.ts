import { notice } from '../../../notice.ts';
import { centredLogSizes } from '../../corpus/class-sizes.ts';
import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import type { Run } from '../../numeric/run.ts';
import { TUNING } from '../../tuning.ts';
import type { Method } from '../method.ts';
import { chooseFeatures } from './choose-features.ts';
import { linearScorer, MOST_TOKENS, mostColumnsFor, trainLinear, type LinearModel } from './linear-model.ts';
import { withoutNames } from './names.ts';
import { TokenColumns, type Features } from './token-columns.ts';

export type SvmSettings = { cost: number; passageWords: number };

export interface Svm extends LinearModel {
  features: Features;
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
  scorer: (model, lexicon) => linearScorer(model, new TokenColumns(lexicon, model.features), lexicon),
};

function train(set: TrainingSet, { cost, passageWords }: SvmSettings, run: Run): Svm {
  const { tokenScale, idfPower, dispersionPower, sizeBias } = TUNING.svm;
  const passages = passagesByAuthor(withoutNames(set), passageWords, MOST_TOKENS);
  const { features, uses } = chooseFeatures(set.lexicon, passages, mostColumnsFor(passages.length));
  const columns = new TokenColumns(set.lexicon, features);
  const scaleOf = (idf: number, dispersion: number, column: number): number =>
    ((column < columns.tokenGrams.index.size ? tokenScale : 1) * idf ** idfPower) /
    dispersion ** dispersionPower;
  const model = trainLinear({ passagesByAuthor: passages, columns, uses, scaleOf, cost }, run);
  return {
    ...model,
    features,
    offsets: centredLogSizes(set).map((size, i) => model.offsets[i] - sizeBias * size),
  };
}

import { textsByAuthor } from '../../corpus/training-set.ts';
import { classAnalyzer, induceClasses, type WordClasses } from '../../features/word-classes.ts';
import type { Estimator } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import { ngramScorer, trainNgramSvm, type NgramSvm } from '../svm/ngram-svm.ts';

const LONGEST = 3;
const FEWEST_PASSAGES = 4;

/** Syntax without a tagger: an SVM on the n-grams of induced word classes. */
export const classNgrams: Estimator<NgramSvm & { classes: WordClasses }, { mostFeatures: number }> = {
  id: 'classes',
  scale: 'similarity',
  effort: 1.2,

  train(set, { mostFeatures }, run) {
    const groups = textsByAuthor(set).map((texts) => texts.map(({ tokens }) => tokens));
    const classes = induceClasses(set.lexicon, groups, TUNING.classes, run.seed);
    const settings = { ...TUNING.classes, longest: LONGEST, fewestPassages: FEWEST_PASSAGES, mostFeatures };
    return { ...trainNgramSvm(set, classAnalyzer(set.lexicon, classes), settings, run), classes };
  },

  scorer: (model, lexicon) => ngramScorer(model, classAnalyzer(lexicon, model.classes), lexicon),
};

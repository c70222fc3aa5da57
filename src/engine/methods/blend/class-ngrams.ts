import { textsByAuthor } from '../../corpus/training-set.ts';
import { classAnalyzer, induceClasses, type WordClasses } from '../../features/word-classes.ts';
import { fromCounts, storing, type Estimator } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import { learnNgramSvm, ngramScorer, type NgramSvm } from '../svm/ngram-svm.ts';

type Size = { mostFeatures: number };

/** Syntax without a tagger: an SVM on the n-grams of induced word classes. They need no labels, so the folds share them. */
export const classNgrams: Estimator<NgramSvm & { classes: WordClasses }, Size> = {
  id: 'classes',
  scale: 'similarity',
  effort: 1.6,
  ...fromCounts((counted, size: Size, seed) => {
    const { set, lexicon, formWitnesses } = counted;
    const groups = textsByAuthor(set).map((texts) => texts.map(({ tokens }) => tokens));
    const classes = induceClasses(lexicon, groups, TUNING.induction, seed, formWitnesses);
    const learner = learnNgramSvm(counted, classAnalyzer(lexicon, classes), { ...TUNING.classes, ...size });
    return storing(learner, (model) => ({ ...model, classes }));
  }),
  scorer: (model, lexicon, arena) =>
    ngramScorer(model, classAnalyzer(lexicon, model.classes), lexicon, arena),
};

import { textsByAuthor } from '../../corpus/training-set.ts';
import { classAnalyzer, induceClasses, type WordClasses } from '../../features/word-classes.ts';
import type { Estimator } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { TUNING } from '../../tuning.ts';
import { ngramScorer, trainNgramSvm, type NgramSvm, type PlacedAnalyzer } from '../svm/ngram-svm.ts';

const LONGEST = 3;
const FEWEST_USES = 4;

/** Syntax without a tagger: an SVM on the n-grams of induced word classes. */
export const classNgrams: Estimator<NgramSvm & { classes: WordClasses }> = {
  id: 'classes',
  scale: 'similarity',
  effort: 1.2,

  train(set, _, run) {
    const groups = textsByAuthor(set).map((texts) => texts.map(({ tokens }) => tokens));
    const classes = induceClasses(set.lexicon, groups, TUNING.classes, run.seed);
    const settings = { ...TUNING.classes, longest: LONGEST, fewestUses: FEWEST_USES };
    return { ...trainNgramSvm(set, analyzerOf(set.lexicon, classes), settings, run), classes };
  },

  scorer: (model, lexicon) => ngramScorer(model, analyzerOf(lexicon, model.classes), lexicon),
};

function analyzerOf(lexicon: Lexicon, classes: WordClasses): PlacedAnalyzer {
  return { ...classAnalyzer(lexicon, classes), places: (tokens) => tokens.map((_, i) => i) };
}

import { notice } from '../../../notice.ts';
import type { Method } from '../method.ts';
import { paperAnalyzer, readingOf } from './paper-analyzer.ts';
import { PAPER_SETTINGS, countAsPublished, type PaperCounts, type PaperSettings } from './paper-counts.ts';
import { productScorer } from './product-scorer.ts';

/** ln P(c) + Σ over words w of ln((count(w, c) + 1) / (N(c) + V)) */
export const naiveBayes: Method<PaperCounts, PaperSettings> = {
  id: 'naive-bayes',
  name: notice('Naive Bayes'),
  summary: notice('Word counts with add-one smoothing, the baseline of Anisuzzaman and Salam (2018).'),
  scale: 'log-product',
  effort: 0.2,
  settings: PAPER_SETTINGS,

  train: (set, settings) => countAsPublished(set, settings, false),
  analyzer: (model, lexicon) => paperAnalyzer(lexicon, model),
  romanises: (set, settings) => readingOf(set, settings).romanised,

  scorer(model, lexicon) {
    const { starts } = model.words;
    const vocabularySize = starts.subarray(1).filter((end, word) => end > starts[word]).length;
    const denominators = model.wordTotals.map((total) => total + vocabularySize);
    return productScorer(model, lexicon, denominators, null);
  },
};

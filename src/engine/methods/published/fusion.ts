import { notice } from '../../../notice.ts';
import { PairIndex, orderOfKeys, selectKeys } from '../../numeric/pair-index.ts';
import { selectRows } from '../../numeric/sparse-rows.ts';
import type { Method } from '../method.ts';
import { paperAnalyzer, readingOf } from './paper-analyzer.ts';
import { PAPER_SETTINGS, countAsPublished, type PaperCounts, type PaperSettings } from './paper-counts.ts';
import { productScorer } from './product-scorer.ts';

/** ln P(c) + Σ over adjacent (a, b) of ln((count(a b, c) + count(a, c) + count(b, c) + 1) / (N(c) + V(c))) */
export const fusion: Method<PaperCounts, PaperSettings> = {
  id: 'fusion',
  name: notice('Fusion'),
  summary: notice('Word and pair counts in one product, as published by Anisuzzaman and Salam (2018).'),
  scale: 'log-product',
  settings: PAPER_SETTINGS,

  train: (set, settings) => countAsPublished(set, settings, true),
  analyzer: (model, lexicon) => paperAnalyzer(lexicon, model),
  romanises: (set, settings) => readingOf(set, settings).romanised,

  forStorage(model) {
    const order = orderOfKeys(model.pairKeys);
    return { ...model, pairs: selectRows(model.pairs, order), pairKeys: selectKeys(model.pairKeys, order) };
  },

  scorer(model, lexicon) {
    const denominators = model.wordTotals.map((total, author) => total + model.vocabularySizes[author]);
    return productScorer(model, lexicon, denominators, new PairIndex(model.pairKeys, { batched: true }));
  },
};

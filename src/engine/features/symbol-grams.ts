import type { Analyzer } from '../text/analyzers.ts';
import type { Tokens } from '../text/tokens.ts';
import { BATCHED, NgramIndex } from './ngram-index.ts';
import { spreadBack, type LearningView } from './view.ts';

export interface PlacedAnalyzer extends Pick<Analyzer, 'symbols'> {
  /** The token that each symbol belongs to, unless each token is one symbol. */
  places?(tokens: Tokens): Int32Array;
}

/** A feature's id is its n-gram's in `index`. */
export interface NgramView extends LearningView {
  index: NgramIndex;
}

/** The n-grams of whatever an analyzer reads, an order at a time. Without a stored index, it learns one. */
export function symbolGrams(analyzer: PlacedAnalyzer, longest: number, known?: Int32Array): NgramView {
  const index = new NgramIndex(known, BATCHED);
  let isLearning = !known;
  return {
    index,
    get size() {
      return index.size;
    },
    freeze: () => void (isLearning = false),

    features(tokens) {
      const symbols = analyzer.symbols(tokens);
      return index.listByOrder(symbols, longest, isLearning);
    },

    spread(tokens, byUse, byToken) {
      const bySymbol = new Float64Array(byUse.length / longest);
      for (let order = 1, use = 0; order <= longest; order++)
        for (let i = 0; i < bySymbol.length; i++) spreadBack(byUse[use++], i, order, bySymbol);
      const places = analyzer.places?.(tokens);
      for (let i = 0; i < bySymbol.length; i++) byToken[places ? places[i] : i] += bySymbol[i];
    },
  };
}

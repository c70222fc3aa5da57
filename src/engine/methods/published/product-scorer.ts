import type { PairIndex } from '../../numeric/pair-index.ts';
import { valueAt } from '../../numeric/sparse-rows.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { CountProducts } from './count-products.ts';
import { joinWords, paperAnalyzer } from './paper-analyzer.ts';
import type { PaperCounts } from './paper-counts.ts';
import { weightsFromWords } from './token-weights.ts';

/**
 * A published score: a prior times factors of the form (count + 1) / denominator. With `pairIndex` a factor
 * spans two words and their pair, unless the text has only one word.
 */
export function productScorer(
  model: PaperCounts,
  lexicon: Lexicon,
  denominators: number[],
  pairIndex: PairIndex | null,
): Scorer {
  const analyzer = paperAnalyzer(lexicon, model);
  const products = new CountProducts(model);
  const logDenominators = denominators.map((denominator) => Math.log(Math.max(denominator, 1)));
  const indexFor = (words: Int32Array): PairIndex | null => (words.length > 1 ? pairIndex : null);

  return {
    score(tokens) {
      const words = analyzer.symbols(tokens);
      const index = indexFor(words);
      const factors = words.length - (index ? 1 : 0);
      return products
        .logarithms(words, index)
        .map((logarithm, author) => model.logPriors[author] + logarithm - factors * logDenominators[author]);
    },

    explain(tokens, first, second) {
      const words = analyzer.symbols(tokens);
      const index = indexFor(words);
      const span = index ? 2 : 1;
      const logFactor = (i: number, author: number): number => {
        let count = valueAt(model.words, words[i], author);
        if (index) {
          count += valueAt(model.words, words[i + 1], author);
          count += valueAt(model.pairs, index.find(words[i], words[i + 1]), author);
        }
        return Math.log(count + 1) - logDenominators[author];
      };
      const weights = new Float64Array(words.length);
      for (let i = 0; i + span <= words.length; i++) {
        const lead = logFactor(i, first) - logFactor(i, second);
        for (let word = i; word < i + span; word++) weights[word] += lead / span;
      }
      return weightsFromWords(lexicon, joinWords(lexicon, tokens, model), weights);
    },
  };
}

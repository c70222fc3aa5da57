import { kthLargest } from '../numeric/select.ts';
import type { Analyzer } from '../text/analyzers.ts';
import type { Tokens } from '../text/tokens.ts';
import { FeatureCounter, selectKeys } from './feature-counter.ts';
import { NgramIndex, ROOT } from './ngram-index.ts';
import { placesOf } from './select-features.ts';

export interface PlacedAnalyzer extends Pick<Analyzer, 'symbols'> {
  /** The token that each symbol belongs to, unless each token is one symbol. */
  places?(tokens: Tokens): Int32Array;
}

/** The n-grams of whatever an analyzer reads. */
export class SymbolGrams extends FeatureCounter {
  /** `keys` are a stored NgramIndex. Without them, the n-grams are learned. */
  constructor(
    private readonly analyzer: PlacedAnalyzer,
    private readonly longest: number,
    keys?: Int32Array,
  ) {
    super(keys ?? new NgramIndex().toStored(), !keys);
  }

  protected list(tokens: Tokens): void {
    const { kernels } = this.heap;
    const symbols = this.analyzer.symbols(tokens);
    this.heap.write(kernels.roomForText(symbols.length), symbols);
    kernels.listNgrams(symbols.length, this.longest, this.learning);
  }

  protected override placesOf(tokens: Tokens): Int32Array {
    return this.analyzer.places?.(tokens) ?? super.placesOf(tokens);
  }
}

/**
 * ROOT and the n-grams that enough of the passages have, which `rows` counts. Their prefixes and suffixes are among
 * them, as those are in the same passages. They come by length, and then by symbols: in order of first appearance,
 * they would spell out how the texts begin.
 */
export function commonNgrams(
  keys: Int32Array,
  rows: Int32Array,
  fewestPassages: number,
  most = Infinity,
): Int32Array {
  const least = Math.max(fewestPassages, rows.length > most ? kthLargest(rows.slice(), most) + 1 : 0);
  const common: number[] = [];
  for (let gram = ROOT + 1; gram < rows.length; gram++) if (rows[gram] >= least) common.push(gram);
  const sorted = [ROOT];
  const places = new Int32Array(rows.length).fill(-1, ROOT + 1);
  const prefixOf = (gram: number): number => places[keys[2 * gram]];
  while (sorted.length <= common.length) {
    const next = common.filter((gram) => places[gram] < 0 && prefixOf(gram) >= 0);
    next.sort((a, b) => prefixOf(a) - prefixOf(b) || keys[2 * a + 1] - keys[2 * b + 1]);
    next.forEach((gram) => (places[gram] = sorted.push(gram) - 1));
  }
  return Int32Array.from(sorted);
}

/** What `commonNgrams` chose, as a stored NgramIndex. */
export function selectNgrams(keys: Int32Array, kept: Int32Array): Int32Array {
  const [selected, places] = [selectKeys(keys, kept), placesOf(kept, keys.length / 2)];
  for (let i = 2; i < selected.length; i += 2) selected[i] = places[selected[i]];
  return selected;
}

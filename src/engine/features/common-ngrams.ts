import { kthLargest } from '../numeric/select.ts';
import type { Analyzer } from '../text/analyzers.ts';
import type { Tokens } from '../text/tokens.ts';
import { NgramIndex, ROOT } from './ngram-index.ts';
import { Tally } from './tally.ts';

/** An index of the n-grams used often enough, which has their prefixes and suffixes too, as those are used as often. */
export function commonNgrams(
  passages: Tokens[],
  analyzer: Pick<Analyzer, 'symbols'>,
  longest: number,
  fewestUses: number,
  most = Infinity,
): { index: NgramIndex; uses: number } {
  const all = new NgramIndex();
  const tally = new Tally();
  for (const passage of passages) tally.addAll(all.walk(analyzer.symbols(passage), longest), all.size);
  const counts = Float64Array.from(tally.reserve(all.size).counts.subarray(0, all.size));
  for (let gram = all.size - 1; gram > ROOT; gram--) counts[all.suffixes[gram]] += counts[gram];
  const least = Math.max(fewestUses, all.size > most ? kthLargest(counts.slice(), most) + 1 : 0);

  const index = new NgramIndex();
  const ids = new Int32Array(all.size);
  let uses = 0;
  for (let gram = ROOT + 1; gram < all.size; gram++) {
    if (counts[gram] < least) continue;
    ids[gram] = index.extend(ids[all.prefix(gram)], all.last(gram));
    uses += counts[gram];
  }
  return { index, uses };
}

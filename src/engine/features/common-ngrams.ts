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
  // In order of first appearance, a stored index would spell out how the texts begin.
  const kept = ids.map((_, gram) => gram).filter((gram) => gram !== ROOT && counts[gram] >= least);
  for (const gram of kept.sort((a, b) => all.orders[a] - all.orders[b] || all.compare(a, b))) {
    ids[gram] = index.extend(ids[all.prefix(gram)], all.last(gram));
    uses += counts[gram];
  }
  return { index, uses };
}

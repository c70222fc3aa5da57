import { ROOT } from '../../features/ngram-index.ts';
import { gather } from '../../numeric/arrays.ts';
import { placesAbove } from '../../numeric/select.ts';
import type { SpellingGrams } from '../../selection/counted-set.ts';
import { TUNING } from '../../tuning.ts';

/**
 * The n-grams inside words that an SVM reads, and for how many each stands.
 *
 * Short ones that most passages have cost much and say little. Rare ones, as in Chinese, are kept. One that has much of
 * the uses of a shorter one within it, as "ough" has of "ugh", would nearly repeat that one's column, and only adds to
 * its scale. That halves the rows.
 */
export function tellingGrams(
  { index, uses }: SpellingGrams,
  passages: number,
): { grams: Int32Array; copies: Float32Array } {
  const { longest, shortestCommon, commonShare, repeatingShare } = TUNING.spellings;
  const { size, orders, suffixes } = index;
  const copies = new Float32Array(size);
  for (let gram = ROOT + 1; gram < size; gram++) {
    const isCommon = orders[gram] < shortestCommon && uses[gram] >= passages * commonShare;
    copies[gram] = Number(uses[gram] > 0 && orders[gram] <= longest && !isCommon);
  }
  for (let gram = size - 1; gram > ROOT; gram--) {
    if (copies[gram] === 0) continue;
    const prefix = index.prefix(gram);
    const within = uses[prefix] > 0 && uses[prefix] < uses[suffixes[gram]] ? prefix : suffixes[gram];
    if (copies[within] === 0 || uses[gram] < repeatingShare * uses[within]) continue;
    copies[within] += (copies[gram] * uses[gram]) / uses[within];
    copies[gram] = 0;
  }
  const grams = placesAbove(copies, 0);
  return { grams, copies: gather(copies, grams) };
}

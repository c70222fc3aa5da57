import type { UsageTotals } from '../../features/feature-usage.ts';
import { spellingGramsOf } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { totalLength } from '../../numeric/arrays.ts';
import { kthLargest, sortByByte } from '../../numeric/select.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

const LONGEST_SPELLING = 4;
/** Shorter n-grams that most passages have cost much and say little. Rare ones, as in Chinese, are kept. */
const SHORTEST_COMMON_SPELLING = 3;

/** What a feature needs to be worth a weight. */
interface Fewest {
  users: number;
  uses: number;
}

export function fewestFor(passagesByAuthor: Tokens[][]): Fewest {
  const writers = passagesByAuthor.filter(({ length }) => length > 0).length;
  return {
    users: Math.min(TUNING.svm.shareOfAuthors * writers, TUNING.svm.enoughAuthors),
    // With only a few rows an author, a feature met once is all there is to go on.
    uses: totalLength(passagesByAuthor) >= 10 * writers ? 2 : 1,
  };
}

/** The SpellingGrams worth looking for, and how often they are used in all. They are counted by form. */
export function chooseSpellings(
  lexicon: Lexicon,
  passagesByAuthor: Tokens[][],
  fewest: Fewest,
): { spellings: Int32Array; total: number } {
  const grams = spellingGramsOf(lexicon);
  const { orders, size } = grams.index;
  const [uses, users] = [new Int32Array(size), new Int32Array(size)];
  const [forms, tally] = [new Tally(), new Tally()];
  for (const passages of passagesByAuthor) {
    forms.clear();
    for (const passage of passages) forms.addForms(passage, lexicon);
    addAuthor(grams.count(forms, 'occurrences', tally), uses, users);
  }
  const common = totalLength(passagesByAuthor) / 2;
  const isTelling = (gram: number): boolean =>
    orders[gram] <= LONGEST_SPELLING && (orders[gram] >= SHORTEST_COMMON_SPELLING || uses[gram] < common);
  const spellings = commonest(uses, users, fewest).filter(isTelling);
  return { spellings, total: spellings.reduce((total, gram) => total + uses[gram], 0) };
}

/** The features that get a weight, at most `most` of them. */
export function chooseFeatures({ rows, users }: UsageTotals, fewest: Fewest, most: number): Int32Array {
  const enough = commonest(rows, users, fewest);
  if (enough.length <= most) return enough;
  const tooRare = kthLargest(
    enough.map((id) => rows[id]),
    most + 1,
  );
  return enough.filter((id) => rows[id] > tooRare);
}

function addAuthor({ ids, size, counts }: Tally, uses: Int32Array, users: Int32Array): void {
  for (let i = 0; i < size; i++) {
    uses[ids[i]] += counts[ids[i]];
    users[ids[i]]++;
  }
}

/** Those used enough. The common come first, so that their weights share the processor's cache. */
function commonest(uses: Int32Array, users: Int32Array, fewest: Fewest): Int32Array {
  const [ids, rarities] = [new Int32Array(uses.length), new Uint8Array(uses.length)];
  let size = 0;
  for (let id = 0; id < uses.length; id++) {
    if (uses[id] < fewest.uses || users[id] < fewest.users) continue;
    ids[size++] = id;
    rarities[id] = Math.clz32(uses[id]);
  }
  return sortByByte(ids.subarray(0, size), rarities);
}

import { spellingGramsOf } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { emptyTokenGrams } from '../../features/token-grams.ts';
import { concatenate, sum, totalLength, withRoom } from '../../numeric/arrays.ts';
import { kthLargest, sortByByte } from '../../numeric/select.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';
import type { Features } from './token-columns.ts';

const LONGEST_SPELLING = 4;
/** Shorter n-grams that most passages have cost much and say little. Rare ones, as in Chinese, are kept. */
const SHORTEST_COMMON_SPELLING = 3;

/** The features worth a weight, at most `most` of them, and how often they are used in all. */
export function chooseFeatures(
  lexicon: Lexicon,
  passagesByAuthor: Tokens[][],
  most: number,
): { features: Features; uses: number } {
  const tokenGrams = emptyTokenGrams(totalLength(passagesByAuthor.flat()), true);
  const spellingGrams = spellingGramsOf(lexicon);
  const [ofTokens, ofSpellings] = [new Usage(), new Usage()];
  const [forms, tally] = [new Tally(), new Tally()];
  for (const passages of passagesByAuthor) {
    forms.clear();
    tally.clear();
    for (const passage of passages) {
      forms.addForms(passage, lexicon);
      tally.addAll(tokenGrams.walk(lexicon, passage, true), tokenGrams.index.size);
    }
    ofTokens.addAuthor(tally);
    ofSpellings.addAuthor(spellingGrams.count(forms, 'occurrences', tally));
  }

  const writers = passagesByAuthor.filter(({ length }) => length > 0).length;
  const rows = totalLength(passagesByAuthor);
  const fewestUsers = Math.min(TUNING.svm.shareOfAuthors * writers, TUNING.svm.enoughAuthors);
  // With only a few rows an author, a feature met once is all there is to go on.
  const fewestUses = rows >= 10 * writers ? 2 : 1;
  const { orders } = spellingGrams.index;
  const isTelling = (gram: number): boolean =>
    orders[gram] <= LONGEST_SPELLING &&
    (orders[gram] >= SHORTEST_COMMON_SPELLING || ofSpellings.uses[gram] < rows / 2);
  const tokens = tokenGrams.index.scrambled().filter(ofTokens.reaches(fewestUsers, fewestUses));
  const spellings = new Int32Array(spellingGrams.index.size)
    .map((_, gram) => gram)
    .filter(ofSpellings.reaches(fewestUsers, fewestUses))
    .filter(isTelling);

  const uses = concatenate([
    tokens.map((id) => ofTokens.uses[id]),
    spellings.map((id) => ofSpellings.uses[id]),
  ]);
  const tooRare = uses.length > most ? kthLargest(Float32Array.from(uses), most + 1) : 0;
  const features = {
    tokenKeys: tokenGrams.index.select(ofTokens.commonest(tokens, tooRare)),
    spellings: ofSpellings.commonest(spellings, tooRare),
  };
  return { features, uses: sum(uses) };
}

/** How often each feature is used, and by how many authors. */
class Usage {
  uses = new Int32Array(0);
  private users = new Int32Array(0);

  addAuthor({ ids, size, counts }: Tally): void {
    const uses = (this.uses = withRoom(this.uses, counts.length));
    const users = (this.users = withRoom(this.users, counts.length));
    for (let i = 0; i < size; i++) {
      uses[ids[i]] += counts[ids[i]];
      users[ids[i]]++;
    }
  }

  /** Those used more often than `tooRare`. The common come first, so that their weights share the processor's cache. */
  commonest(ids: Int32Array, tooRare: number): Int32Array {
    const rarities = new Uint8Array(this.uses.length);
    for (const id of ids) rarities[id] = Math.clz32(this.uses[id]);
    return sortByByte(ids.filter(this.reaches(0, tooRare + 1)), rarities);
  }

  reaches(fewestUsers: number, fewestUses: number): (id: number) => boolean {
    return (id) => this.users[id] >= fewestUsers && this.uses[id] >= fewestUses;
  }
}

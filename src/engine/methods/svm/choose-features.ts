import { spellingGramsOf } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { TokenGrams } from '../../features/token-grams.ts';
import { sum, withRoom } from '../../numeric/arrays.ts';
import { kthLargest } from '../../numeric/select.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { Features } from './columns.ts';

/** A feature is kept if this share of the authors use it, or this many. What fewer use is mostly topics. */
const SHARE_OF_AUTHORS = 0.25;
const ENOUGH_AUTHORS = 15;
const LONGEST_SPELLING = 4;
/** Shorter n-grams that most passages have cost much and say little. Rare ones, as in Chinese, are kept. */
const SHORTEST_COMMON_SPELLING = 3;

/** The features worth a weight, at most `most` of them, and how often they are used in all. */
export function chooseFeatures(
  lexicon: Lexicon,
  passagesByAuthor: Tokens[][],
  most: number,
): { features: Features; uses: number } {
  const [tokenGrams, spellingGrams] = [new TokenGrams({ junctions: true }), spellingGramsOf(lexicon)];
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
  const rows = sum(passagesByAuthor.map(({ length }) => length));
  const fewestUsers = Math.min(SHARE_OF_AUTHORS * writers, ENOUGH_AUTHORS);
  // With only a few rows an author, a feature met once is all there is to go on.
  const fewestUses = rows >= 10 * writers ? 2 : 1;
  const { orders } = spellingGrams;
  const candidates = [
    ofTokens.reaching(fewestUsers, fewestUses),
    ofSpellings
      .reaching(fewestUsers, fewestUses)
      .filter(
        (gram) =>
          orders[gram] <= LONGEST_SPELLING &&
          (orders[gram] >= SHORTEST_COMMON_SPELLING || ofSpellings.uses[gram] < rows / 2),
      ),
  ];
  const usages = [ofTokens, ofSpellings];
  const uses = Float32Array.from(candidates.flatMap((ids, kind) => ids.map((id) => usages[kind].uses[id])));
  const tooRare = uses.length > most ? kthLargest(uses.slice(), most + 1) : 0;
  const [tokens, spellings] = candidates.map((ids, kind) =>
    ids.filter((id) => usages[kind].uses[id] > tooRare),
  );

  const { index } = tokenGrams;
  const tokenKeys = new Int32Array(2 * tokens.length).map((_, i) =>
    i & 1 ? index.second(tokens[i >> 1]) : index.first(tokens[i >> 1]),
  );
  return { features: { tokenKeys, spellings: Int32Array.from(spellings) }, uses: sum(uses) };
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

  reaching(fewestUsers: number, fewestUses: number): number[] {
    const { uses, users } = this;
    const ids: number[] = [];
    for (let id = 0; id < uses.length; id++)
      if (users[id] >= fewestUsers && uses[id] >= fewestUses) ids.push(id);
    return ids;
  }
}

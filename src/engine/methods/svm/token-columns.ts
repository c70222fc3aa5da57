import { ROOT } from '../../features/ngram-index.ts';
import { spellingGramsOf } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { TokenGrams } from '../../features/token-grams.ts';
import { withRoom } from '../../numeric/arrays.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import type { Columns } from './linear-model.ts';

/** The features that have a weight. The columns are those of `tokenKeys`, and then the `spellings`. */
export interface Features {
  /** The keys of a TokenGrams. */
  tokenKeys: Int32Array;
  /** Ids among the lexicon's SpellingGrams. */
  spellings: Int32Array;
}

/** Tokens, their neighbours, and the character n-grams within them. */
export class TokenColumns implements Columns {
  readonly size: number;
  readonly tokenGrams: TokenGrams;
  private readonly columnOfSpelling: Int32Array;
  private readonly tally = new Tally();
  /** From `listOf[form]` on: how many columns the form's spelling has, and then those. 0 until the form is met. */
  private listOf = new Int32Array(0);
  private lists = new Int32Array(1024);
  private listsEnd = 1;
  private spelled = new Int32Array(1024);

  constructor(
    private readonly lexicon: Lexicon,
    { tokenKeys, spellings }: Features,
  ) {
    const first = (this.tokenGrams = new TokenGrams({ keys: tokenKeys, junctions: true })).index.size;
    this.size = first + spellings.length;
    this.columnOfSpelling = new Int32Array(spellingGramsOf(lexicon).index.size).fill(-1);
    spellings.forEach((gram, i) => (this.columnOfSpelling[gram] = first + i));
  }

  count(tokens: Tokens): Tally {
    return this.tally
      .clear()
      .addAll(this.tokenGrams.walk(this.lexicon, tokens, false), this.size)
      .addAll(this.spell(tokens), this.size);
  }

  share(tokens: Tokens, weightOf: (column: number, count: number) => number): Float64Array {
    const { counts } = this.count(tokens);
    const perUse = (column: number): number => weightOf(column, counts[column]) / counts[column];
    const { listOf, lists } = this;
    return this.tokenGrams.share(this.lexicon, tokens, perUse).map((weight, i) => {
      const list = listOf[formOf(tokens[i])];
      for (let j = 1; j <= lists[list]; j++) weight += perUse(lists[list + j]);
      return weight;
    });
  }

  /** The columns of each token's spelling. The result is overwritten by the next call. */
  private spell(tokens: Tokens): Int32Array {
    this.listAll(tokens);
    const { listOf, lists } = this;
    const size = countListed(listOf, lists, tokens);
    const spelled = (this.spelled = withRoom(this.spelled, size)).subarray(0, size);
    copyLists(listOf, lists, tokens, spelled);
    return spelled;
  }

  private listAll(tokens: Tokens): void {
    const listOf = (this.listOf = withRoom(this.listOf, this.lexicon.forms.size));
    for (let i = 0; i < tokens.length; i++) listOf[formOf(tokens[i])] ||= this.addList(formOf(tokens[i]));
  }

  private addList(form: number): number {
    const { starts, ends, index } = spellingGramsOf(this.lexicon);
    const { suffixes, orders } = index;
    const { columnOfSpelling } = this;
    const list = this.listsEnd++;
    for (let place = starts[form]; place < starts[form + 1]; place++) {
      const lists = (this.lists = withRoom(this.lists, this.listsEnd + orders[ends[place]]));
      for (let gram = ends[place]; gram !== ROOT; gram = suffixes[gram]) {
        if (gram < columnOfSpelling.length && columnOfSpelling[gram] >= 0)
          lists[this.listsEnd++] = columnOfSpelling[gram];
      }
    }
    this.lists[list] = this.listsEnd - list - 1;
    return list;
  }
}

/** Having no branch, this also fetches all the lists from memory at once. */
function countListed(listOf: Int32Array, lists: Int32Array, tokens: Tokens): number {
  let total = 0;
  for (let i = 0; i < tokens.length; i++) total += lists[listOf[formOf(tokens[i])]];
  return total;
}

function copyLists(listOf: Int32Array, lists: Int32Array, tokens: Tokens, spelled: Int32Array): void {
  for (let i = 0, filled = 0; i < tokens.length; i++) {
    let from = listOf[formOf(tokens[i])];
    for (const end = filled + lists[from]; filled < end;) spelled[filled++] = lists[++from];
  }
}

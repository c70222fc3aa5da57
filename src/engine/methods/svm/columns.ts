import { ROOT, spellingGramsOf } from '../../features/spelling-grams.ts';
import { Tally } from '../../features/tally.ts';
import { TokenGrams } from '../../features/token-grams.ts';
import { withRoom } from '../../numeric/arrays.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';

/** The features that have a weight. The columns are those of `tokenKeys`, and then the `spellings`. */
export interface Features {
  /** The keys of a TokenGrams. */
  tokenKeys: Int32Array;
  /** Ids among the lexicon's SpellingGrams. */
  spellings: Int32Array;
}

/** Finds the features of a text. */
export class Columns {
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

  /** The tally is overwritten by the next call. */
  count(tokens: Tokens): Tally {
    const spelled = this.spell(tokens);
    return this.tally
      .clear()
      .addAll(this.tokenGrams.walk(this.lexicon, tokens, false), this.size)
      .addAll(this.spelled.subarray(0, spelled), this.size);
  }

  /** Sums by token the `weightOf` each column of a text, which is split evenly among its uses. */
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

  /** Writes the columns of each token's spelling to `spelled`, and returns how many they are. */
  private spell(tokens: Tokens): number {
    const listOf = (this.listOf = withRoom(this.listOf, this.lexicon.forms.size));
    let filled = 0;
    for (let i = 0; i < tokens.length; i++) {
      const form = formOf(tokens[i]);
      let from = listOf[form] || (listOf[form] = this.addList(form));
      const { lists } = this;
      const end = filled + lists[from];
      if (end > this.spelled.length) this.spelled = withRoom(this.spelled, end);
      const { spelled } = this;
      while (filled < end) spelled[filled++] = lists[++from];
    }
    return filled;
  }

  private addList(form: number): number {
    const { starts, ends, suffixes, orders } = spellingGramsOf(this.lexicon);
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

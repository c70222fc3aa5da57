import { PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { FeatureCounter } from './feature-counter.ts';
import { SpellingColumns } from './spelling-columns.ts';

/** Those of a Form in counter.as.ts. */
const FIELDS = 6;
const MOST_ROOM = 2 ** 21;

export interface TokenFeatures {
  /** Without them, the features are learned. */
  keys?: Int32Array;
  /** Whether the letters on each side of a gap are a feature. */
  junctions: boolean;
  /** Ids among the lexicon's SpellingGrams, for the columns after the keys', or before those that are learned. */
  spellings?: Int32Array;
}

/** Tokens, pairs of them, the rhythm of the punctuation, and perhaps the letters within and between them. */
export class TokenGrams extends FeatureCounter {
  private readonly junctions: boolean;
  private readonly spellings?: SpellingColumns;
  private formsRead = 0;
  private listsEnd = 0;

  /** `tokens` is how many it will learn from. They bring about half as many features. */
  constructor(
    private readonly lexicon: Lexicon,
    { keys, junctions, spellings }: TokenFeatures,
    tokens = 0,
  ) {
    const room = (spellings?.length ?? 0) + Math.min(0.6 * tokens, MOST_ROOM);
    super(keys ?? placeholders(spellings?.length ?? 0), !keys, keys ? undefined : room);
    this.junctions = junctions;
    this.spellings = spellings && new SpellingColumns(lexicon, spellings, keys ? this.size : 0);
    if (keys && spellings) this.unkeyed = spellings.length;
  }

  protected list(tokens: Tokens): void {
    const { kernels } = this.heap;
    if (this.formsRead < this.lexicon.forms.size) this.catchUp();
    this.heap.write(kernels.roomForText(tokens.length), tokens);
    kernels.listTokenGrams(tokens.length, this.junctions, this.learning);
    if (this.spellings) kernels.listSpellings(tokens.length);
  }

  /** Tells the kernel of the forms that the lexicon has gained. */
  private catchUp(): void {
    const { heap, lexicon, formsRead, listsEnd } = this;
    const { size } = lexicon.forms;
    const lists = this.spellings?.listsFrom(formsRead);
    if (lists) {
      this.listsEnd += lists.columns.length;
      heap.write(heap.kernels.roomForLists(this.listsEnd) + 4 * listsEnd, lists.columns);
    }
    const records = heap.view(Int32Array, heap.kernels.roomForForms(FIELDS * size), FIELDS * size);
    describeForms(lexicon, formsRead, records);
    if (lists) placeLists(lists.starts, listsEnd, records.subarray(FIELDS * formsRead));
    this.formsRead = size;
  }
}

/** Whether a column is a single token. */
export function isTerm(keys: Int32Array, column: number): boolean {
  return keys[2 * column] === 0;
}

/** Keys that no text has. */
function placeholders(count: number): Int32Array {
  return new Int32Array(2 * count).map((_, i) => -1 - i);
}

function describeForms(lexicon: Lexicon, first: number, records: Int32Array): void {
  const { kinds, letters, letterStarts } = lexicon;
  const terms = lexicon.lowerCase.ofForm;
  for (let form = first, at = FIELDS * first; at < records.length; form++, at += FIELDS) {
    records[at] = terms[form];
    records[at + 1] = letters[letterStarts[form]];
    records[at + 2] = letters[letterStarts[form + 1] - 1];
    records[at + 3] = kinds[form] === PUNCTUATION ? records[at + 1] : 0;
  }
}

function placeLists(starts: Int32Array, offset: number, records: Int32Array): void {
  for (let i = 0, at = 0; at < records.length; i++, at += FIELDS) {
    records[at + 4] = offset + starts[i];
    records[at + 5] = offset + starts[i + 1];
  }
}

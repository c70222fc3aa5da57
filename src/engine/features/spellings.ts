// The character n-grams inside words, found once for each word and never for each token.
import { Scratch, withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { GAP_BITS, formOf, type Tokens } from '../text/tokens.ts';
import { ROOT, type NgramIndex } from './ngram-index.ts';
import type { View } from './view.ts';

export const LONGEST_GRAM = 5;
/** A longer form is data and no word. Only its start is read, since each letter of it would bring new n-grams. */
const MOST_LETTERS = 64;
const SPACE = 32;
const BATCH = 512;

/** A list of integers for each word, made when it is first asked for. */
export class Spellings {
  /** By word: where its list starts in `items`, or 0 until it is read. Just before a list stands where it ends. */
  starts = new Int32Array(0);
  items = new Int32Array(1024);
  private filled = 0;
  private readonly unread = new Int32Array(BATCH);

  /** `spell` hands each of a word's items to `push`. Any `prepare` is first told of the words that come next. */
  constructor(
    private readonly spell: (word: number, list: Spellings) => void,
    private readonly prepare?: (words: Int32Array) => void,
  ) {}

  /** Makes sure of a word's list, and gives where it starts. */
  read(word: number): number {
    if (!(word < this.starts.length && this.starts[word])) this.readAll(Int32Array.of(word));
    return this.starts[word];
  }

  /** Faster than one word at a time. Each has its id above its lowest `bits`, as a token has. */
  readAll(words: Int32Array, bits = 0): this {
    for (let from = 0; from < words.length; from += BATCH) {
      const unread = this.claim(words, from, Math.min(words.length, from + BATCH), bits);
      if (unread > 0) this.addAll(this.unread.subarray(0, unread));
    }
    return this;
  }

  /** Of a word that has been read. */
  endOf(word: number): number {
    return this.items[this.starts[word] - 1];
  }

  of(word: number): Int32Array {
    const start = this.read(word);
    return this.items.subarray(start, this.endOf(word));
  }

  push(item: number): void {
    if (this.filled === this.items.length) this.items = withRoom(this.items, this.filled + 1);
    this.items[this.filled++] = item;
  }

  /** Lists the words that are not read, once each, and gives their number. */
  private claim(words: Int32Array, from: number, to: number, bits: number): number {
    let count = 0;
    for (let i = from; i < to; i++) {
      const word = words[i] >> bits;
      if (word >= this.starts.length) this.starts = withRoom(this.starts, word + 1);
      if (this.starts[word] === 0) this.starts[(this.unread[count++] = word)] = -1;
    }
    return count;
  }

  private addAll(words: Int32Array): void {
    this.prepare?.(words);
    for (let i = 0; i < words.length; i++) {
      this.push(0);
      const start = (this.starts[words[i]] = this.filled);
      this.spell(words[i], this);
      this.items[start - 1] = this.filled;
    }
  }
}

/**
 * For each form, the longest n-gram at each letter and at its closing space. One opens it too. The index must be batched.
 * It gains the n-grams of the forms to be `learned`, and of no other.
 */
export function longestGrams(
  lexicon: Lexicon,
  index: NgramIndex,
  longest = LONGEST_GRAM,
  learned: Int32Array = new Int32Array(0),
): Spellings {
  const symbolsRoom = new Scratch();
  let symbols: Int32Array;
  let ids: Int32Array;
  let at = 0;
  let isAdding = true;
  const spellings = new Spellings(
    (_, list) => {
      for (at++; symbols[at] >= 0; at++) {
        let gram = ROOT;
        for (let place = at; place < ids.length && ids[place] >= 0; place += symbols.length)
          gram = ids[place];
        list.push(gram);
      }
      at++;
    },
    (forms) => {
      const room = symbolsRoom.take(forms.length * (MOST_LETTERS + 3));
      symbols = room.subarray(0, writeLetters(forms, lexicon, room));
      ids = index.listByOrder(symbols, longest, isAdding);
      at = 0;
    },
  ).readAll(learned);
  isAdding = false;
  return spellings;
}

/** Each form between two spaces, and then -1. Gives the end. */
function writeLetters(forms: Int32Array, { letters, letterStarts }: Lexicon, symbols: Int32Array): number {
  let filled = 0;
  for (let i = 0; i < forms.length; i++) {
    const start = letterStarts[forms[i]];
    symbols[filled++] = SPACE;
    for (let at = start, end = Math.min(letterStarts[forms[i] + 1], start + MOST_LETTERS); at < end; at++)
      symbols[filled++] = letters[at];
    symbols[filled++] = SPACE;
    symbols[filled++] = -1;
  }
  return filled;
}

/** For each form, the column of each n-gram that ends where one of `longest` does. -1 leaves an n-gram out. */
export function gramColumns(longest: Spellings, { suffixes }: NgramIndex, columnOf: Int32Array): Spellings {
  return new Spellings(
    (form, list) => {
      for (let i = longest.read(form), end = longest.endOf(form); i < end; i++)
        for (let gram = longest.items[i]; gram !== ROOT; gram = suffixes[gram])
          if (columnOf[gram] >= 0) list.push(columnOf[gram]);
    },
    (forms) => longest.readAll(forms),
  );
}

/** Each token stands for its form's list of features, which are below `size`. */
export function spellingView(spellings: Spellings, size: number): View {
  const room = new Scratch();
  return {
    size,
    features: (tokens) =>
      joinLists(tokens, spellings, room.take(countItems(tokens, spellings.readAll(tokens, GAP_BITS)))),
    spread(tokens, byUse, byToken) {
      for (let i = 0, use = 0; i < tokens.length; i++) {
        const form = formOf(tokens[i]);
        for (let at = spellings.read(form), end = spellings.endOf(form); at < end; at++)
          byToken[i] += byUse[use++];
      }
    },
  };
}

/** With so little to do for each token, the waits for memory overlap. */
function countItems(tokens: Tokens, { starts, items }: Spellings): number {
  let count = 0;
  for (let i = 0; i < tokens.length; i++) {
    const start = starts[formOf(tokens[i])];
    count += items[start - 1] - start;
  }
  return count;
}

function joinLists(tokens: Tokens, { starts, items }: Spellings, joined: Int32Array): Int32Array {
  for (let i = 0, filled = 0; i < tokens.length; i++) {
    const start = starts[formOf(tokens[i])];
    for (let at = start, end = items[start - 1]; at < end; at++) joined[filled++] = items[at];
  }
  return joined;
}

import { opensWord } from '../../corpus/passages.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { PlacedTokens, Tokens } from '../../text/tokens.ts';

/** A part of a text, by words and by UTF-16 code units. Both count from 0, and the ends are exclusive. */
export interface Stretch {
  firstWord: number;
  endWord: number;
  start: number;
  end: number;
}

/** Finds the parts of a text by the numbers of their words. */
export class WordIndex {
  readonly words: number;
  /** By word, the token at which a part that begins with it begins; then the number of tokens. */
  private readonly cuts: Int32Array;

  constructor(
    private readonly placed: PlacedTokens,
    lexicon: Lexicon,
  ) {
    const { tokens } = placed;
    this.words = lexicon.countWords(tokens);
    this.cuts = new Int32Array(this.words + 1).fill(tokens.length);
    for (let i = 0, word = 0; i < tokens.length; i++)
      if (lexicon.isWord(tokens[i]))
        this.cuts[word++] = i > 0 && opensWord(lexicon, tokens, i - 1) ? i - 1 : i;
    this.cuts[0] = 0;
  }

  tokensOf(firstWord: number, endWord: number): Tokens {
    return this.placed.tokens.subarray(this.cuts[firstWord], this.cuts[endWord]);
  }

  stretch(firstWord: number, endWord: number): Stretch {
    const { starts, ends } = this.placed;
    return { firstWord, endWord, start: starts[this.cuts[firstWord]], end: ends[this.cuts[endWord] - 1] };
  }
}

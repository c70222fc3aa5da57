import type { TrainingSet } from '../../corpus/training-set.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { isBengali, romanise } from '../../text/romanise.ts';
import type { Terms } from '../../text/terms.ts';
import { NO_GAP, gapOf, type Tokens } from '../../text/tokens.ts';

/** Reads words as the fusion paper does: romanised with their case if Bengali, and otherwise in lower case. */
export class PaperReading {
  readonly terms: Terms;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly romanised: boolean,
  ) {
    this.terms = romanised ? lexicon.terms(romanise) : lexicon.lowerCase;
  }

  words(tokens: Tokens): Int32Array {
    return this.terms.words(this.joinColons(tokens));
  }

  /** The index in `tokens` at which each of `words(tokens)` begins. */
  places(tokens: Tokens): number[] {
    return Array.from(this.joinColons(tokens)).flatMap((token, i) => (this.lexicon.isWord(token) ? [i] : []));
  }

  /**
   * In the scheme a colon is the letter ঃ, so `ni`, `:`, `oshbas` become the one word `ni:oshbas`.
   * The tokens that it swallows turn into colons, which keeps every other token in its place.
   */
  private joinColons(tokens: Tokens): Tokens {
    const { lexicon } = this;
    const colon = this.romanised ? (lexicon.forms.find(':') << 2) | NO_GAP : -1;
    if (colon < 0 || !tokens.includes(colon)) return tokens;
    const isRoman = (token: number): boolean => lexicon.isWord(token) && lexicon.firstLetter(token) < 0x80;
    const joined = tokens.slice();
    for (let start = 0; start < tokens.length - 1; start++) {
      if (tokens[start + 1] !== colon || !isRoman(joined[start])) continue;
      let end = start + 2;
      while (
        end < tokens.length &&
        gapOf(tokens[end]) === NO_GAP &&
        (tokens[end] === colon ? tokens[end - 1] !== colon : isRoman(tokens[end]))
      )
        end++;
      const [form] = lexicon.addForms(`${lexicon.text(tokens.subarray(start, end))}\n`);
      joined.fill(colon, start, end)[start] = (form << 2) | gapOf(tokens[start]);
    }
    return joined;
  }
}

export function isMostlyBengali({ lexicon, texts }: Pick<TrainingSet, 'lexicon' | 'texts'>): boolean {
  let lead = 0;
  for (const { tokens } of texts) {
    for (let i = 0; i < tokens.length; i++) {
      if (lexicon.isWord(tokens[i])) lead += isBengali(lexicon.firstLetter(tokens[i])) ? 1 : -1;
    }
  }
  return lead > 0;
}

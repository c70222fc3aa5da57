import type { TrainingSet } from '../../corpus/training-set.ts';
import { wordAnalyzer, type Analyzer } from '../../text/analyzers.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { isBengali, romanise } from '../../text/romanise.ts';
import { NO_GAP, gapOf, type Tokens } from '../../text/tokens.ts';

/** Reads words as the fusion paper does: romanised with their case if Bengali, and otherwise in lower case. */
export function paperAnalyzer(lexicon: Lexicon, romanised: boolean): Analyzer {
  if (!romanised) return wordAnalyzer(lexicon);
  const { symbols, spell } = wordAnalyzer(lexicon, lexicon.terms(romanise));
  return { symbols: (tokens) => symbols(joinColons(lexicon, tokens)), spell };
}

/**
 * In the scheme a colon is the letter ঃ, so `ni`, `:`, `oshbas` become the one word `ni:oshbas`.
 * The tokens that it swallows turn into colons, which keeps every other token in its place.
 */
export function joinColons(lexicon: Lexicon, tokens: Tokens): Tokens {
  const colon = (lexicon.forms.find(':') << 2) | NO_GAP;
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

export function isMostlyBengali({ lexicon, texts }: Pick<TrainingSet, 'lexicon' | 'texts'>): boolean {
  let lead = 0;
  for (const { tokens } of texts) {
    for (let i = 0; i < tokens.length; i++) {
      if (lexicon.isWord(tokens[i])) lead += isBengali(lexicon.firstLetter(tokens[i])) ? 1 : -1;
    }
  }
  return lead > 0;
}

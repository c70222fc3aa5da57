import { Scratch } from '../numeric/arrays.ts';
import { NUMBER, PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import { formOf, gapOf, type Tokens } from '../text/tokens.ts';
import type { PlacedAnalyzer } from './symbol-grams.ts';

const [ANY_WORD, ANY_NUMBER] = [97, 48];
/** A run of marks, such as `--` or `....`, is told by its first and by its length up to this. */
const LONGEST_RUN = 4;
const LETTER_BITS = 21;

/**
 * The punctuation skeleton: a symbol for each token, with all words alike, as in `a, a a. "a a," a a.` If the lexicon
 * reads texts as typed, a symbol also has the white space before it. The symbols are good until the next call.
 */
export function skeletonAnalyzer(lexicon: Lexicon): PlacedAnalyzer {
  const room = new Scratch();
  return { symbols: (tokens) => writeSkeleton(tokens, lexicon, room.take(tokens.length)) };
}

function writeSkeleton(
  tokens: Tokens,
  { kinds, letters, letterStarts, asTyped }: Lexicon,
  symbols: Int32Array,
): Int32Array {
  for (let i = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    const start = letterStarts[form];
    let symbol = kinds[form] === NUMBER ? ANY_NUMBER : ANY_WORD;
    if (kinds[form] === PUNCTUATION)
      symbol = letters[start] | (Math.min(letterStarts[form + 1] - start, LONGEST_RUN) << LETTER_BITS);
    symbols[i] = (symbol << 2) | (asTyped && i > 0 ? gapOf(tokens[i]) : 0);
  }
  return symbols;
}

import { countForms, type TrainingSet } from '../../corpus/training-set.ts';
import { sum } from '../../numeric/arrays.ts';
import { reading, wordAnalyzer, type Analyzer } from '../../text/analyzers.ts';
import { WORD, type Lexicon } from '../../text/lexicon.ts';
import { isBengali, romanise } from '../../text/romanise.ts';
import { NO_GAP, gapOf, type Tokens } from '../../text/tokens.ts';

export type PaperReading = { romanised: boolean; joinHyphens: boolean };

/** Reads words as the fusion paper does: romanised with their case if Bengali, and otherwise in lower case. */
export function paperAnalyzer(lexicon: Lexicon, how: PaperReading): Analyzer {
  const words = wordAnalyzer(lexicon, how.romanised ? lexicon.terms(romanise) : lexicon.lowerCase);
  return reading((tokens: Tokens) => joinWords(lexicon, tokens, how), words);
}

/**
 * In the scheme a colon is the letter ঃ, so `ni`, `:`, `oshbas` become the one word `ni:oshbas`, and a hyphen can
 * join words likewise. The tokens that a word swallows turn into marks, which keeps every other token in its place.
 */
export function joinWords(
  lexicon: Lexicon,
  tokens: Tokens,
  { romanised, joinHyphens }: PaperReading,
): Tokens {
  const markOf = (mark: string): number => (lexicon.forms.find(mark) << 2) | NO_GAP;
  const [colon, hyphen] = [romanised ? markOf(':') : -1, joinHyphens ? markOf('-') : -1];
  if (![colon, hyphen].some((mark) => mark >= 0 && tokens.includes(mark))) return tokens;
  const isWord = (i: number): boolean => i < tokens.length && lexicon.isWord(tokens[i]);
  const isRoman = (i: number): boolean => isWord(i) && lexicon.firstLetter(tokens[i]) < 0x80;
  function goesOn(i: number): boolean {
    if (i === tokens.length || gapOf(tokens[i]) !== NO_GAP) return false;
    if (tokens[i] === colon) return isRoman(i - 1);
    if (tokens[i] === hyphen) return isWord(i + 1) && gapOf(tokens[i + 1]) === NO_GAP;
    return tokens[i - 1] === hyphen || (tokens[i - 1] === colon && isRoman(i));
  }
  const joined = tokens.slice();
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    if (isWord(start)) while (goesOn(end)) end++;
    if (end === start + 1) continue;
    const [form] = lexicon.addForms(`${lexicon.text(tokens.subarray(start, end))}\n`);
    joined.fill(tokens[start + 1], start, end)[start] = (form << 2) | gapOf(tokens[start]);
  }
  return joined;
}

export function readingOf(set: TrainingSet, { romanised, joinHyphens }: PaperReading): PaperReading {
  return { romanised: romanised || isMostlyBengali(set), joinHyphens };
}

function isMostlyBengali(set: TrainingSet): boolean {
  const { kinds, letters, letterStarts } = set.lexicon;
  if (!letters.some(isBengali)) return false;
  const leads = countForms(set).map((uses, form) =>
    kinds[form] !== WORD ? 0 : isBengali(letters[letterStarts[form]]) ? uses : -uses,
  );
  return sum(leads) > 0;
}

import { NUMBER, PUNCTUATION, WORD, type Lexicon } from '../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../text/tokens.ts';
import type { TrainingSet } from './training-set.ts';

/** The shortest telephone numbers and one-time codes have this many digits. */
const LONG_NUMBER = 6;
/** As between the groups of `(020) - 7946`. */
const MOST_MARKS_IN_A_NUMBER = 2;
const IN_AN_ADDRESS = new Set([...".-+%'"].map((mark) => mark.codePointAt(0)));

/** The set without its long numbers, however their digits are grouped, and without its e-mail addresses. */
export function withoutSecrets(set: TrainingSet): TrainingSet {
  return { ...set, texts: set.texts.map((text) => ({ ...text, tokens: redact(set.lexicon, text.tokens) })) };
}

function redact(lexicon: Lexicon, tokens: Tokens): Tokens {
  const { kinds } = lexicon;
  const atSign = lexicon.forms.find('@');
  let isSecret: Uint8Array | undefined;
  for (let i = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    if (kinds[form] !== NUMBER && form !== atSign) continue;
    const span = form === atSign ? addressAround(lexicon, tokens, i) : numberFrom(lexicon, tokens, i);
    if (!span) continue;
    (isSecret ??= new Uint8Array(tokens.length)).fill(1, span[0], span[1]);
    i = span[1] - 1;
  }
  return isSecret ? tokens.filter((_, i) => !isSecret[i]) : tokens;
}

type SecretSpan = [start: number, end: number];

function numberFrom({ kinds, letterStarts }: Lexicon, tokens: Tokens, start: number): SecretSpan | null {
  let [digits, end] = [0, start];
  for (let i = start; i < tokens.length && i <= end + MOST_MARKS_IN_A_NUMBER; i++) {
    const form = formOf(tokens[i]);
    if (kinds[form] === WORD) break;
    if (kinds[form] !== NUMBER) continue;
    digits += letterStarts[form + 1] - letterStarts[form];
    end = i + 1;
  }
  return digits >= LONG_NUMBER ? [start, end] : null;
}

/** An @ with no name joined to its left, as in a mention or a price, is no address. */
function addressAround(lexicon: Lexicon, tokens: Tokens, atSign: number): SecretSpan | null {
  const isMark = (i: number): boolean => lexicon.kinds[formOf(tokens[i])] === PUNCTUATION;
  const fits = (i: number): boolean => !isMark(i) || IN_AN_ADDRESS.has(lexicon.firstLetter(tokens[i]));
  let [start, end] = [atSign, atSign + 1];
  while (start > 0 && gapOf(tokens[start]) === NO_GAP && fits(start - 1)) start--;
  while (end < tokens.length && gapOf(tokens[end]) === NO_GAP && fits(end)) end++;
  while (end > atSign + 1 && isMark(end - 1)) end--;
  return start < atSign && end > atSign + 1 ? [start, end] : null;
}

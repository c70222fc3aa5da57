import { Witnesses } from '../features/witnesses.ts';
import { NUMBER, PUNCTUATION, WORD, type Lexicon } from '../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../text/tokens.ts';
import { withoutSpans } from './screening.ts';
import type { TrainingSet } from './training-set.ts';

/** The shortest telephone numbers and one-time codes have this many digits. */
const LONG_NUMBER = 6;
/** As a card's check number. */
const SHORT_CODE = 3;
/** As between the groups of `(020) - 7946`. */
const MOST_MARKS_IN_A_NUMBER = 2;
const IN_AN_ADDRESS = new Set([...".-+%'"].map((mark) => mark.codePointAt(0)));

/**
 * The set without its e-mail addresses, its long numbers however their digits are grouped, and the shorter numbers
 * that only one or two texts have. Every number could be tried against a model's digests.
 */
export function withoutSecrets(set: TrainingSet): TrainingSet {
  const { lexicon } = set;
  const suspects = set.texts.map(({ tokens }) =>
    findSuspects(tokens, lexicon.kinds, lexicon.forms.find('@')),
  );
  const witnesses = Witnesses.ofForms(
    set.texts.map(({ document, tokens }, i) => ({
      document,
      tokens: Int32Array.from(suspects[i], (place) => tokens[place]),
    })),
    lexicon.forms.size,
  );
  const texts = set.texts.map((text, i) => ({
    ...text,
    tokens: redact(lexicon, text.tokens, suspects[i], witnesses),
  }));
  return { ...set, texts };
}

/** The places of the numbers and at signs. */
function findSuspects(tokens: Tokens, kinds: Uint8Array, atSign: number): number[] {
  const places = [];
  for (let i = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    if (kinds[form] === NUMBER || form === atSign) places.push(i);
  }
  return places;
}

function redact(lexicon: Lexicon, tokens: Tokens, suspects: number[], witnesses: Witnesses): Tokens {
  const spans: { start: number; end: number }[] = [];
  for (const place of suspects) {
    if (place < (spans.at(-1)?.end ?? 0)) continue;
    const form = formOf(tokens[place]);
    const isRare = digitsOf(lexicon, form) >= SHORT_CODE && !witnesses.isShared(form);
    const span =
      lexicon.kinds[form] === NUMBER
        ? (numberFrom(lexicon, tokens, place) ?? (isRare ? [place, place + 1] : null))
        : addressAround(lexicon, tokens, place);
    if (span) spans.push({ start: span[0], end: span[1] });
  }
  return withoutSpans(tokens, spans);
}

function digitsOf({ letterStarts }: Lexicon, form: number): number {
  return letterStarts[form + 1] - letterStarts[form];
}

type SecretSpan = [start: number, end: number];

function numberFrom(lexicon: Lexicon, tokens: Tokens, start: number): SecretSpan | null {
  const { kinds } = lexicon;
  let [digits, end] = [0, start];
  for (let i = start; i < tokens.length && i <= end + MOST_MARKS_IN_A_NUMBER; i++) {
    const form = formOf(tokens[i]);
    if (kinds[form] === WORD) break;
    if (kinds[form] !== NUMBER) continue;
    digits += digitsOf(lexicon, form);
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

import { mean, median } from '../numeric/arrays.ts';
import { PUNCTUATION } from '../text/lexicon.ts';
import { formOf } from '../text/tokens.ts';
import type { TrainingSet } from './training-set.ts';

const FEWEST_MESSAGES = 20;
const LONGEST_MESSAGE = 60;
const LEAST_UNCLOSED = 0.15;

/**
 * Whether the texts were typed by their authors, so that spacing and case are style and not an edition's
 * typesetting. Sentences cut from books are short too, but they end in a mark.
 */
export function areMessages({ texts, lexicon }: TrainingSet): boolean {
  if (texts.length < FEWEST_MESSAGES) return false;
  const unclosed = texts.map(({ tokens }) => Number(lexicon.kinds[formOf(tokens.at(-1)!)] !== PUNCTUATION));
  return (
    median(texts.map(({ tokens }) => tokens.length)) <= LONGEST_MESSAGE && mean(unclosed) >= LEAST_UNCLOSED
  );
}

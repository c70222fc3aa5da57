import { quantile, sum } from '../numeric/arrays.ts';
import type { Lexicon } from './lexicon.ts';
import { LINE_BREAK, SPACE, formOf, gapOf, type Tokens } from './tokens.ts';

/** A hexameter or a long line of free verse, with its punctuation. */
const MOST_TOKENS_IN_A_VERSE = 18;
/** Prose that was wrapped at a fixed width fills at least this share of its lines. */
const LEAST_FILLED = 0.7;
/** And no more than this share of them happen to end in punctuation. */
const MOST_STOPPED = 0.35;

interface Line {
  tokens: number;
  letters: number;
  /** Those of the next line's first word, if no blank line comes between. */
  nextLetters?: number;
  isStopped?: boolean;
}

/** The share of a text that stands in short lines which the writer broke. Null if it is too short to tell. */
export function verseShare(lexicon: Lexicon, tokens: Tokens): number | null {
  if (tokens.length < 3 * MOST_TOKENS_IN_A_VERSE) return null;
  const lines = linesOf(lexicon, tokens);
  const broken = lines.filter(({ nextLetters }) => nextLetters !== undefined);
  if (broken.length > lines.length / 3 && isWrapped(broken)) return 0;
  return sum(lines.map((line) => (line.tokens <= MOST_TOKENS_IN_A_VERSE ? line.tokens : 0))) / tokens.length;
}

/** Wrapping breaks a line only where the next word would not fit. A strict metre does too, but at pauses. */
function isWrapped(lines: Line[]): boolean {
  const width = quantile(
    lines.map(({ letters }) => letters),
    0.8,
  );
  const filled = lines.filter(({ letters, nextLetters }) => letters + 1 + nextLetters! >= width);
  const stopped = filled.filter(({ isStopped }) => isStopped);
  return filled.length >= LEAST_FILLED * lines.length && stopped.length <= MOST_STOPPED * filled.length;
}

function linesOf(lexicon: Lexicon, tokens: Tokens): Line[] {
  const { letterStarts } = lexicon;
  let line: Line = { tokens: 0, letters: 0 };
  const lines = [line];
  for (let i = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    const gap = gapOf(tokens[i]);
    const letters = letterStarts[form + 1] - letterStarts[form];
    if (gap >= LINE_BREAK && i > 0) {
      if (gap === LINE_BREAK) line.nextLetters = letters;
      line.isStopped = !lexicon.isWord(tokens[i - 1]);
      lines.push((line = { tokens: 0, letters: 0 }));
    }
    line.tokens++;
    line.letters += letters + Number(gap === SPACE);
  }
  return lines;
}

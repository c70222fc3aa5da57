import { Vocabulary } from '../features/vocabulary.ts';
import { UserError } from '../notice.ts';
import { NUMBER, PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import { NO_GAP, SPACE, formOf, gapOf, type Tokens } from '../text/tokens.ts';

/** What is taken out of the texts before they are compared, besides typesetting. */
export interface Cleaning {
  /** Trims the ends and nothing else: it overrides the rest, and a word is whatever stands between spaces. */
  asIs: boolean;
  lowerCase: boolean;
  dropPunctuation: boolean;
  dropDigits: boolean;
  /** Otherwise each run of white space is one space. Only character n-grams see this. */
  dropSpaces: boolean;
  /** A regular expression. Lines in which it finds a match are left out. */
  dropLines: string;
}

export const STANDARD_CLEANING: Cleaning = {
  asIs: false,
  lowerCase: true,
  dropPunctuation: true,
  dropDigits: true,
  dropSpaces: false,
  dropLines: '',
};

/** Reads texts of some kind as the symbols that are counted. */
export interface Canoniciser<Text> {
  /** Names the ids that `words` gives. */
  vocabulary: Vocabulary;
  words(text: Text): Int32Array;
  characters(text: Text): Int32Array;
}

const DROPPED = -1;

/** Serves the forms that `lexicon` holds now, so make it after tokenising. */
export function createCanoniciser(lexicon: Lexicon, cleaning: Cleaning): Canoniciser<Tokens> {
  const spelled = lexicon.forms.lines();
  const replacements = lexicon
    .addForms(cleaning.lowerCase ? spelled.toLowerCase() : spelled)
    .map((id, form) => {
      const kind = lexicon.kinds[form];
      return (cleaning.dropPunctuation && kind === PUNCTUATION) || (cleaning.dropDigits && kind === NUMBER)
        ? DROPPED
        : id;
    });
  return {
    vocabulary: lexicon.forms,
    words: (tokens) => replaceForms(tokens, replacements),
    characters: (tokens) => lexicon.characters(replaceTokens(tokens, replacements, cleaning.dropSpaces)),
  };
}

export function createLiteralReader(): Canoniciser<string> {
  const vocabulary = new Vocabulary();
  return {
    vocabulary,
    words: (text) => Int32Array.from(text.match(/\S+/g) ?? [], (word) => vocabulary.add(word)),
    characters: (text) => codePointsOf(text.trim()),
  };
}

/** Gives a function that leaves out the lines in which the pattern finds a match. */
export function createLineFilter(pattern: string): (text: string) => string {
  if (pattern === '') return (text) => text;
  const unwanted = compile(pattern);
  return (text) =>
    text
      .split(/\r\n?|\n/)
      .filter((line) => !unwanted.test(line))
      .join('\n');
}

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    throw new UserError('“{{pattern}}” is not a regular expression. Check its brackets and backslashes.', {
      pattern,
    });
  }
}

function replaceForms(tokens: Tokens, replacements: Int32Array): Int32Array {
  const words = new Int32Array(tokens.length);
  let count = 0;
  for (let i = 0; i < tokens.length; i++) {
    const form = (words[count] = replacements[formOf(tokens[i])]);
    if (form !== DROPPED) count++;
  }
  return words.subarray(0, count);
}

/** A dropped token leaves a space, so that it still parts its neighbours. */
function replaceTokens(tokens: Tokens, replacements: Int32Array, dropSpaces: boolean): Tokens {
  const kept = new Int32Array(tokens.length);
  let count = 0;
  let gap = NO_GAP;
  for (let i = 0; i < tokens.length; i++) {
    const form = replacements[formOf(tokens[i])];
    if (form !== DROPPED) kept[count++] = (form << 2) | (dropSpaces ? NO_GAP : gap | gapOf(tokens[i]));
    gap = form === DROPPED ? SPACE : NO_GAP;
  }
  return kept.subarray(0, count);
}

function codePointsOf(text: string): Int32Array {
  const codePoints = new Int32Array(text.length);
  let count = 0;
  for (let i = 0; i < text.length; i++) if ((codePoints[count++] = text.codePointAt(i)!) > 0xffff) i++;
  return codePoints.subarray(0, count);
}

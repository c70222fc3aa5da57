import { UserError } from '../../notice.ts';
import { groupBy, range } from '../numeric/arrays.ts';
import { codePointsOf } from '../text/analyzers.ts';
import { Lexicon, NUMBER, PUNCTUATION } from '../text/lexicon.ts';
import { NO_GAP, SPACE, formOf, gapOf, type Tokens } from '../text/tokens.ts';
import { Vocabulary } from '../text/vocabulary.ts';
import { Compounds, spaceDashes } from './compounds.ts';

/** What is taken out of the texts before they are compared, besides typesetting. */
export interface Cleaning {
  /** Trims the ends and nothing else: it overrides the rest, and a word is whatever stands between spaces. */
  asIs: boolean;
  lowerCase: boolean;
  dropPunctuation: boolean;
  dropDigits: boolean;
  /** Counts a hyphenated compound as one word, as stylo does by default. Character n-grams do not see this. */
  joinHyphens: boolean;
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
  joinHyphens: true,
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
  const replacements = replacementsOf(lexicon, cleaning);
  const compounds = cleaning.joinHyphens ? new Compounds(lexicon) : undefined;
  return {
    vocabulary: lexicon.forms,
    words: (tokens) => replaceForms(tokens, replacements, compounds),
    characters: (tokens) => lexicon.characters(replaceTokens(tokens, replacements, cleaning.dropSpaces)),
  };
}

/** What each form becomes: another form, or -1 if it is dropped. */
export function replacementsOf(
  lexicon: Lexicon,
  { lowerCase, dropPunctuation, dropDigits }: Cleaning,
): Int32Array {
  const { forms } = lexicon;
  const replacements = lowerCase
    ? lexicon.addForms(forms.lines().toLowerCase())
    : new Int32Array(range(forms.size));
  for (let form = 0; form < replacements.length; form++) {
    const kind = lexicon.kinds[form];
    if ((dropPunctuation && kind === PUNCTUATION) || (dropDigits && kind === NUMBER))
      replacements[form] = DROPPED;
  }
  return replacements;
}

export function createLiteralReader(): Canoniciser<string> {
  const vocabulary = new Vocabulary();
  return {
    vocabulary,
    words: (text) => Int32Array.from(text.match(/\S+/g) ?? [], (word) => vocabulary.add(word)),
    characters: (text) => codePointsOf(text.trim()),
  };
}

/** The cleaned code points of one text from outside a corpus. */
export function canonicise(text: string, cleaning: Cleaning): Int32Array {
  if (cleaning.asIs) return createLiteralReader().characters(text);
  const lexicon = new Lexicon();
  const tokens = lexicon.tokenise(spaceDashes(dropLines(text, cleaning.dropLines).kept));
  return createCanoniciser(lexicon, cleaning).characters(tokens);
}

/** Parts a text into the lines in which the pattern finds no match, joined again, and the others. */
export function dropLines(text: string, pattern: string): { kept: string; dropped: string[] } {
  if (pattern === '') return { kept: text, dropped: [] };
  const unwanted = compile(pattern);
  const lines = groupBy(text.split(/\r\n?|\n/), (line) => unwanted.test(line));
  return { kept: (lines.get(false) ?? []).join('\n'), dropped: lines.get(true) ?? [] };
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

function replaceForms(tokens: Tokens, replacements: Int32Array, compounds?: Compounds): Int32Array {
  const words = new Int32Array(tokens.length);
  return words.subarray(0, fillWords(words, tokens, replacements, compounds));
}

function fillWords(
  words: Int32Array,
  tokens: Tokens,
  replacements: Int32Array,
  compounds?: Compounds,
): number {
  let count = 0;
  for (let i = 0; i < tokens.length; i++) {
    if (compounds?.isHyphenAt(tokens, i)) {
      words[count - 1] = compounds.join(words[count - 1], replacements[formOf(tokens[++i])]);
      continue;
    }
    const form = (words[count] = replacements[formOf(tokens[i])]);
    count += Number(form !== DROPPED);
  }
  return count;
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

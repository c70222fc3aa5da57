import { withRoom } from '../numeric/arrays.ts';
import { DIGIT, INVISIBLE } from './character-classes.ts';
import { classOf } from './classify.ts';
import { DigestVocabulary, type Digests } from './digests.ts';
import { foldMarks, foldTypesetting, keepTyping } from './fold.ts';
import { Scanner } from './scanner.ts';
import { Terms } from './terms.ts';
import { NO_GAP, formOf, gapOf, renumber, type PlacedTokens, type Tokens } from './tokens.ts';
import { unspacedWordEnds, type Cutter } from './unspaced.ts';
import { Vocabulary } from './vocabulary.ts';

export const WORD = 0;
export const NUMBER = 1;
export const PUNCTUATION = 2;

export const lowerCase = (lines: string): string => lines.toLowerCase();

/**
 * The cleaned forms (case kept) that a set of texts uses. It only grows, so an id never changes its meaning.
 * Being in the lexicon does not mean being in the training texts: folds and queries share it.
 *
 * Cleaning runs once per distinct raw spelling, never per token.
 */
export class Lexicon {
  readonly forms = new Vocabulary();
  /** WORD, NUMBER or PUNCTUATION, by form. Replaced as the lexicon grows, like the two arrays below. */
  kinds = new Uint8Array(0);
  /** Form f has the code points from `letterStarts[f]` up to `letterStarts[f + 1]`. */
  letters = new Int32Array(0);
  letterStarts = new Int32Array(1);

  private readonly scanner: Scanner;
  private formOfSpelling = new Int32Array(0);
  private readonly termsByRule = new Map<(lines: string) => string, Terms>();

  /** Whether quotes, dashes and dots keep their forms, and any blanks but a single space are a token. */
  readonly asTyped: boolean;

  /** `stored` is what `forms.lines()` gave. */
  constructor(
    stored = '',
    { asTyped = false, cut = unspacedWordEnds }: { asTyped?: boolean; cut?: Cutter } = {},
  ) {
    this.asTyped = asTyped;
    this.scanner = new Scanner(cut, asTyped);
    this.addForms(stored);
  }

  tokenise(text: string): Tokens {
    return this.read([text], false)[0].tokens;
  }

  /** Faster than one call a text. */
  tokeniseAll(texts: readonly string[]): Tokens[] {
    return this.read(texts, false).map(({ tokens }) => tokens);
  }

  tokeniseWithPlaces(text: string): PlacedTokens {
    return this.read([text], true)[0];
  }

  /** Adds cleaned forms, a line each, and returns their ids. */
  addForms(lines: string): Int32Array {
    const known = this.forms.size;
    const ids = this.forms.addLines(lines);
    const added = this.forms.lines(known);
    const kinds = (this.kinds = withRoom(this.kinds, this.forms.size));
    const starts = (this.letterStarts = withRoom(this.letterStarts, this.forms.size + 1));
    const letters = (this.letters = withRoom(this.letters, starts[known] + added.length));
    for (let i = 0, form = known, filled = starts[known]; i < added.length; i++) {
      const codePoint = added.codePointAt(i)!;
      if (codePoint > 0xffff) i++;
      if (codePoint !== 10) {
        letters[filled++] = codePoint;
        continue;
      }
      const kind = classOf(letters[starts[form]]);
      kinds[form] = kind < INVISIBLE ? WORD : kind === DIGIT ? NUMBER : PUNCTUATION;
      starts[++form] = filled;
    }
    return ids;
  }

  /** The forms in lower case. */
  get lowerCase(): Terms {
    return this.terms(lowerCase);
  }

  /** The forms as respelled by `rule`, which takes and gives one a line. Kept per rule, so pass a constant. */
  terms(rule: (lines: string) => string): Terms {
    if (!this.termsByRule.has(rule)) this.termsByRule.set(rule, new Terms(this, this.afterFolding(rule)));
    return this.termsByRule.get(rule)!;
  }

  hasTerms(rule: (lines: string) => string): boolean {
    return this.termsByRule.has(rule);
  }

  /** Reserves the first ids of a rule's terms for those of a stored model. Call it before they are used. */
  seedTerms(rule: (lines: string) => string, stored: Digests): void {
    this.termsByRule.set(rule, new Terms(this, this.afterFolding(rule), new DigestVocabulary(stored)));
  }

  /** How many letters and raw spellings it holds, which is what its memory follows. */
  get load(): number {
    return this.letterStarts[this.forms.size] + this.scanner.spellings;
  }

  isWord(token: number): boolean {
    return this.kinds[formOf(token)] === WORD;
  }

  firstLetter(token: number): number {
    return this.letters[this.letterStarts[formOf(token)]];
  }

  countWords(tokens: Tokens): number {
    let words = 0;
    for (let i = 0; i < tokens.length; i++) if (this.isWord(tokens[i])) words++;
    return words;
  }

  /** The cleaned text, with one space for all white space. */
  text(tokens: Tokens): string {
    const spell = (token: number, i: number): string =>
      (i > 0 && gapOf(token) !== NO_GAP ? ' ' : '') + this.forms.name(formOf(token));
    return Array.from(tokens, spell).join('');
  }

  /** The code points of `text(tokens)`. */
  characters(tokens: Tokens): Int32Array {
    const { letters, letterStarts } = this;
    let room = tokens.length;
    for (let i = 0; i < tokens.length; i++)
      room += letterStarts[formOf(tokens[i]) + 1] - letterStarts[formOf(tokens[i])];
    const characters = new Int32Array(room);
    let filled = 0;
    for (let i = 0; i < tokens.length; i++) {
      if (i > 0 && gapOf(tokens[i]) !== NO_GAP) characters[filled++] = 32;
      const form = formOf(tokens[i]);
      for (let j = letterStarts[form]; j < letterStarts[form + 1]; j++) characters[filled++] = letters[j];
    }
    return characters.subarray(0, filled);
  }

  /** However it was typed, `don’t` is the same word as `don't`. */
  private afterFolding(rule: (lines: string) => string): (lines: string) => string {
    return this.asTyped ? (lines) => rule(foldMarks(lines)) : rule;
  }

  private read(texts: readonly string[], placing: boolean): PlacedTokens[] {
    const { scanner } = this;
    const known = scanner.spellings;
    const clean = this.asTyped ? keepTyping : foldTypesetting;
    const scanned = texts.map((text) => scanner.scan(text, placing));
    if (scanner.spellings > known) {
      this.formOfSpelling = withRoom(this.formOfSpelling, scanner.spellings);
      this.formOfSpelling.set(this.addForms(clean(scanner.takeSpellings())), known);
    }
    for (const { tokens } of scanned) renumber(tokens, this.formOfSpelling);
    return scanned;
  }
}

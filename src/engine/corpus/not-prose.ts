import { range } from '../numeric/arrays.ts';
import { NUMBER, WORD, type Lexicon } from '../text/lexicon.ts';
import { NO_GAP, SPACE, formOf, gapOf, type Tokens } from '../text/tokens.ts';

export type Cause = 'garbled' | 'encoded' | 'timed' | 'tagged' | 'markup' | 'numbers';

export interface NotProse {
  document: number;
  cause: Cause;
}

/** Counts of tokens. `clause` is the longest run of words without a number. */
type CauseCounts = Record<Cause | 'tokens' | 'words' | 'lines' | 'clause' | 'clauses' | 'brackets', number>;

/** A long text is judged by stretches from all over it, so that its index or a table in it does not decide. */
const STRETCHES = 8;
const STRETCH_TOKENS = 32;
/** Fewer odd tokens than this may be a face or a telephone number in a message. */
const FEWEST = 8;
/** People write digits within words too, as in Arabic in Latin letters, but not in words of this length. */
const SHORTEST_CODE = 20;
/** A text's first tokens are spelled out only if its counts give cause. */
const SPELLED_TOKENS = 600;
/** Under a time code stands a line or two, and under the date of a diary more. */
const WORDS_TO_A_STAMP = 40;
const WIKI = /\[\[\p{L}[^[\]]*\]\]|\{\{\p{L}[^{}]*\}\}|^==+[^=\n]+==+$|<ref\b/gmu;
/** As Python and JSON write a list of words or sentences. */
const LIST = /^[[(]+ ?u?(['"]).*?\1, ?u?['"].*(?:['"][\])]+$|['"], ?u?['"])/s;

/** The classes of forms. Those up to TAGGED are words, and from LATIN on they are in ASCII. */
const [
  PLAIN,
  LATIN,
  CAPITALS,
  TAGGED,
  DIGITS,
  DEBRIS,
  BRACKET,
  COLON,
  SLASH,
  BACKSLASH,
  QUOTE,
  EURO,
  SYMBOL,
] = range(14).slice(1);
const SYMBOLS: Record<string, number> = { ':': COLON, '/': SLASH, '\\': BACKSLASH, '"': QUOTE, '€': EURO };
/** What bytes become in a wrong encoding: stray signs of Windows-1252, box drawing, capitals within a word.
 * Not the palochka of the Caucasus, which is typed as a capital I. */
const DEBRIS_FORM =
  /^[¢¤-©¬®¯±-³µ¶¸¹¼-¾†‡‰™\ufffd\u2550-\u256c\p{Co}]|(?=\P{ASCII})\p{Ll}(?![IІӀ])\p{Lu}|[ÃÐÑ]$/u;

/** The documents that do not read as running text. Each distinct form is looked at once, and only if it is met. */
export function findNotProse<D extends { tokens: Tokens }>(
  lexicon: Lexicon,
  documents: readonly D[],
  isJudged: (document: D) => boolean = () => true,
): NotProse[] {
  const classes = new Uint8Array(lexicon.forms.size);
  return documents.flatMap((own, document) => {
    const { tokens } = own;
    if (tokens.length < FEWEST || !isJudged(own)) return [];
    const cause = causeOf(tally(lexicon, tokens, classes), () => openingOf(lexicon, tokens));
    return cause ? { document, cause } : [];
  });
}

/** Each share is far above what verse, messages and news with figures reach. */
function causeOf(own: CauseCounts, opening: () => string): Cause | undefined {
  const reaches = (count: number, share: number, fewest = FEWEST): boolean =>
    count >= fewest && count >= share * own.tokens;
  if (reaches(own.garbled, 0.12)) return 'garbled';
  if (reaches(own.encoded, 0.3, 2 * FEWEST)) return 'encoded';
  if (own.timed > 1 && own.lines > 1 && isTimed(opening())) return 'timed';
  if (reaches(own.tagged, 0.17)) return 'tagged';
  if (reaches(own.markup, 0.04) && own.words >= 2 * FEWEST) return 'markup';
  if (own.brackets > 0 && isCode(opening())) return 'markup';
  const hasNoClauses = own.clause < FEWEST && (own.words < 2.5 * own.clauses || own.numbers >= 2 * own.words);
  const isTable = own.lines >= 3 && own.numbers >= 0.6 * own.words && hasNoClauses;
  return isTable && reaches(own.numbers, 0.2) ? 'numbers' : undefined;
}

/** With its line breaks. */
function openingOf(lexicon: Lexicon, tokens: Tokens): string {
  const spell = (token: number): string =>
    ['', ' ', '\n', '\n'][gapOf(token)] + lexicon.forms.name(formOf(token));
  return Array.from(tokens.subarray(0, SPELLED_TOKENS), spell).join('').trim();
}

/** Many lines begin with a time. The numbers of verses look alike, but stand bare and rise by one. */
function isTimed(text: string): boolean {
  let [stamps, verse] = [0, NaN];
  for (const { 0: all, 1: number, 2: more, index } of text.matchAll(
    /\p{Nd}+:(\p{Nd}+)([:.,]\p{Nd}|\]| ?[ap]m\b| -|\n)?/giu,
  )) {
    const before = text.slice(text.lastIndexOf('\n', index) + 1, index);
    const isDated = /\p{Nd}(?:[-/., ]+|\p{Lo} ?| \p{Lu}\p{Ll}{2} )\p{Nd}/u.test(before) && before.length < 30;
    const isBare = before === '' && Number(number) !== verse + 1 && Number(number) < 60 && all.length < 6;
    if (
      number.length === 2 &&
      (isDated || (more ? !/\p{Ll} .* /u.test(before) && !/:\p{Nd}/u.test(before) : isBare))
    )
      stamps++;
    verse = Number(number);
  }
  return (
    stamps > 2 &&
    5 * stamps >= text.split('\n').length &&
    WORDS_TO_A_STAMP * stamps >= text.split(/\s/).length
  );
}

/** A wiki's markup or a program's list, which a few instances prove even in a short text. */
function isCode(text: string): boolean {
  const marks = text.match(WIKI)?.length ?? 0;
  return LIST.test(text) || (marks > 1 && 25 * marks >= text.split(/\s/).length);
}

function tally(lexicon: Lexicon, tokens: Tokens, classes: Uint8Array): CauseCounts {
  const counts = {
    garbled: 0,
    encoded: 0,
    timed: 0,
    tagged: 0,
    markup: 0,
    numbers: 0,
    tokens: 0,
    words: 0,
    lines: 0,
    clause: 0,
    clauses: 0,
    brackets: 0,
  };
  const step = Math.max(STRETCH_TOKENS, Math.ceil(tokens.length / STRETCHES));
  for (let start = 0; start < tokens.length; start += step) {
    const end = Math.min(start + STRETCH_TOKENS, tokens.length);
    counts.tokens += end - start;
    for (
      let at = start, before = SYMBOL, run = 0, column = 2, turns = 0, length = 0;
      at < end;
      at++, column++
    ) {
      const own = (classes[formOf(tokens[at])] ||= classify(lexicon, formOf(tokens[at])));
      const gap = gapOf(tokens[at]);
      if (gap > SPACE) {
        counts.lines++;
        column = 0;
      }
      if (own <= TAGGED) {
        counts.words++;
        if (run === 0) counts.clauses++;
        counts.clause = Math.max(counts.clause, ++run);
        // `river_NN`, `river/NN`, or a tag in the second column.
        if (own === TAGGED || (own === CAPITALS && (before === SLASH || (column === 1 && before < CAPITALS))))
          counts.tagged++;
      } else if (own === DIGITS && !isInWord(lexicon, tokens, at)) {
        counts.numbers++;
        run = 0;
        if (gap === NO_GAP && before === COLON) counts.timed++;
      }
      // `</`, `[[`, `==` and `="`, where a placeholder such as `<name>` has a single bracket.
      else if (before === BRACKET && gap === NO_GAP && (own === BRACKET || own === SLASH || own === QUOTE))
        counts.markup++;
      else if (own === BACKSLASH) counts.markup++;
      // `â€™` is a garbled apostrophe, and leaves the words whole.
      else if (own === DEBRIS && before !== EURO) counts.garbled++;
      // Base64 and hashes: letters and digits by turns.
      if (gap !== NO_GAP) turns = length = 0;
      else if (Math.max(own, before) === DIGITS && Math.min(own, before) >= LATIN) turns++;
      length += lexicon.letterStarts[formOf(tokens[at]) + 1] - lexicon.letterStarts[formOf(tokens[at])];
      if (length >= SHORTEST_CODE) [counts.encoded, turns] = [counts.encoded + turns, 0];
      if (own === BRACKET) counts.brackets++;
      before = own;
    }
  }
  return counts;
}

/** As in `3ayez` and `2mi`. */
function isInWord(lexicon: Lexicon, tokens: Tokens, at: number): boolean {
  const isJoined = (word: number, second: number): boolean =>
    word >= 0 && word < tokens.length && gapOf(tokens[second]) === NO_GAP && lexicon.isWord(tokens[word]);
  return isJoined(at - 1, at) || isJoined(at + 1, at + 1);
}

function classify(lexicon: Lexicon, form: number): number {
  const { kinds, letters, letterStarts } = lexicon;
  if (kinds[form] === NUMBER) return DIGITS;
  // Most words end here, without being spelled out.
  let [isSmall, isCaseless] = [kinds[form] === WORD, kinds[form] === WORD];
  for (let at = letterStarts[form]; at < letterStarts[form + 1]; at++) {
    isSmall &&= letters[at] < 128 && (letters[at] >= 97 || at === letterStarts[form]);
    isCaseless &&= letters[at] >= 0x590;
  }
  if (isSmall || isCaseless) return isSmall ? LATIN : PLAIN;

  const name = lexicon.forms.name(form);
  if (/[^\0-\u024f][A-Z]{2,5}$/.test(name) && !name.endsWith('I')) return TAGGED;
  if (DEBRIS_FORM.test(name)) return DEBRIS;
  if (kinds[form] !== WORD) return '<>{}[]='.includes(name) ? BRACKET : (SYMBOLS[name] ?? SYMBOL);
  if (!/^[A-Za-z]+$/.test(name)) return PLAIN;
  // The tokeniser drops the underscore of `river_NN`.
  return /^[A-Z]{2,6}$/.test(name) ? CAPITALS : /[a-z][A-Z]{2,5}$/.test(name) ? TAGGED : LATIN;
}

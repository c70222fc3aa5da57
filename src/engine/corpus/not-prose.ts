import { range } from '../numeric/arrays.ts';
import { NUMBER, WORD, type Lexicon } from '../text/lexicon.ts';
import { NO_GAP, SPACE, formOf, gapOf, type Tokens } from '../text/tokens.ts';

export type Cause = 'garbled' | 'encoded' | 'timed' | 'tagged' | 'markup' | 'numbers';

export interface NotProse {
  document: number;
  cause: Cause;
}

/** Counts of tokens. `clause` is the longest run of words without a number. */
type CauseCounts = Record<Cause | 'tokens' | 'words' | 'lines' | 'clause', number>;

/** A long text is judged by stretches from all over it, so that its index or a table in it does not decide. */
const STRETCHES = 8;
const STRETCH_TOKENS = 32;
/** Fewer odd tokens than this may be a face or a telephone number in a message. */
const FEWEST = 8;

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
/** What bytes become in a wrong encoding: stray signs of Windows-1252, box drawing, capitals within a word. */
const DEBRIS_FORM = /^[¢¤-©¬®¯±-³µ¶¸¹¼-¾†‡‰™\ufffd\u2550-\u256c\p{Co}]|(?=\P{ASCII})\p{Ll}\p{Lu}|[ÃÐÑ]$/u;

/** The documents that do not read as running text. Each distinct form is looked at once, and only if it is met. */
export function findNotProse(lexicon: Lexicon, documents: readonly { tokens: Tokens }[]): NotProse[] {
  const classes = new Uint8Array(lexicon.forms.size);
  return documents.flatMap(({ tokens }, document) => {
    const cause = tokens.length >= FEWEST && causeOf(tally(lexicon, tokens, classes));
    return cause ? { document, cause } : [];
  });
}

/** Each share is far above what verse, messages and news with figures reach. */
function causeOf(own: CauseCounts): Cause | undefined {
  const reaches = (count: number, share: number, fewest = FEWEST): boolean =>
    count >= fewest && count >= share * own.tokens;
  if (reaches(own.garbled, 0.12)) return 'garbled';
  if (reaches(own.encoded, 0.3, 2 * FEWEST)) return 'encoded';
  if (reaches(own.timed, 0.08) && own.lines >= FEWEST / 2) return 'timed';
  if (reaches(own.tagged, 0.17)) return 'tagged';
  if (reaches(own.markup, 0.04) && own.words >= 2 * FEWEST) return 'markup';
  const isTable = own.lines >= 3 && own.numbers >= 0.6 * own.words && own.clause < FEWEST;
  return isTable && reaches(own.numbers, 0.2) ? 'numbers' : undefined;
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
  };
  const step = Math.max(STRETCH_TOKENS, Math.ceil(tokens.length / STRETCHES));
  for (let start = 0; start < tokens.length; start += step) {
    const end = Math.min(start + STRETCH_TOKENS, tokens.length);
    counts.tokens += end - start;
    for (let at = start, before = SYMBOL, run = 0, column = 2; at < end; at++, column++) {
      const own = (classes[formOf(tokens[at])] ||= classify(lexicon, formOf(tokens[at])));
      const gap = gapOf(tokens[at]);
      if (gap > SPACE) {
        counts.lines++;
        column = 0;
      }
      if (own <= TAGGED) {
        counts.words++;
        counts.clause = Math.max(counts.clause, ++run);
        // `river_NN`, `river/NN`, or a tag in the second column.
        if (own === TAGGED || (own === CAPITALS && (before === SLASH || (column === 1 && before < CAPITALS))))
          counts.tagged++;
      } else if (own === DIGITS) {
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
      if (gap === NO_GAP && Math.max(own, before) === DIGITS && Math.min(own, before) >= LATIN)
        counts.encoded++;
      before = own;
    }
  }
  return counts;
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
  if (DEBRIS_FORM.test(name)) return DEBRIS;
  if (kinds[form] !== WORD) return '<>{}[]='.includes(name) ? BRACKET : (SYMBOLS[name] ?? SYMBOL);
  if (!/^[A-Za-z]+$/.test(name)) return PLAIN;
  // The tokeniser drops the underscore of `river_NN`.
  return /^[A-Z]{2,6}$/.test(name) ? CAPITALS : /[a-z][A-Z]{2,5}$/.test(name) ? TAGGED : LATIN;
}

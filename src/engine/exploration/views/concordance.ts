import { CONCORDANCE, type ConcordanceSettings } from '../../../options/exploration.ts';
import { sum } from '../../numeric/arrays.ts';
import { Lexicon, NUMBER, PUNCTUATION } from '../../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../../text/tokens.ts';
import { findMatches, type Match } from '../concordance.ts';
import { filterDocuments } from '../groups.ts';
import { groupDocuments, type Item } from '../items.ts';
import { defineView } from '../view.ts';

export interface ConcordanceLine {
  /** Index of the document, and of the match's first token in it. */
  document: number;
  token: number;
  /** How many tokens the match has. */
  length: number;
  name: string;
  author: string | null;
  before: string;
  match: string;
  after: string;
}

export interface ConcordanceView {
  matches: number;
  /** All the matches or, if they are more than the limit, an even spread of them. */
  lines: ConcordanceLine[];
  /** Every work, in corpus order. */
  rates: (Item & { count: number; perTenThousand: number })[];
}

const CONTEXT_TOKENS = 16;

/** A word or phrase in its contexts (KWIC), and its rate in each work. */
export const concordance = defineView(CONCORDANCE, async (explorer, settings): Promise<ConcordanceView> => {
  const { documents } = explorer;
  const kept = filterDocuments(documents, settings);
  const counted = await explorer.words(settings);
  const lengths = new Map(kept.map((i) => [i, counted.of(i).length]));
  const words = await explorer.words(keepingWhatIsAsked(settings));
  const found = findMatches(words, kept, settings.query);
  const matches = sum(found.map(({ length }) => length));
  const step = settings.limit === 'all' ? 1 : Math.max(1, matches / settings.limit);

  const lines: ConcordanceLine[] = [];
  let passed = 0;
  kept.forEach((document, i) => {
    const { work: name, author } = documents[document];
    let places: Int32Array | undefined;
    for (let next; (next = Math.round(lines.length * step) - passed) < found[i].length;) {
      const match = found[i][next];
      places ??= words.cleaner.places(words.texts[document]);
      const [token, end] = [places[2 * match.first], places[2 * match.last + 1] + 1];
      const quoted = quote(words.lexicon, words.texts[document], token, end, match);
      lines.push({ document, token, length: end - token, name, author, ...quoted });
    }
    passed += found[i].length;
  });

  const counts = new Map(kept.map((document, i) => [document, found[i].length]));
  const rates = groupDocuments(documents, kept, 'works').map((work) => {
    const [count, length] = [counts, lengths].map((values) => sum(work.documents.map((i) => values.get(i)!)));
    return { ...work, count, perTenThousand: (10_000 * count) / Math.max(1, length) };
  });
  return { matches, lines, rates };
});

/** Marks and numbers are passed over, as when counting, unless the query has one. */
function keepingWhatIsAsked(settings: ConcordanceSettings): ConcordanceSettings {
  const lexicon = new Lexicon();
  const tokens = lexicon.tokenise(settings.query.replace(/\*|(?<=[^\s\d])-(?=[^\s\d])/g, 'a'));
  const kinds = Array.from(tokens, (token) => lexicon.kinds[formOf(token)]);
  return {
    ...settings,
    dropPunctuation: settings.dropPunctuation && !kinds.includes(PUNCTUATION),
    dropDigits: settings.dropDigits && !kinds.includes(NUMBER),
  };
}

function quote(
  lexicon: Lexicon,
  tokens: Tokens,
  start: number,
  end: number,
  { lead, trail }: Match,
): Pick<ConcordanceLine, 'before' | 'match' | 'after'> {
  const gapAt = (i: number): string => (i > 0 && i < tokens.length && gapOf(tokens[i]) !== NO_GAP ? ' ' : '');
  const spell = (from: number, to: number): string => lexicon.text(tokens.subarray(Math.max(0, from), to));
  const words = spell(start, end);
  return {
    before: spell(start - CONTEXT_TOKENS, start) + gapAt(start) + words.slice(0, lead),
    match: words.slice(lead, words.length - trail),
    after: words.slice(words.length - trail) + gapAt(end) + spell(end, end + CONTEXT_TOKENS),
  };
}

import { CONCORDANCE, type ConcordanceSettings } from '../../../options/exploration.ts';
import type { DocumentLabels } from '../../corpus/document.ts';
import { range, sum } from '../../numeric/arrays.ts';
import { Lexicon, NUMBER, PUNCTUATION } from '../../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../../text/tokens.ts';
import { sortByWords } from '../alphabetical.ts';
import { findMatches, type Match } from '../concordance.ts';
import type { Words } from '../explorer.ts';
import { filterDocuments, workName } from '../groups.ts';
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
  /** Of more matches than the limit: the first if they are sorted, and otherwise an even spread. */
  lines: ConcordanceLine[];
  /** Every work, in corpus order. */
  rates: (Item & { count: number; perTenThousand: number })[];
}

type Found = Match & { document: number };

const CONTEXT_TOKENS = 16;
const SORTED_WORDS = 3;

/** A word or phrase in its contexts (KWIC), and its rate in each work. */
export const concordance = defineView(CONCORDANCE, async (explorer, settings): Promise<ConcordanceView> => {
  const { documents } = explorer;
  const kept = filterDocuments(documents, settings);
  const counted = await explorer.words(settings);
  const lengths = new Map(kept.map((i) => [i, counted.of(i).length]));
  const words = await explorer.words(keepingWhatIsAsked(settings));
  const found = findMatches(words, kept, settings.query);
  const all = found.flatMap((own, i) => own.map((match) => ({ ...match, document: kept[i] })));
  const places = new Map<number, Int32Array>();
  const lines = chooseLines(all, settings, words, documents).map(({ document, ...match }) => {
    const { work: name, author } = documents[document];
    if (!places.has(document)) places.set(document, words.cleaner.places(words.texts[document]));
    const own = places.get(document)!;
    const [token, end] = [own[2 * match.first], own[2 * match.last + 1] + 1];
    const quoted = quote(words.lexicon, words.texts[document], token, end, match);
    return { document, token, length: end - token, name, author, ...quoted };
  });

  const counts = new Map(kept.map((document, i) => [document, found[i].length]));
  const rates = groupDocuments(documents, kept, 'works').map((work) => {
    const [count, length] = [counts, lengths].map((values) => sum(work.documents.map((i) => values.get(i)!)));
    return { ...work, count, perTenThousand: (10_000 * count) / Math.max(1, length) };
  });
  return { matches: all.length, lines, rates };
});

function chooseLines(
  all: Found[],
  { sort, reverse, limit }: ConcordanceSettings,
  words: Words,
  documents: readonly DocumentLabels[],
): Found[] {
  const most = Math.min(all.length, limit === 'all' ? Infinity : limit);
  const names = words.cleaner.lexicon.forms.names();
  const sorted =
    sort === 'corpus'
      ? all
      : sortByWords(all, (match) => {
          const { author, work } = documents[match.document];
          return sort === 'text'
            ? [workName(author, work)]
            : wordsToSortBy(sort, match, words.of(match.document), names);
        });
  const ordered = reverse ? sorted.toReversed() : sorted;
  const step = sort === 'corpus' ? all.length / most : 1;
  return range(most).map((i) => ordered[Math.round(i * step)]);
}

/** Outwards from the match, so that the lines of one phrase stand together. */
function wordsToSortBy(
  side: 'before' | 'match' | 'after',
  { first, last, lead, trail }: Match,
  text: Int32Array,
  names: string[],
): string[] {
  const spell = (from: number, to: number): string[] =>
    Array.from(text.subarray(Math.max(0, from), to), (word) => names[word]);
  const own = spell(first, last + 1).join(' ');
  if (side === 'match') return [own.slice(lead, own.length - trail)];
  const outwards =
    side === 'before'
      ? [own.slice(0, lead), ...spell(first - SORTED_WORDS, first).reverse()]
      : [own.slice(own.length - trail), ...spell(last + 1, last + 1 + SORTED_WORDS)];
  return outwards.filter(Boolean);
}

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

import { COUNTS, WORDING } from '../../../options/exploration.ts';
import { pickSettings } from '../../../options/settings.ts';
import { countMatrix, poolRows } from '../../features/count-matrix.ts';
import { range, sum } from '../../numeric/arrays.ts';
import { foldTypesetting } from '../../text/fold.ts';
import { sortByWords } from '../alphabetical.ts';
import type { Stage } from '../explorer.ts';
import { filterDocuments, firstGroup } from '../groups.ts';
import { inEffect } from '../reading.ts';
import { defineView } from '../view.ts';

export interface CountTableView {
  source: string;
  /** All words or pairs of the source, and how many of them differ. */
  total: number;
  distinct: number;
  /** How many entries contain the search. */
  matches: number;
  rows: { rank: number; entry: string; count: number }[];
}

const COUNTING: Stage = { keeps: 2 };

/** How often a group of texts has each word or pair of adjacent words, the most frequent first. */
export const countTable = defineView(COUNTS, async (explorer, settings): Promise<CountTableView> => {
  const { kind, limit, asIs, lowerCase } = inEffect(settings);
  const source = settings.source || firstGroup(explorer.documents, settings);
  const documents = filterDocuments(explorer.documents, settings, source);
  const ranked = await explorer.remember(
    COUNTING,
    [pickSettings(WORDING, settings), documents, kind],
    async () => {
      const { cleaner, of } = await explorer.words(settings);
      const texts = documents.map(of);
      const names = cleaner.lexicon.forms.names();
      const analyzer = {
        symbols: (words: Int32Array) => words,
        spell: (words: readonly number[]) => words.map((word) => names[word]).join(' '),
      };
      const counts = countMatrix(texts, analyzer, kind === 'pairs' ? { n: 2 } : undefined);
      const { columns, values } = poolRows(counts, [range(texts.length)]).rows;
      return Array.from(columns, (column, i) => ({ entry: counts.name(column), count: values[i] })).sort(
        (a, b) => b.count - a.count,
      );
    },
  );

  const typed = (asIs ? settings.search : foldTypesetting(settings.search)).trim().replace(/\s+/g, ' ');
  const search = lowerCase ? typed.toLowerCase() : typed;
  const found = range(ranked.length).filter((i) => ranked[i].entry.includes(search));
  const sorted = settings.sort === 'entry' ? sortByWords(found, (i) => ranked[i].entry.split(' ')) : found;
  if (settings.reverse) sorted.reverse();
  const rows = sorted
    .slice(0, limit === 'all' ? undefined : limit)
    .map((i) => ({ rank: i + 1, ...ranked[i] }));
  return {
    source,
    total: sum(ranked.map(({ count }) => count)),
    distinct: ranked.length,
    matches: found.length,
    rows,
  };
});

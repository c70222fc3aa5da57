import { countMatrix, poolRows } from '../../features/count-matrix.ts';
import { wordAnalyzer } from '../../text/analyzers.ts';
import { sum } from '../../numeric/arrays.ts';
import type { Corpus, Stage } from '../corpus.ts';
import { findDocuments, type Source } from '../items.ts';

export interface CountTableRequest {
  source: Source;
  kind: 'words' | 'pairs';
  /** Keeps the entries that contain this. */
  search: string;
  mostRows: number;
}

export interface CountTableView {
  /** All words or pairs of the source, and how many of them differ. */
  total: number;
  distinct: number;
  matches: number;
  rows: { rank: number; entry: string; count: number }[];
}

const COUNTING: Stage = { keeps: 2 };

/** How often an author or a work has each word or pair of adjacent words, the most frequent first. */
export async function countTable(corpus: Corpus, request: CountTableRequest): Promise<CountTableView> {
  const { source, kind } = request;
  const { entries, counts } = await corpus.remember(COUNTING, [source, kind], () =>
    rankEntries(corpus, request),
  );
  const search = corpus.lexicon.text(corpus.lexicon.tokenise(request.search)).toLowerCase();
  const rows: CountTableView['rows'] = [];
  let matches = 0;
  entries.forEach((entry, i) => {
    if (entry.includes(search) && matches++ < request.mostRows)
      rows.push({ rank: i + 1, entry, count: counts[i] });
  });
  return { total: sum(counts), distinct: entries.length, matches, rows };
}

async function rankEntries(
  corpus: Corpus,
  { source, kind }: CountTableRequest,
): Promise<{ entries: string[]; counts: number[] }> {
  const tokens = await corpus.tokens();
  const texts = findDocuments(corpus.documents, [source]).map((document) => tokens[document]);
  const counts = countMatrix(texts, wordAnalyzer(corpus.lexicon), kind === 'pairs' ? { n: 2 } : undefined);
  const { columns, values } = poolRows(counts, [[...texts.keys()]]).rows;
  const order = Array.from(columns.keys()).sort((a, b) => values[b] - values[a]);
  return {
    entries: order.map((entry) => counts.name(columns[entry])),
    counts: order.map((entry) => values[entry]),
  };
}

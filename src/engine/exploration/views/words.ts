import { UserError } from '../../../notice.ts';
import { range, sum } from '../../numeric/arrays.ts';
import type { Cleaning } from '../canonicise.ts';
import { findConcordance, type ConcordanceLine } from '../concordance.ts';
import type { Corpus, Stage } from '../corpus.ts';
import { findDocuments, groupDocuments, type Item, type Source } from '../items.ts';
import { findKeywords, measureUsage, type Keyness, type Keyword, type Usage } from '../keywords.ts';

export interface KeywordsRequest {
  cleaning: Cleaning;
  first: Source[];
  /** Empty for every other text that has an author, or for every other if none has. */
  second: Source[];
  keyness: Keyness;
  segmentWords: number;
  perSide: number;
}

export interface KeywordsView {
  keywords: (Keyword & { word: string })[];
  groups: Pick<Usage, 'words' | 'segments'>[];
}

export interface ConcordanceView {
  matches: number;
  lines: (ConcordanceLine & { name: string; author: string | null })[];
  /** Every work, in corpus order. */
  rates: (Item & { count: number; perTenThousand: number })[];
}

const MEASURING: Stage = { keeps: 4 };
const SIZING: Stage = { keeps: 1 };

export async function keywords(corpus: Corpus, request: KeywordsRequest): Promise<KeywordsView> {
  const { cleaning, segmentWords } = request;
  const reader = await corpus.rereadable(cleaning);
  const usages: Usage[] = [];
  for (const documents of divide(corpus, request)) {
    const usage = await corpus.remember(MEASURING, [cleaning, documents, segmentWords], () => {
      const texts = documents.map((document) => reader.words(document));
      return measureUsage(texts, reader.vocabulary.size, segmentWords);
    });
    if (usage.words === 0) throw new UserError('Each group needs a text of its own, with words in it.');
    usages.push(usage);
  }
  return {
    keywords: findKeywords(usages[0], usages[1], request.keyness, request.perSide).map((keyword) => ({
      ...keyword,
      word: reader.vocabulary.name(keyword.id),
    })),
    groups: usages.map(({ words, segments }) => ({ words, segments })),
  };
}

export async function concordance(
  corpus: Corpus,
  request: { query: string; mostLines: number },
): Promise<ConcordanceView> {
  const { lexicon, documents } = corpus;
  const texts = await corpus.tokens();
  const words = await corpus.remember(SIZING, null, () => texts.map((tokens) => lexicon.countWords(tokens)));
  const { counts, lines } = findConcordance(lexicon, texts, request.query, request.mostLines);
  return {
    matches: sum(counts),
    lines: lines.map((line) => ({
      ...line,
      name: documents[line.text].work,
      author: documents[line.text].author,
    })),
    rates: groupDocuments(documents, 'works').map((work) => {
      const [count, length] = [counts, words].map((values) => sum(work.documents.map((i) => values[i])));
      return { ...work, count, perTenThousand: (10_000 * count) / Math.max(1, length) };
    }),
  };
}

/** A text in both groups counts for the smaller, so that a work can be set against its own author. */
function divide({ documents }: Corpus, request: KeywordsRequest): number[][] {
  const first = findDocuments(documents, request.first);
  const inFirst = new Set(first);
  const rest = range(documents.length).filter((i) => !inFirst.has(i));
  if (request.second.length === 0) {
    const known = rest.filter((i) => documents[i].author !== null);
    return [first, known.length > 0 ? known : rest];
  }
  const second = findDocuments(documents, request.second);
  const inSecond = new Set(second);
  return first.length <= second.length
    ? [first, second.filter((i) => !inFirst.has(i))]
    : [first.filter((i) => !inSecond.has(i)), second];
}

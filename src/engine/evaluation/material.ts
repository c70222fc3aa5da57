import type { Document, TokenisedDocument } from '../corpus/document.ts';
import { tokeniseDocuments } from '../corpus/tokenise.ts';
import { toTrainingSet, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { UserError, notice, type Notice } from '../notice.ts';
import type { Run } from '../parallel/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Design } from './request.ts';

export interface Corpora {
  documents: readonly Document[];
  /** Labelled with the same spellings of the authors. */
  test?: readonly Document[];
}

/** The corpora, tokenised once, with what keeps their copies apart. */
export interface Material {
  /** The documents that have an author: the corpus's, then the test corpus's. */
  documents: (TokenisedDocument & { text: string })[];
  /** The documents without one. */
  unknown: Document[];
  set: TrainingSet;
  test: LabelledText[];
  /** The set's authors, then those found only in the test corpus. */
  authors: string[];
  /** By document: the first of those that it is a copy of, or itself. */
  original: Int32Array;
  /** Documents that can be scored, but that nothing is trained on. */
  untrained: Set<number>;
  /** Test documents with a copy in the corpus. */
  overlap: Set<number>;
  notices: Notice[];
}

const MOST_NAMES_LISTED = 6;

export async function prepareMaterial(corpora: Corpora, _design: Design, run: Run): Promise<Material> {
  const [own, tested] = [corpora.documents, corpora.test ?? []].map((all) =>
    all.filter(({ author }) => author !== null),
  );
  const labelled = [...own, ...tested];
  const lexicon = new Lexicon();
  const tokenised = await tokeniseDocuments(lexicon, labelled, run);
  const documents = tokenised.map((document, i) => ({ ...document, text: labelled[i].text }));

  const set = toTrainingSet(lexicon, documents.slice(0, own.length));
  const { test, authors } = labelTest(set, documents, own.length);
  if (corpora.test && test.length === 0)
    throw new UserError(
      'No text of the test corpus has an author, so there is nothing to check the answers against.',
    );
  const unscored = (corpora.test?.length ?? 0) - test.length;
  return {
    documents,
    unknown: [...corpora.documents, ...(corpora.test ?? [])].filter(({ author }) => author === null),
    set,
    test,
    authors,
    original: Int32Array.from(documents.keys()),
    untrained: new Set(),
    overlap: new Set(),
    notices:
      unscored > 0
        ? [
            notice('Test documents without an author or a word were not scored: {{count}}.', {
              count: unscored,
            }),
          ]
        : [],
  };
}

export function listNames(names: string[]): string {
  const listed = names.slice(0, MOST_NAMES_LISTED).join(', ');
  return names.length > MOST_NAMES_LISTED ? `${listed}, … (${names.length})` : listed;
}

function labelTest(
  set: TrainingSet,
  documents: TokenisedDocument[],
  first: number,
): Pick<Material, 'test' | 'authors'> {
  const authorIds = new Map(set.authors.map((author, id) => [author, id]));
  const workIds = new Map<string, number>();
  const idOf = (ids: Map<string, number>, key: string): number =>
    ids.get(key) ?? ids.set(key, ids.size).size - 1;
  const test = documents.slice(first).flatMap(({ author: name, work, tokens }, i) => {
    if (!tokens.some((token) => set.lexicon.isWord(token))) return [];
    const author = idOf(authorIds, name!);
    return { author, work: idOf(workIds, `${author} ${work}`), document: first + i, tokens };
  });
  return { test, authors: [...authorIds.keys()] };
}

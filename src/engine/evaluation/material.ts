import { UserError, notice, type Notice } from '../../notice.ts';
import type { Span } from '../corpus/boilerplate.ts';
import type { Document, TokenisedDocument } from '../corpus/document.ts';
import { prepare } from '../corpus/prepare.ts';
import { tieCopiedWorks } from '../corpus/tied-works.ts';
import { toTrainingSet, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import type { Run } from '../numeric/run.ts';
import type { Design } from './request.ts';

export interface Corpora {
  documents: readonly Document[];
  /** Labelled with the same spellings of the authors. */
  test?: readonly Document[];
}

/** The corpora, tokenised once and audited, with what keeps their copies apart. */
export interface Material {
  /** The documents that have an author: the corpus's, then the test corpus's. */
  documents: (TokenisedDocument & { text: string })[];
  /** What the audit cut from their tokens. */
  cuts: Span[];
  /** The documents without an author. */
  unknown: Document[];
  set: TrainingSet;
  test: LabelledText[];
  /** The set's authors, then those found only in the test corpus. */
  authors: string[];
  /** By document: the first of all that copies tie it to, which is itself if it has none. */
  original: Int32Array;
  /** Documents that are scored like any other, but trained on only if their author has nothing else. */
  untrained: Set<number>;
  /** Test documents with a copy in the corpus. */
  overlap: Set<number>;
  notices: Notice[];
}

export async function prepareMaterial(corpora: Corpora, { exclusions }: Design, run: Run): Promise<Material> {
  const given = [...corpora.documents, ...(corpora.test ?? [])];
  const labelled = given.filter(({ author }) => author !== null);
  const firstTest = corpora.documents.filter(({ author }) => author !== null).length;
  // The audit leaves a document without an author as it is, which is what a test document needs.
  const masked = labelled.map((document, i) => (i < firstTest ? document : { ...document, author: null }));
  const { lexicon, copies, screening } = await prepare({ documents: masked, exclusions }, run);
  const { documents: screened, leftOut, cuts } = screening;
  const documents = labelled.map((document, i) => ({ ...document, tokens: screened[i].tokens }));
  const set = tieCopiedWorks(toTrainingSet(lexicon, documents.slice(0, firstTest)), copies.groupOf);

  const { test, authors } = labelTest(set, documents, firstTest);
  if (corpora.test && test.length === 0)
    throw new UserError(
      'No text of the test corpus has an author, so there is nothing to check the answers against.',
    );
  const repeatedInTest = copies.exact
    .filter((group) => group.at(-1)! >= firstTest)
    .flat()
    .filter((document) => document < firstTest);
  const copied = set.texts.filter(({ document }) => copies.groupOf[document] !== document).length;
  const unscored = (corpora.test?.length ?? 0) - test.length;
  return {
    documents,
    cuts,
    unknown: given.filter(({ author }) => author === null),
    set,
    test,
    authors,
    original: copies.groupOf,
    untrained: new Set([...leftOut, ...repeatedInTest]),
    overlap: new Set(
      test.map(({ document }) => document).filter((document) => copies.groupOf[document] < firstTest),
    ),
    notices: [
      !corpora.test &&
        copied > 0 &&
        notice(
          'Documents that repeat another, wholly or in part: {{count}}. No text was judged by a model trained on its copy.',
          { count: copied },
        ),
      leftOut.length > 0 &&
        notice('Exact copies left out of training: {{count}}.', { count: leftOut.length }),
      unscored > 0 &&
        notice('Test documents without an author or a word were not scored: {{count}}.', { count: unscored }),
    ].filter((found) => found !== false),
  };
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

import { UserError, listNames } from '../../notice.ts';
import type { Span } from '../corpus/boilerplate.ts';
import { canonicalOrder } from '../corpus/canonical-order.ts';
import { groupsForFolds } from '../corpus/copies.ts';
import {
  fieldsOf,
  toCorpus,
  valueOf,
  type CorpusInput,
  type Document,
  type DocumentLabels,
  type TokenisedDocument,
} from '../corpus/document.ts';
import { prepare } from '../corpus/prepare.ts';
import { tieCopiedWorks } from '../corpus/tied-works.ts';
import { toTrainingSet, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import type { Run } from '../numeric/run.ts';
import { layerIn, type Design } from './design.ts';
import { otherWritersOf, withOtherWriters, type OtherWriters } from './other-writers.ts';
import type { EvaluationNote } from './result.ts';

/** The corpus and any test corpus, tokenised once and screened, with what keeps their copies apart. */
export interface Dataset {
  /** Those with a label, which is their author or their value of the target: the corpus's, then the test corpus's. */
  documents: (Document & TokenisedDocument)[];
  /** What the audit cut from their tokens. */
  cuts: Span[];
  unlabelled: Document[];
  /** The candidates. */
  set: TrainingSet;
  otherWriters: OtherWriters;
  /** By document of the corpus: its place in the order in which models read. */
  ranks: Int32Array;
  test: LabelledText[];
  /** The set's labels, then those found only in the test corpus. */
  authors: string[];
  /** By document: the first of all that copies tie it to, which is itself if it has none. */
  groupOf: Int32Array;
  /** Documents that are scored like any other, but trained on only if their author has nothing else. */
  untrained: Set<number>;
  /** Test documents with a copy in the corpus. */
  overlap: Set<number>;
  notes: EvaluationNote[];
}

export async function datasetOf(
  corpus: CorpusInput,
  testCorpus: CorpusInput | undefined,
  design: Design,
  run: Run,
): Promise<Dataset> {
  const { exclusions, asTyped, target, foldBy } = design;
  const isOther = ({ otherWriter, author }: DocumentLabels): boolean =>
    !target && !!otherWriter && author !== null;
  const known = toCorpus(corpus).documents;
  const candidates = known.filter((document) => !isOther(document));
  const neverNamed = new Set(known.filter(isOther).map(({ author }) => author));
  for (const { author } of candidates) neverNamed.delete(author);
  const tested = toCorpus(testCorpus ?? []).documents.filter(
    (document) => !isOther(document) && !neverNamed.has(document.author),
  );
  for (const field of [target, foldBy]) if (field) checkField(candidates, field);
  const labelOf = (document: DocumentLabels): string | null => valueOf(document, target || 'author');
  const labelled = [...known, ...tested].filter((document) => labelOf(document) !== null);
  const firstTest = known.filter((document) => labelOf(document) !== null).length;

  // The audit leaves a document without an author as it is, which is what a test document needs.
  const masked = labelled.map((document, i) => (i < firstTest ? document : { ...document, author: null }));
  const prepared = await prepare({ documents: masked, exclusions, asTyped }, run);
  const { lexicon, copies, screening } = prepared;
  const screened = prepared.screenedIn(layerIn(design));
  const documents = labelled.map((document, i) => ({ ...document, tokens: screened[i].tokens }));
  const groupOf = groupsForFolds(lexicon, screening.documents, copies);

  const relabelled = documents.map((document) => ({
    ...document,
    author: isOther(document) ? null : labelOf(document),
  }));
  const labelledSet = toTrainingSet(lexicon, relabelled.slice(0, firstTest));
  const set = tieCopiedWorks(target ? inOwnWorks(labelledSet, documents) : labelledSet, groupOf);
  const { test, authors } = labelTest(set, relabelled, firstTest);
  if (testCorpus && test.length === 0)
    throw new UserError(
      'No text of the test corpus has an author, so there is nothing to check the answers against.',
    );

  // An other writer's copy of a text that may be scored would give that text away.
  const scoredGroups = new Set([...set.texts, ...test].map(({ document }) => groupOf[document]));
  const leftOut = new Set(screening.leftOut);
  const others = [...documents.keys()].filter(
    (i) =>
      isOther(documents[i]) &&
      neverNamed.has(documents[i].author) &&
      !scoredGroups.has(groupOf[i]) &&
      !leftOut.has(i),
  );
  const repeatedInTest = copies.exact
    .filter((group) => group.at(-1)! >= firstTest)
    .flat()
    .filter((document) => document < firstTest);
  const ranks = new Int32Array(firstTest);
  canonicalOrder(lexicon, prepared.documents.slice(0, firstTest)).forEach((i, rank) => (ranks[i] = rank));
  const counts = {
    copies: testCorpus ? 0 : set.texts.filter(({ document }) => groupOf[document] !== document).length,
    'copies-left-out': screening.counts.copies,
    'not-prose': screening.counts.notProse,
    'test-unscored': tested.length - test.length,
  };
  return {
    documents,
    cuts: screening.cuts,
    unlabelled: [...known, ...tested].filter((document) => labelOf(document) === null),
    set,
    otherWriters: otherWritersOf(set, documents, others, groupOf),
    ranks,
    test,
    authors,
    groupOf,
    untrained: new Set([...screening.leftOut, ...repeatedInTest]),
    overlap: new Set(
      test.map(({ document }) => document).filter((document) => groupOf[document] < firstTest),
    ),
    notes: countedNotes(counts),
  };
}

/** What a model of these texts reads: as in `trainModel`, the other writers too, and all in canonical order. */
export function trainingSetOf({ set, otherWriters, ranks }: Dataset, texts: LabelledText[]): TrainingSet {
  const whole = withOtherWriters({ ...set, texts }, otherWriters);
  whole.texts.sort((a, b) => a.author - b.author || ranks[a.document] - ranks[b.document]);
  return whole;
}

/** Where a piece begins among its document's tokens. */
export function startOf({ documents }: Dataset, { document, tokens }: LabelledText): number {
  return (tokens.byteOffset - documents[document].tokens.byteOffset) / tokens.BYTES_PER_ELEMENT;
}

/** A note of each kind that counts something. */
export function countedNotes(counts: Partial<Record<EvaluationNote['kind'], number>>): EvaluationNote[] {
  return Object.entries(counts).flatMap(([kind, count]) =>
    count > 0 ? { kind: kind as EvaluationNote['kind'], values: { count } } : [],
  );
}

function checkField(documents: readonly Document[], field: string): void {
  if (new Set(documents.flatMap((document) => valueOf(document, field) ?? [])).size > 1) return;
  throw new UserError(
    'The corpus needs two or more values of the field “{{field}}”. Its fields are: {{known}}.',
    {
      field,
      known: listNames(fieldsOf(documents)),
    },
  );
}

/** A work stays one work, and so in one fold, though its documents differ in the target. */
function inOwnWorks(set: TrainingSet, documents: DocumentLabels[]): TrainingSet {
  const ids = new Map<string, number>();
  const workOf = ({ author, work }: DocumentLabels): number => idOf(ids, JSON.stringify([author, work]));
  return { ...set, texts: set.texts.map((text) => ({ ...text, work: workOf(documents[text.document]) })) };
}

function labelTest(
  set: TrainingSet,
  documents: TokenisedDocument[],
  first: number,
): Pick<Dataset, 'test' | 'authors'> {
  const authorIds = new Map(set.authors.map((author, id) => [author, id]));
  const workIds = new Map<string, number>();
  const test = documents.slice(first).flatMap(({ author: name, work, tokens }, i) => {
    if (!tokens.some((token) => set.lexicon.isWord(token))) return [];
    const author = idOf(authorIds, name!);
    return { author, work: idOf(workIds, `${author} ${work}`), document: first + i, tokens };
  });
  return { test, authors: [...authorIds.keys()] };
}

/** Numbers keys in the order in which they come. */
export function idOf<Key>(ids: Map<Key, number>, key: Key): number {
  return ids.get(key) ?? ids.set(key, ids.size).size - 1;
}

import { group } from 'd3-array';
import { authorsOf, readCorpus, type Document, type Problem } from '../../index.ts';
import { toJsonLines } from '../../io/export-corpus.ts';
import { TEST_CORPUS } from '../../io/files/saved-evaluation.ts';
import { nameOfDrop } from '../../io/readers/paths.ts';
import type { LabelRule } from '../../options/reading.ts';
import { checked } from '../../project/database.ts';
import { deleteResult, listResults, loadResult, saveResult } from '../../project/results.ts';
import type { DroppedSet } from '../../project/views/dropped-files.ts';

/** What the page shows of a project's test corpus, whose documents are kept among its results. */
export interface TestCorpusSummary {
  id: string;
  documents: number;
  authors: string[];
  /** Of the file or folder that each drop began with. */
  names?: string[];
}

export interface TestFiles {
  /** The files' revision, so that two tabs that read them save one corpus. */
  id: string;
  projectId: string;
  /** The corpus's, whose spelling is kept. */
  authors: string[];
  /** The files of one `drop` are labelled together, as on Corpus, and by their `rule` if one was chosen. */
  files: (DroppedSet['files'][number] & { drop?: string; rule?: LabelRule })[];
}

export interface TestReading {
  /** Null if no document has an author. */
  summary: TestCorpusSummary | null;
  problems: Problem[];
  /** Of the last drop: another rule that fits its labels, and whether it was left out for want of any. */
  alternative?: LabelRule;
  lacksAuthors: boolean;
}

const KIND = 'test-corpus';

/** Saves the documents as a new test corpus, so that each run keeps the texts that it scored. */
export async function readTestCorpus({
  id,
  projectId,
  authors: known,
  files,
}: TestFiles): Promise<TestReading> {
  const reading: TestReading = { summary: null, problems: [], lacksAuthors: false };
  const keyOf = ({ name, author, text }: Document): string => JSON.stringify([name, author, text]);
  const names = new Set<string>();
  let documents: Document[] = [];
  for (const drop of group(files, (file) => file.drop).values()) {
    const authors = [...new Set([...known, ...authorsOf(documents)])];
    const read = await readCorpus(drop, { labels: drop[0].rule, authors });
    reading.problems = reading.problems.concat(read.problems);
    reading.alternative = read.alternative;
    reading.lacksAuthors = read.documents.every(({ author }) => author === null);
    if (reading.lacksAuthors) continue;
    const present = new Set(documents.map(keyOf));
    documents = documents.concat(read.documents.filter((document) => !present.has(keyOf(document))));
    names.add(nameOfDrop(drop.map(({ path }) => path)));
  }
  if (documents.length === 0) return reading;
  await saveResult(projectId, { id, kind: KIND, name: [...names].join(', ') }, documents);
  const summary = {
    id,
    documents: documents.length,
    authors: authorsOf(documents).sort(),
    names: [...names],
  };
  return { ...reading, summary };
}

/** Stands in for the files of a test corpus that came without them, as in a project's file. */
export async function testCorpusFile(projectId: string, id: string): Promise<Blob> {
  return toJsonLines((await loadTestCorpus(projectId, id)) ?? []);
}

export async function loadTestCorpus(projectId: string, id: string): Promise<Document[] | undefined> {
  const stored = await loadResult(projectId, id);
  return stored === undefined ? undefined : checked(TEST_CORPUS, stored);
}

/** Deletes the test corpora that no saved run scored, except those of `kept`. */
export async function dropUnused(projectId: string, kept: (string | undefined)[] = []): Promise<void> {
  const used = new Set(kept);
  for (const { id } of await listResults(projectId, 'evaluation'))
    used.add((await loadResult<{ source?: { testId?: string } }>(projectId, id))?.source?.testId);
  for (const { id } of await listResults(projectId, KIND))
    if (!used.has(id)) await deleteResult(projectId, id);
}

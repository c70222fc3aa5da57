import { authorsOf, readCorpus, type Document, type Problem } from '../../index.ts';
import { TEST_CORPUS } from '../../io/files/saved-evaluation.ts';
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

export interface TestDrop {
  projectId: string;
  /** The corpus's, whose spelling is kept. */
  authors: string[];
  /** What the files are added to. */
  earlier?: TestCorpusSummary;
  /** The test corpus of a run that is under way. */
  inUse?: string;
  files: DroppedSet['files'];
  labels?: LabelRule;
}

const KIND = 'test-corpus';

/**
 * Saves the earlier documents and the new ones as a new test corpus, so that each run keeps the texts that it
 * scored. `summary` is null if no new document has an author; `alternative` is another rule that fits the labels.
 */
export async function addTestCorpus({
  projectId,
  authors: known,
  earlier,
  inUse,
  files,
  labels,
}: TestDrop): Promise<{
  summary: TestCorpusSummary | null;
  problems: Problem[];
  alternative?: LabelRule;
}> {
  const spellings = [...new Set([...known, ...(earlier?.authors ?? [])])];
  const { documents: added, problems, alternative } = await readCorpus(files, { labels, authors: spellings });
  if (added.every(({ author }) => author === null)) return { summary: null, problems, alternative };

  const before = (earlier && (await loadTestCorpus(projectId, earlier.id))) ?? [];
  const keyOf = ({ name, author, text }: Document): string => JSON.stringify([name, author, text]);
  const present = new Set(before.map(keyOf));
  const documents = [...before, ...added.filter((document) => !present.has(keyOf(document)))];
  const names = [...new Set([...(earlier?.names ?? []), files[0].path.split('/').find(Boolean)!])];
  const { id } = await saveResult(projectId, { kind: KIND, name: names.join(', ') }, documents);
  await dropUnused(projectId, [id, earlier?.id, inUse]);
  const authors = authorsOf(documents).sort();
  return { summary: { id, documents: documents.length, authors, names }, problems, alternative };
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

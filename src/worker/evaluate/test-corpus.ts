import type { Document } from '../../engine/corpus/document.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import type { Problem } from '../../io/readers/source.ts';
import { deleteResult, listResults, loadResult, saveResult } from '../../project/results.ts';
import { toInputFiles } from '../../io/input-files.ts';

/** What the page shows of a project's test corpus, whose documents are kept among its results. */
export interface TestCorpusSummary {
  /** Null if no document could be used, in which case the earlier test corpus stays. */
  id: string | null;
  documents: number;
  authors: string[];
  problems: Problem[];
  /** Another rule for the labels that fits the files as well. */
  alternative?: LabelRule;
}

const KIND = 'test-corpus';

/** Reads files as the project's test corpus, in place of any earlier one. */
export async function addTestCorpus(
  { id: projectId, authors: known }: { id: string; authors: string[] },
  files: { path: string; file: File }[],
  rule?: LabelRule,
): Promise<TestCorpusSummary> {
  const [{ readSources }, { labelSources }] = await Promise.all([
    import('../../io/readers/read-sources.ts'),
    import('../../io/readers/label-sources.ts'),
  ]);
  const sources = await readSources(toInputFiles(files));
  const { documents, problems, alternative } = labelSources(sources, { rule, authors: known });
  const authors = [...new Set(documents.flatMap(({ author }) => author ?? []))].sort();
  const summary = { documents: documents.length, authors, problems, alternative };
  if (authors.length === 0) return { ...summary, id: null };

  const earlier = await listResults(projectId, KIND);
  const { id } = await saveResult(projectId, { kind: KIND, name: files[0].path }, documents);
  for (const replaced of earlier) await deleteResult(projectId, replaced.id);
  return { ...summary, id };
}

export function loadTestCorpus(projectId: string, id: string): Promise<Document[] | undefined> {
  return loadResult(projectId, id);
}

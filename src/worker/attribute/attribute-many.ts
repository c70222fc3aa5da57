import type { Document } from '../../engine/corpus/document.ts';
import type { Attribution } from '../../engine/attribution/model.ts';
import type { Problem } from '../../io/readers/source.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { throttle } from '../expose.ts';
import { toInputFiles } from '../../io/input-files.ts';
import { openModel, type ModelAddress } from './open-model.ts';
import { openingOf } from '../opening.ts';

/** `ranking` holds the leader and the runner-up alone. */
export interface AnsweredText extends Omit<Attribution, 'record'> {
  index: number;
  name: string;
  opening: string;
  /** The author that a table gave, if it did. */
  label: string | null;
}

type Files = readonly { path: string; file: File }[];

/** Kept here and not sent with the rows: a large table would hold up the page. */
let documents: Document[] = [];

/** An answer for each dropped file or table row, and then for each of the project's texts without an author. */
export async function attributeMany(
  address: ModelAddress,
  files: Files,
  onProgress: (share: number) => void,
): Promise<{ rows: AnsweredText[]; dropped: number; problems: Problem[] }> {
  const progress = throttle(onProgress);
  const attributor = await openModel(address);
  const dropped = await readTexts(files, attributor.model.authors);
  const unknown = await loadDocuments(address.projectId, ({ author }) => author === null);
  documents = [...dropped.documents, ...unknown.documents];
  const rows = documents.map(({ name, author, text }, index) => {
    progress(index / documents.length);
    const { verdict, words, ranking } = attributor.attribute(text);
    return {
      index,
      name,
      label: author,
      opening: openingOf(text),
      verdict,
      words,
      ranking: ranking.slice(0, 2),
    };
  });
  return { rows, dropped: dropped.documents.length, problems: dropped.problems };
}

export function textOfRow(index: number): string {
  return documents[index].text;
}

async function readTexts(
  files: Files,
  authors: string[],
): Promise<{ documents: Document[]; problems: Problem[] }> {
  if (files.length === 0) return { documents: [], problems: [] };
  const { readSources } = await import('../../io/readers/read-sources.ts');
  const { labelSources } = await import('../../io/readers/label-sources.ts');
  const sources = await readSources(toInputFiles(files));
  return labelSources(sources, { rule: 'none', authors });
}

import type { Document } from '../../engine/corpus/document.ts';
import type { Attribution } from '../../engine/attribution/model.ts';
import { ENCODINGS } from '../../io/readers/encodings.ts';
import type { Problem } from '../../io/readers/source.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { throttle } from '../expose.ts';
import { readCorpus } from '../../index.ts';
import { openModel, type ModelAddress } from './open-model.ts';
import { openingOf } from '../opening.ts';

/** `ranking` holds the leader and the runner-up alone. */
export interface AnsweredText extends Pick<Attribution, 'verdict' | 'words' | 'ranking'> {
  index: number;
  name: string;
  /** Its path, if it was dropped. */
  file?: string;
  opening: string;
  /** The author that a table gave, if it did. */
  label: string | null;
}

export interface ManyAnswers {
  rows: AnsweredText[];
  problems: Problem[];
  /** The files whose encoding is in doubt or was chosen, and the encodings to choose from. */
  doubtful: { path: string; encoding: string }[];
  encodings: string[];
}

export interface ManyQuestion {
  model: ModelAddress;
  files: { path: string; file: File }[];
  /** By path. */
  encodings: Map<string, string>;
}

/** Kept here and not sent with the rows: a large table would hold up the page. */
let documents: Document[] = [];

/** An answer for each dropped file or table row, and then for each of the project's texts without an author. */
export async function attributeMany(
  question: ManyQuestion,
  onProgress: (share: number) => void,
): Promise<ManyAnswers> {
  const progress = throttle(onProgress);
  const attributor = await openModel(question.model);
  const {
    sources,
    problems,
    documents: dropped,
  } = await readCorpus(question.files, {
    labels: 'none',
    authors: attributor.model.authors,
    encodings: question.encodings,
  });
  const unknown = await loadDocuments(question.model.projectId, ({ author }) => author === null);
  documents = [...dropped, ...unknown.documents];
  const rows = documents.map(({ name, author, text }, index) => {
    progress(index / documents.length);
    const { verdict, words, ranking } = attributor.attribute(text);
    return {
      index,
      name,
      file: sources[dropped[index]?.source]?.path,
      label: author,
      opening: openingOf(text),
      verdict,
      words,
      ranking: ranking.slice(0, 2),
    };
  });
  const troubled = new Set([...problems.map(({ file }) => file), ...question.encodings.keys()]);
  const doubtful = sources.flatMap(({ path, encoding }) =>
    encoding && troubled.has(path) ? [{ path, encoding }] : [],
  );
  const encodings = [...new Set([...ENCODINGS, ...doubtful.map(({ encoding }) => encoding)])];
  return { rows, problems, doubtful, encodings };
}

export function textOfRow(index: number): string {
  return documents[index].text;
}

import {
  attributeEach,
  createRun,
  fieldsOf,
  poolDocuments,
  readCorpus,
  valueOf,
  type Document,
  type ManyTextsOptions,
  type NamedAttribution,
  type Notice,
} from '../../index.ts';
import { toJsonLines } from '../../io/export-corpus.ts';
import type { Problem } from '../../io/readers/source.ts';
import { labelsForPool } from '../../options/attribution.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { loadModel } from '../../project/models.ts';
import type { DroppedSet } from '../../project/views/dropped-files.ts';
import { throttle } from '../expose.ts';
import { openingOf } from '../opening.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';
import type { ModelAddress } from './open-model.ts';

/** `ranking` holds the leader and the runner-up alone. */
export interface AnsweredText extends NamedAttribution {
  index: number;
  /** Its path, if it was dropped. */
  file?: string;
  opening: string;
}

export interface ManyAnswers {
  rows: AnsweredText[];
  candidates: number;
  /** Those that the texts can be pooled by. */
  fields: string[];
  notes: Notice[];
  problems: Problem[];
}

export interface ManyQuestion {
  model: ModelAddress;
  files: DroppedSet['files'];
  options: Pick<ManyTextsOptions, 'closedSet' | 'outsiderPrior' | 'pool'>;
}

/** Kept here and not sent with the rows: a large table would hold up the page. */
let documents: Document[] = [];
/** The same, or their pools. */
let answered: readonly Document[] = [];

/** An answer for each dropped file or table row, and then for each of the project's texts without an author. */
export async function attributeMany(
  question: ManyQuestion,
  onProgress: (share: number) => void,
): Promise<ManyAnswers> {
  const { projectId, method } = question.model;
  const { pool: field, ...prior } = question.options;
  const { model } = await loadModel(projectId, method);
  const {
    sources,
    problems,
    documents: dropped,
  } = await readCorpus(question.files, {
    labels: labelsForPool(field),
    authors: model.authors,
  });
  const unknown = await loadDocuments(projectId, ({ author }) => author === null);
  documents = [...dropped, ...unknown.documents];

  const [rows, notes]: [AnsweredText[], Notice[]] = [[], []];
  const pool = createBrowserPool();
  const run = createRun({ pool, progress: throttle(onProgress), notify: (note) => notes.push(note) });
  answered = poolDocuments(documents, field, run);
  try {
    for await (const answer of attributeEach(model, answered, { ...prior, top: 2, otherHands: true }, run)) {
      const index = rows.length;
      const file = field ? undefined : sources[dropped[index]?.source]?.path;
      rows.push({ ...answer, index, file, opening: openingOf(answered[index].text) });
    }
  } finally {
    pool.close();
  }

  const fields = poolingFields(question.files);
  return { rows, candidates: model.authors.length, fields, notes, problems };
}

export function textOfRow(index: number): string {
  return answered[index].text;
}

/** What the command under the table reads. */
export function textsFile(): Blob {
  return toJsonLines(documents);
}

/** The fields in which two texts share a value. Folders give authors only once the texts are pooled by them. */
function poolingFields(files: ManyQuestion['files']): string[] {
  const hasFolders = new Set(files.map(({ path }) => path.replace(/[^/]*$/, ''))).size > 1;
  const isShared = (field: string): boolean => {
    const values = documents.flatMap((document) => valueOf(document, field) ?? []);
    return new Set(values).size < values.length;
  };
  return [...fieldsOf(documents).filter(isShared), ...(hasFolders ? ['author'] : [])];
}

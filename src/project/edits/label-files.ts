import { authorsOf } from '../../engine/corpus/document.ts';
import { groupBy } from '../../engine/numeric/arrays.ts';
import type { DocumentEntry, FileEntry } from '../../io/files/catalogue.ts';
import type { LabelRule, RuleChoice } from '../../io/readers/label-paths.ts';
import { labelSources, type LabelledCorpus } from '../../io/readers/label-sources.ts';
import type { Source } from '../../io/readers/source.ts';
import { type Draft } from './draft.ts';
import { withEdits } from './labels.ts';
import { placeOfText, placesOfLayers } from './stored-source.ts';

export interface Labelling {
  /** All the files of one drop, and what was read from each. */
  files: FileEntry[];
  sources: Source[];
  /** The first that fits, if absent. */
  rule?: LabelRule;
  /** The files whose documents are made anew. The others only inform them. */
  isAffected(file: FileEntry): boolean;
  /** Whether a document that was there before keeps all the labels it had, and not only the user's edits. */
  keepsLabels?(file: FileEntry): boolean;
}

/** Brings the draft's documents in line with the files, and gives the rule that labelled them. */
export async function labelFiles(draft: Draft, labelling: Labelling, run = draft.run): Promise<RuleChoice> {
  const { files, rule, isAffected, keepsLabels } = labelling;
  const affected = new Set(files.filter(isAffected).map(({ id }) => id));
  const untouched = draft.documents.filter(({ file }) => !affected.has(file));
  // The warnings from reading are stored apart.
  const sources = labelling.sources.map((source): Source => ({ ...source, warnings: [] }));
  const tables = new Map(
    files.map(({ content }, i) => [sources[i], content.kind === 'table' ? content : null]),
  );
  const corpus = labelSources(sources, {
    rule,
    authors: authorsOf(untouched),
    columns: (table) => tables.get(table)?.columns,
  });

  const removedRows = sources.map((source) => new Set(tables.get(source)?.removedRows));
  const made = corpus.documents.filter(
    ({ source, row, text }) =>
      affected.has(files[source].id) &&
      (row === undefined || (!removedRows[source].has(row) && /\S/.test(text))),
  );
  const places = made.map(({ source, row }) =>
    placeOfText(files[source], row, corpus.columns.get(source)?.text),
  );
  await draft.tokens.read(
    places,
    made.map(({ text }) => text),
    run,
  );
  const earlier = new Map(draft.documents.map((entry) => [`${entry.file} ${entry.row}`, entry]));
  const dormant = dormantRows(draft.documents, files);
  const entries = made.map(({ source, row, ...labels }, i): DocumentEntry => {
    const file = files[source];
    const before = earlier.get(`${file.id} ${row}`);
    const { name, author, work, otherWriter, fields } = before && keepsLabels?.(file) ? before : labels;
    const woken = dormant.get(file.id)?.get(row!);
    dormant.get(file.id)?.delete(row!);
    const { id, leftOut, edits } = before ?? woken ?? { id: draft.nextId++, leftOut: false };
    const words = draft.tokens.lexicon.countWords(draft.tokens.get(places[i])!.tokens);
    const columns = corpus.columns.get(source);
    const layers = placesOfLayers(file, row, columns);
    const place = { file: file.id, row, ...places[i], ...(layers && { layers }) };
    return withEdits({ id, name, author, work, otherWriter, fields, words, leftOut, ...place }, edits);
  });

  // Ids rise in the order of adding, and a stable sort keeps a table's rows in theirs.
  draft.files = draft.files
    .filter(({ id }) => !affected.has(id))
    .concat(withOutcomes(draft, files, corpus, dormant).filter(({ id }) => affected.has(id)))
    .sort((a, b) => a.id - b.id);
  draft.documents = untouched.concat(entries).sort((a, b) => a.file - b.file);
  return { rule: corpus.rule, alternative: corpus.alternative };
}

type Dormant = Pick<DocumentEntry, 'id' | 'leftOut' | 'edits'> & { row: number };

/** By table and row: all that the user has set by hand. What no new document takes up stays with the table. */
function dormantRows(documents: DocumentEntry[], files: FileEntry[]): Map<number, Map<number, Dormant>> {
  const tables = new Map<number, Map<number, Dormant>>();
  for (const { id, content } of files)
    if (content.kind === 'table') tables.set(id, new Map(content.dormant?.map((kept) => [kept.row, kept])));
  for (const { file, row, id, leftOut, edits } of documents)
    if (row !== undefined && (leftOut || edits)) tables.get(file)?.set(row, { row, id, leftOut, edits });
  return tables;
}

/** The files with what labelling made of each. */
export function withOutcomes(
  { toRemark }: Pick<Draft, 'toRemark'>,
  files: FileEntry[],
  corpus: LabelledCorpus,
  dormant = new Map<number, Map<number, Dormant>>(),
): FileEntry[] {
  const problems = groupBy(corpus.problems, ({ file }) => file);
  return files.map(({ content, ...file }, i) => {
    const [own = [], reason] = [problems.get(file.path), corpus.setAside.get(i)];
    return {
      ...file,
      content:
        content.kind === 'table'
          ? {
              ...content,
              columns: corpus.columns.get(i),
              dormant: [...(dormant.get(file.id)?.values() ?? [])],
            }
          : content,
      problems: content.kind === 'refused' ? [] : own.map(({ notice }) => toRemark(notice)),
      setAside: reason && toRemark(reason),
      seen: false,
    };
  });
}

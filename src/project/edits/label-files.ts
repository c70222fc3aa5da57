import { groupBy } from '../../engine/numeric/arrays.ts';
import type { Run } from '../../engine/numeric/run.ts';
import { Lexicon } from '../../engine/text/lexicon.ts';
import type { LabelRule, RuleChoice } from '../../io/readers/label-paths.ts';
import { labelSources } from '../../io/readers/label-sources.ts';
import type { Source } from '../../io/readers/source.ts';
import type { Columns } from '../../io/readers/tables/columns.ts';
import type { DocumentEntry, FileEntry } from '../catalogue.ts';
import { prepare } from '../../engine/corpus/prepare.ts';
import { authorsOf, type Draft } from './draft.ts';
import { withEdits } from './labels.ts';
import { placeOfText } from './stored-source.ts';

export interface Labelling {
  /** The files of one drop, and what was read from each. */
  files: FileEntry[];
  sources: Source[];
  /** The first that fits, if absent. */
  rule?: LabelRule;
  /** The files whose documents are made anew. The others only inform the rule. */
  isAffected(file: FileEntry): boolean;
  /** Whether a document that was there before keeps the labels it had. */
  keepsLabels?(file: FileEntry): boolean;
}

/** Brings the draft's documents in line with the files, and gives the rule that labelled them. */
export async function labelFiles(draft: Draft, labelling: Labelling, run: Run): Promise<RuleChoice> {
  const { files, sources, rule, isAffected, keepsLabels } = labelling;
  const affected = new Set(files.filter(isAffected).map(({ id }) => id));
  const untouched = draft.documents.filter(({ file }) => !affected.has(file));
  // The warnings from reading are stored apart.
  const unwarned = sources.map((source) => ({ ...source, warnings: [] }));
  const chosenColumns = new Map<Source, Columns | undefined>(
    files.map(({ content }, i) => [unwarned[i], content.kind === 'table' ? content.columns : undefined]),
  );
  const corpus = labelSources(unwarned, {
    rule,
    authors: authorsOf(untouched),
    columns: (table) => chosenColumns.get(table),
  });

  const removedRows = files.map(
    ({ content }) => new Set(content.kind === 'table' ? content.removedRows : []),
  );
  const made = corpus.documents.filter(
    ({ source, row = 0 }) => affected.has(files[source].id) && !removedRows[source].has(row),
  );
  const lexicon = new Lexicon();
  const tokenised = (await prepare(made, run, lexicon)).documents;
  const earlier = new Map(draft.documents.map((entry) => [`${entry.file} ${entry.row}`, entry]));
  const entries = made.map(({ source, row, ...labels }, i): DocumentEntry => {
    const file = files[source];
    const before = earlier.get(`${file.id} ${row}`);
    const { name, author, work, otherWriter, fields } = before && keepsLabels?.(file) ? before : labels;
    const { id, leftOut } = before ?? { id: draft.nextId++, leftOut: false };
    const words = lexicon.countWords(tokenised[i].tokens);
    const place = { file: file.id, row, ...placeOfText(file, row, corpus.columns.get(source)?.text) };
    return withEdits(
      { id, name, author, work, otherWriter, fields, words, leftOut, ...place },
      before?.edits,
    );
  });

  const problems = groupBy(corpus.problems, ({ file }) => file);
  const labelled = files.map((file, i): FileEntry => {
    const content =
      file.content.kind === 'table' ? { ...file.content, columns: corpus.columns.get(i) } : file.content;
    const own = content.kind === 'refused' ? [] : (problems.get(file.path) ?? []);
    return { ...file, content, problems: own.map(({ notice }) => draft.toRemark(notice)), seen: false };
  });
  // Ids rise in the order of adding, and a stable sort keeps a table's rows in theirs.
  draft.files = draft.files
    .filter(({ id }) => !affected.has(id))
    .concat(labelled.filter(isAffected))
    .sort((a, b) => a.id - b.id);
  draft.documents = untouched.concat(entries).sort((a, b) => a.file - b.file);
  return { rule: corpus.rule, alternative: corpus.alternative };
}

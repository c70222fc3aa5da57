import { AuthorNames } from '../../engine/corpus/author-names.ts';
import { asOtherWriter, type Corpus, type Document } from '../../engine/corpus/document.ts';
import { UserError, notice, type Notice } from '../../notice.ts';
import { withMark } from '../other-writers.ts';
import { chooseRule } from './choose-rule.ts';
import { isPanKey, labelPaths, type LabelRule, type PathLabel, type RuleChoice } from './label-paths.ts';
import { asInOthers, labelOthers, pathsInOthers } from './others-folder.ts';
import { reasonOf } from './read-source.ts';
import { sortSources, type ChooseColumns, type Statement } from './sort-sources.ts';
import type { About, Problem, ReportProblem, Source, SourceTable } from './source.ts';
import { findColumns, holdsOnlyNumbers, type ColumnRoles } from './tables/columns.ts';
import { joinLookup } from './tables/lookups.ts';
import { labelRows, rowsOf, type Row } from './tables/rows.ts';

export interface LabelOptions {
  /** For prose files. The first that fits, if absent. `none` also keeps empty texts, so that each row gets an answer. */
  rule?: LabelRule;
  /** A table's columns, where the user has chosen them. It may throw a UserError to refuse the table. */
  columns?: ChooseColumns;
  /** Authors already known, from a project or a training corpus. Their spelling is kept. */
  authors?: readonly string[];
  /** `other-writers` reads all as the folder `others` is read. In `unsigned` texts, no author is missed. */
  holds?: 'other-writers' | 'unsigned';
}

export interface SourcedDocument extends Document {
  /** Index into the sources. */
  source: number;
  /** Index into the rows, if the source is a table. */
  row?: number;
}

export interface LabelledCorpus extends Corpus, RuleChoice {
  /** In the order of the sources and their rows. */
  documents: SourcedDocument[];
  /** Each file and archive entry, as it was read. */
  sources: readonly Source[];
  /** The columns in use, by index of the source. */
  columns: Map<number, ColumnRoles>;
  /** The files that describe the texts and are none, with why, by index of the source. */
  setAside: Map<number, Notice>;
  problems: Problem[];
}

/** Gives each text its author and work. Cheap, so a change of rule or columns just calls it again. */
export function labelSources(sources: readonly Source[], options: LabelOptions = {}): LabelledCorpus {
  const { statements, setAside, lists, lookups } = sortSources(sources, options.columns);
  const described = new Map<Source, Statement>(statements);
  for (const source of sources)
    if (source.kind === 'table' && source.about && !source.isAttachment)
      described.set(source, { ...source.about, by: 'header' });
  const texts = sources.filter((source) => !setAside.has(source)).map(({ path }) => path);
  const others = options.holds === 'other-writers' ? asInOthers(texts) : pathsInOthers(texts);
  const { choice, labels } = labelProse(described, others, options);
  // Texts to attribute are nobody's, wherever they lie.
  const isOther = ({ path }: Source): boolean => others.has(path) && choice.rule !== 'none';
  const answersAll = choice.rule === 'none' || options.holds === 'unsigned';
  const names = new AuthorNames(options.authors);
  const corpus: LabelledCorpus = {
    ...choice,
    sources,
    documents: [],
    columns: new Map(),
    setAside: new Map(),
    problems: [],
  };
  const told = new Set<Notice>();

  for (const [index, source] of sources.entries()) {
    if ((choice.rule === 'pan' && isPanKey(source.path)) || lookups.some((table) => table === source))
      continue;
    const report: ReportProblem = (notice, refused = false) =>
      void corpus.problems.push({ file: source.path, notice, refused });
    for (const warning of source.warnings) report(warning);
    const reason = setAside.get(source);
    let rows: Row[] = [];
    try {
      if (reason) {
        corpus.setAside.set(index, reason);
        if (lists.has(source)) corpus.columns.set(index, lists.get(source)!);
        if (!told.has(reason)) report(reason, true);
        told.add(reason);
      } else if (source.kind === 'refused') report(source.reason, true);
      else if (source.kind === 'table') {
        // Among other writers, a row without an author is no text to attribute.
        const columns = chooseColumns(source, options.columns, !answersAll && !isOther(source), report);
        corpus.columns.set(index, columns);
        rows = source.about
          ? labelRows(source, columns).map((row) => asPart(row, labels.get(source)!, source.about!))
          : rowsOf(source, columns, answersAll, report);
      } else {
        const { fields } = statements.get(source)!;
        rows = rowOfProse(
          source.text,
          {
            ...labels.get(source)!,
            ...(fields && { fields }),
            ...(source.layers && { layers: source.layers }),
          },
          answersAll ? 'none' : choice.rule,
          report,
        );
      }
    } catch (error) {
      report(reasonOf(error), true);
    }
    for (const row of rows) {
      const author = names.resolve(row.author);
      const document = withMark({ ...row, author, source: index });
      corpus.documents.push(isOther(source) ? asOtherWriter(document) : document);
    }
  }
  const firstOther = sources.find(isOther);
  if (firstOther && others.size < texts.length)
    corpus.problems.push({
      file: firstOther.path,
      notice: notice('Files in the folder “others” are by other writers, who are no candidates: {{count}}.', {
        count: others.size,
      }),
      refused: false,
    });
  for (const table of lookups) {
    const reason = joinLookup(table, corpus.documents);
    corpus.setAside.set(sources.indexOf(table), reason);
    corpus.problems.push({ file: table.path, notice: reason, refused: true });
  }
  return corpus;
}

/** The rule is for the candidates' files, or for the other writers' where there are only those. */
function labelProse(
  described: Map<Source, Statement>,
  others: Map<string, string>,
  { rule, authors }: LabelOptions,
): { choice: RuleChoice; labels: Map<Source, PathLabel> } {
  const own = [...described.keys()].filter(({ path }) => !others.has(path) || rule === 'none');
  const [paths, stated] = [own.map(({ path }) => path), own.map((source) => described.get(source)!)];
  const choice = rule ? { rule } : chooseRule(paths, stated, authors);
  const labels = new Map(labelPaths(paths, choice.rule, stated).map((label, i) => [own[i], label]));
  const apart = [...described.keys()].filter((source) => !labels.has(source));
  if (apart.length === 0) return { choice, labels };

  const isAlone = own.length === 0;
  const found = labelOthers(
    apart.map(({ path }) => others.get(path)!),
    apart.map((source) => described.get(source)!),
    isAlone ? rule : undefined,
    isAlone,
  );
  apart.forEach((source, i) => labels.set(source, found.labels[i]));
  return { choice: isAlone ? found.choice : choice, labels };
}

function rowOfProse(text: string, label: Omit<Row, 'text'>, rule: LabelRule, report: ReportProblem): Row[] {
  if (!/\S/.test(text)) {
    report(notice('The file is empty.'), rule !== 'none');
    if (rule !== 'none') return [];
  }
  if (label.author === '' && rule !== 'none' && rule !== 'pan')
    report(
      rule === 'metadata'
        ? notice('No author is stated for it, so it is a text to attribute.')
        : notice('Its path names no author, so it is a text to attribute.'),
    );
  return [{ ...label, text }];
}

/** A scene or a speaker's part has the author and the work of its play. A treebank's documents name their own works. */
function asPart(row: Row, label: PathLabel, { fields }: About): Row {
  const { act, scene, speaker } = row.fields ?? {};
  const place = [[act, scene].filter(Boolean).join('.'), speaker].filter(Boolean).join(' ');
  return {
    ...row,
    ...label,
    work: row.work || label.work,
    name: place ? `${row.name} (${place})` : row.name,
    fields: { ...fields, ...row.fields },
  };
}

function chooseColumns(
  table: Source & SourceTable,
  choose: ChooseColumns | undefined,
  needsAuthors: boolean,
  report: ReportProblem,
): ColumnRoles {
  const { guessed, ...found } = findColumns(table);
  const chosen = choose?.(table, found);
  if (chosen) return chosen;
  if (holdsOnlyNumbers(table, { ...found, guessed }))
    throw new UserError('It is a table of numbers, such as word frequencies, and holds no texts.');
  if (found.text === found.author) throw new UserError('The table has no texts.');
  const [text, author] = [found.text, found.author].map((column) => table.header[column ?? 0]);
  if (found.author === null && needsAuthors)
    report(
      notice('No author column was found, so the texts in column “{{text}}” are texts to attribute.', {
        text,
      }),
    );
  else if (guessed.length > 0 && needsAuthors)
    report(
      notice('Going by their content, column “{{text}}” holds the texts and “{{author}}” the authors.', {
        text,
        author,
      }),
    );
  else if (table.header.length > 1 && guessed.includes('text'))
    report(notice('Going by its content, column “{{text}}” holds the texts.', { text }));
  return found;
}

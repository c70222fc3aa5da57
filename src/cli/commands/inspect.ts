import type { Command } from 'commander';
import { group, sum } from 'd3-array';
import {
  audit,
  describeTables,
  type CorpusAudit,
  type FindingKind,
  type LabelledCorpus,
  type TableReading,
} from '../../index.ts';
import { piecesOf, type CutReason } from '../../io/readers/messages/marks.ts';
import type { Cutting } from '../../io/readers/source.ts';
import { inEnglish, listNames } from '../../notice.ts';
import { DEFAULT_SEED, LEAVE_OUT } from '../../options/common.ts';
import type { LabelRule } from '../../options/reading.ts';
import { labelled } from '../../report/table.ts';
import { readPaths, reportProblems } from '../files/load-corpus.ts';
import { withCorpusOptions, withTypingOption, type CorpusFlags } from '../flags/corpus.ts';
import { readSettings, withSettings } from '../flags/settings.ts';
import { formatOption, type FormatFlags } from '../flags/format.ts';
import { withRun } from '../run.ts';
import { printJson, printLine, printTable, type Format } from '../terminal.ts';

export interface Inspection {
  rule: LabelRule;
  documents: InspectedDocument[];
  tables: TableReading[];
  /** The chats and mail that hold more than their senders' own words. With `--cuts`, each piece of that. */
  cuts: (Omit<Cutting, 'column'> & {
    file: string;
    pieces?: { row: number; reason: CutReason; text: string }[];
  })[];
  /** What could not be read, and what is left out of training. */
  problems: { file: string; message: string }[];
  findings: { kind: FindingKind; message: string; documents: string[]; excluded: boolean }[];
}

type InspectedDocument = CorpusAudit['documents'][number] & { encoding: string | null };

const LISTED_DOCUMENTS = 200;
const LISTED_LINES = 10;

export default function register(program: Command): void {
  const command = program
    .command('inspect')
    .description('show how texts are read and labelled, and what deserves attention')
    .argument('<corpus...>', 'files, folders and archives')
    .addOption(formatOption())
    .option('--cuts', 'list each quotation, signature and notice that is cut from a message')
    .option('--json', 'print one JSON value');
  withTypingOption(withCorpusOptions(withSettings(command, LEAVE_OUT))).action(inspect);
}

async function inspect(
  paths: string[],
  flags: CorpusFlags & FormatFlags & { json?: boolean; cuts?: boolean },
): Promise<void> {
  const options = readSettings<{ leaveOut: string }>(flags, LEAVE_OUT);
  const corpus = await readPaths(paths, flags);
  const audited = await withRun('Auditing', DEFAULT_SEED, (run) =>
    audit({ ...corpus, asTyped: flags.asTyped }, options, run),
  );
  if (flags.json) printJson(toInspection(corpus, audited, flags.cuts));
  if (corpus.documents.length === 0) reportProblems(corpus, paths);
  if (flags.json) return;
  const inspection = toInspection(corpus, audited, flags.cuts);
  // A file holds one table.
  if (flags.format && flags.format !== 'text') printDocuments(inspection.documents, flags.format);
  else printInspection(inspection);
}

function toInspection(
  corpus: LabelledCorpus,
  { documents, findings }: CorpusAudit,
  listsCuts = false,
): Inspection {
  const sourceOf = (document: number): LabelledCorpus['sources'][number] =>
    corpus.sources[corpus.documents[document].source];
  return {
    rule: corpus.rule,
    documents: documents.map((document, i) => ({ ...document, encoding: sourceOf(i).encoding ?? null })),
    tables: describeTables(corpus),
    cuts: corpus.sources.flatMap((source) => {
      if (source.kind !== 'table' || !source.cutting) return [];
      const { words, cutWords, isUndone } = source.cutting;
      return {
        file: source.path,
        words,
        cutWords,
        isUndone,
        pieces: listsCuts ? cutsIn(source.marked!) : undefined,
      };
    }),
    problems: [
      ...corpus.problems.map(({ file, notice }) => ({ file, message: inEnglish(notice) })),
      ...findings
        .filter(({ excluded }) => excluded)
        .map(({ documents, notice }) => ({ file: sourceOf(documents[0]).path, message: inEnglish(notice) })),
    ],
    findings: findings.map(({ kind, notice, documents: concerned, excluded }) => ({
      kind,
      message: inEnglish(notice),
      documents: concerned.map((document) => documents[document].name),
      excluded,
    })),
  };
}

function cutsIn(marked: string[]): Inspection['cuts'][number]['pieces'] {
  return marked.flatMap((message, i) =>
    piecesOf(message).flatMap(({ cut, text }) =>
      cut && text.trim() ? { row: i + 1, reason: cut, text: text.trim() } : [],
    ),
  );
}

function authorOf({ author, otherWriter }: InspectedDocument): string {
  if (author === null) return '(to attribute)';
  return otherWriter ? `${author} (other writer)` : author;
}

function printDocuments(documents: InspectedDocument[], format?: Format): void {
  printTable(
    {
      columns: labelled('Author', 'Work', 'Words', 'Script', 'Encoding', 'First tokens'),
      rows: documents.map((text) => [
        authorOf(text),
        text.work,
        text.words,
        text.script ?? '',
        text.encoding ?? '',
        text.opening.join(' ').slice(0, 60),
      ]),
    },
    format,
  );
}

function printInspection({ documents, tables, cuts, problems, findings }: Inspection): void {
  if (documents.length <= LISTED_DOCUMENTS) {
    printDocuments(documents);
    printLine();
  }
  printTable({
    columns: labelled('Author', 'Works', 'Texts', 'Words'),
    rows: [...group(documents, authorOf)].map(([author, own]) => [
      author,
      new Set(own.map(({ work }) => work)).size,
      own.length,
      sum(own.map(({ words }) => words)),
    ]),
  });

  printSection('Tables', firstOf(tables.map(describeTable)));
  printSection('Fields', describeFields(documents));
  printSection(
    'Cuts',
    cuts.flatMap(({ file, pieces = [] }) =>
      pieces.map(({ row, reason, text }) => `${file}:${row}: ${reason}: ${text.replace(/\s+/g, ' ')}`),
    ),
  );
  const audited = new Set(findings.map(({ message }) => message));
  printSection(
    'Files',
    problems.filter(({ message }) => !audited.has(message)).map(({ file, message }) => `${file}: ${message}`),
  );
  for (const [excluded, alike] of group(findings, (finding) => finding.excluded))
    printSection(
      excluded ? 'Left out of training' : 'Worth a look',
      [...group(alike, ({ kind }) => kind).values()].flatMap((ofKind) =>
        firstOf(ofKind.map(({ message }) => message)),
      ),
    );
}

function describeTable({ file, headerRow, delimiter, fields, ...table }: TableReading): string {
  const quote = (heading: string | null): string => (heading === null ? 'none' : `“${heading}”`);
  const parts = [
    `${table.listsFiles ? 'files' : 'texts'} ${quote(table.text)}`,
    `authors ${quote(table.author)}`,
    `works ${quote(table.work)}`,
    fields.length > 0 && `fields ${fields.map(quote).join(' ')}`,
    headerRow !== undefined && (headerRow > 0 ? `header in row ${headerRow}` : 'no header'),
    delimiter && `delimiter ${JSON.stringify(delimiter)}`,
  ];
  return `${file}: ${parts.filter(Boolean).join(', ')}`;
}

function describeFields(documents: InspectedDocument[]): string[] {
  const pairs = documents.flatMap(({ fields = {} }) => Object.entries(fields));
  return Array.from(
    group(pairs, ([field]) => field),
    ([field, own]) => `${field}: ${listNames(own.map(([, value]) => value.slice(0, 30)))}`,
  );
}

function firstOf(lines: string[]): string[] {
  const more = lines.length - LISTED_LINES;
  return more > 0
    ? [...lines.slice(0, LISTED_LINES), `… and ${more} more like these; --json lists them all.`]
    : lines;
}

function printSection(title: string, lines: string[]): void {
  if (lines.length === 0) return;
  printLine();
  printLine(`${title}:`);
  for (const line of lines) printLine(`  ${line}`);
}

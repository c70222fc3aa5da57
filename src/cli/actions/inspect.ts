import { auditPrepared } from '../../engine/corpus/audit.ts';
import type { Finding, FindingKind } from '../../engine/corpus/finding.ts';
import { prepare } from '../../engine/corpus/prepare.ts';
import { groupBy, sum } from '../../engine/numeric/arrays.ts';
import { formOf } from '../../engine/text/tokens.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import { inEnglish } from '../../notice.ts';
import { DEFAULT_SEED } from '../../options/common.ts';
import { labelCorpus, loadSources } from '../files/load-corpus.ts';
import type { CorpusFlags } from '../flags/corpus.ts';
import { withRun } from '../run.ts';
import { printLine, printTable } from '../terminal.ts';

export interface Inspection {
  rule: LabelRule;
  documents: InspectedDocument[];
  /** What could not be read, and what is left out of training. */
  problems: { file: string; message: string }[];
  findings: { kind: FindingKind; message: string; documents: string[]; excluded: boolean }[];
}

interface InspectedDocument {
  name: string;
  author: string | null;
  work: string;
  words: number;
  script: string | null;
  encoding: string | null;
  /** The first tokens. */
  opening: string[];
}

const OPENING_TOKENS = 8;
const LISTED_DOCUMENTS = 200;
const LISTED_FINDINGS = 10;

export async function inspect(paths: string[], flags: CorpusFlags): Promise<Inspection> {
  const sources = await loadSources(paths, flags);
  const { rule, documents, problems } = labelCorpus(sources, flags);
  const prepared = await withRun('Auditing', DEFAULT_SEED, (run) => prepare(documents, run));
  const { lexicon, documents: tokenised } = prepared;
  const { findings, words, scripts } = auditPrepared(prepared);
  const fileOf = (finding: Finding): string => sources[documents[finding.documents[0]].source].path;
  return {
    rule,
    documents: documents.map(({ name, author, work, source }, i) => ({
      name,
      author,
      work,
      words: words[i],
      script: scripts[i],
      encoding: sources[source].encoding ?? null,
      opening: Array.from(tokenised[i].tokens.subarray(0, OPENING_TOKENS), (token) =>
        lexicon.forms.name(formOf(token)),
      ),
    })),
    problems: [
      ...problems.map(({ file, notice }) => ({ file, message: inEnglish(notice) })),
      ...findings
        .filter(({ excluded }) => excluded)
        .map((finding) => ({ file: fileOf(finding), message: inEnglish(finding.notice) })),
    ],
    findings: findings.map(({ kind, notice, documents: concerned, excluded }) => ({
      kind,
      message: inEnglish(notice),
      documents: concerned.map((document) => documents[document].name),
      excluded,
    })),
  };
}

export function printInspection({ documents, problems, findings }: Inspection): void {
  const authorOf = ({ author }: InspectedDocument): string => author ?? '(to attribute)';
  if (documents.length > 0 && documents.length <= LISTED_DOCUMENTS) {
    printTable(
      ['Author', 'Work', 'Words', 'Script', 'Encoding', 'First tokens'],
      documents.map((text) => [
        authorOf(text),
        text.work,
        text.words,
        text.script ?? '',
        text.encoding ?? '',
        text.opening.join(' ').slice(0, 60),
      ]),
    );
    printLine();
  }
  if (documents.length > 0)
    printTable(
      ['Author', 'Works', 'Texts', 'Words'],
      [...groupBy(documents, authorOf)].map(([author, own]) => [
        author,
        new Set(own.map(({ work }) => work)).size,
        own.length,
        sum(own.map(({ words }) => words)),
      ]),
    );

  const audited = new Set(findings.map(({ message }) => message));
  printSection(
    'Files',
    problems.filter(({ message }) => !audited.has(message)).map(({ file, message }) => `${file}: ${message}`),
  );
  for (const [excluded, alike] of groupBy(findings, (finding) => finding.excluded))
    printSection(
      excluded ? 'Left out of training' : 'Worth a look',
      [...groupBy(alike, ({ kind }) => kind).values()].flatMap(firstMessages),
    );
}

function firstMessages(findings: Inspection['findings']): string[] {
  const more = findings.length - LISTED_FINDINGS;
  const messages = findings.slice(0, LISTED_FINDINGS).map(({ message }) => message);
  return more > 0 ? [...messages, `… and ${more} more like these; --json lists them all.`] : messages;
}

function printSection(title: string, lines: string[]): void {
  if (lines.length === 0) return;
  printLine();
  printLine(`${title}:`);
  for (const line of lines) printLine(`  ${line}`);
}

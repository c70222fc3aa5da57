import { auditPrepared, type Audit } from '../../engine/corpus/audit.ts';
import type { TokenisedDocument } from '../../engine/corpus/document.ts';
import type { Finding, FindingKind } from '../../engine/corpus/finding.ts';
import { PreparedCorpus } from '../../engine/corpus/prepare.ts';
import { groupBy } from '../../engine/numeric/arrays.ts';
import { Lexicon } from '../../engine/text/lexicon.ts';
import { nameOfRegister, registerOf, type RegisterName } from '../../engine/text/register.ts';
import type { Tokens } from '../../engine/text/tokens.ts';
import type { Place } from '../../io/files/catalogue.ts';
import type { DocumentEntry } from '../catalogue.ts';
import { loadBlocks, loadCatalogue } from '../corpus.ts';
import type { Change } from '../edits/change.ts';
import { sampleTokens, shorten, type TokenSample } from './previews.ts';

const LISTED_FINDINGS = 200;
const LISTED_CUTS = 20;

/** A finding with the ids of its documents. Its remedy is null if only more texts would help. */
export interface PlacedFinding extends Pick<Finding, 'notice' | 'documents'> {
  remedy: Change | null;
}

export interface FindingGroup extends Pick<Finding, 'kind' | 'excluded'> {
  count: number;
  /** The first of them. */
  findings: PlacedFinding[];
  /** Of all of them. */
  documents: number[];
  remedy: Change | null;
}

export interface AuditReport {
  groups: FindingGroup[];
  /** Documents that training passes over. */
  excluded: number[];
  sample: TokenSample | null;
  /** By the id of each Bengali document that has enough evidence. */
  registers: Map<number, { name: RegisterName; share: number }>;
}

interface Audited {
  revision: string;
  entries: DocumentEntry[];
  documents: TokenisedDocument[];
  audit: Audit;
}

/** Keeps the tokens of one project, so that a change of labels reads no text, and a new file only its own. */
export class Auditor {
  private readonly lexicon = new Lexicon();
  private readonly tokens = new Map<string, Tokens>();
  private last?: Audited;

  constructor(readonly projectId: string) {}

  async report(): Promise<AuditReport> {
    const { entries, documents, audit } = await this.audited();
    const idsOf = (indexes: number[]): number[] => [...new Set(indexes)].map((index) => entries[index].id);
    const byKind = groupBy(
      audit.findings,
      ({ kind, excluded }): `${FindingKind} ${boolean}` => `${kind} ${excluded}`,
    );
    const registers: AuditReport['registers'] = new Map();
    for (const [i, { tokens }] of documents.entries()) {
      const register = audit.scripts[i] === 'Bengali' && registerOf(this.lexicon, tokens);
      if (register) registers.set(entries[i].id, { name: nameOfRegister(register), share: register.share });
    }
    return {
      registers,
      groups: Array.from(byKind.values(), (findings) => toGroup(findings, idsOf)),
      excluded: idsOf(audit.leftOut),
      sample: documents[0] ? sampleTokens(this.lexicon, documents[0].tokens) : null,
    };
  }

  /** What training leaves out of a document that it uses. */
  async cuts(documentId: number): Promise<string[]> {
    const { entries, documents, audit } = await this.audited();
    const cuts = audit.cuts
      .filter(({ document }) => entries[document].id === documentId)
      .map(({ document, start, end }) =>
        shorten(this.lexicon.text(documents[document].tokens.subarray(start, end))),
      );
    return [...new Set(cuts)].slice(0, LISTED_CUTS);
  }

  private async audited(): Promise<Audited> {
    const { revision, exclusions, documents: all } = await loadCatalogue(this.projectId);
    if (this.last?.revision === revision) return this.last;
    const entries = all.filter(({ leftOut }) => !leftOut);
    await this.tokenise(entries.filter((entry) => !this.tokens.has(keyOf(entry))));
    const documents = entries.map((entry) => ({ ...entry, tokens: this.tokens.get(keyOf(entry))! }));
    const earlier = this.last?.documents;
    const hasSameTexts =
      earlier?.length === documents.length &&
      documents.every(({ tokens }, i) => tokens === earlier[i].tokens);
    const copies = hasSameTexts ? this.last?.audit.copies : undefined;
    const audit = auditPrepared(new PreparedCorpus(this.lexicon, documents, exclusions, copies));
    return (this.last = { revision, entries, documents, audit });
  }

  /** A block at a time, so that the texts are never all in memory. */
  private async tokenise(entries: DocumentEntry[]): Promise<void> {
    for (const [id, own] of groupBy(entries, ({ block }) => block)) {
      const block = (await loadBlocks(this.projectId, own)).get(id)!;
      const tokens = this.lexicon.tokeniseAll(own.map(({ index }) => block[index] as string));
      own.forEach((entry, i) => this.tokens.set(keyOf(entry), tokens[i]));
    }
  }
}

function toGroup(findings: Finding[], idsOf: (indexes: number[]) => number[]): FindingGroup {
  const remedyOf = (some: Finding[]): Change | null => {
    const [{ remedy }] = some;
    if (remedy.action === 'add-texts') return null;
    if (remedy.action === 'exclusion')
      return { kind: 'exclusion', exclusion: remedy.exclusion, on: remedy.on };
    const documents = some.flatMap((finding) =>
      finding.remedy.action === 'leave-out' ? finding.remedy.documents : [],
    );
    return { kind: 'leave-out', documents: idsOf(documents) };
  };
  return {
    kind: findings[0].kind,
    excluded: findings[0].excluded,
    count: findings.length,
    findings: findings.slice(0, LISTED_FINDINGS).map((finding) => {
      return { notice: finding.notice, documents: idsOf(finding.documents), remedy: remedyOf([finding]) };
    }),
    documents: idsOf(findings.flatMap(({ documents }) => documents)),
    remedy: remedyOf(findings),
  };
}

function keyOf({ block, index }: Place): string {
  return `${block} ${index}`;
}

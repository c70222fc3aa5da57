import { auditPrepared } from '../../engine/corpus/audit.ts';
import type { Finding, FindingKind } from '../../engine/corpus/finding.ts';
import { argmax, groupBy } from '../../engine/numeric/arrays.ts';
import { nameOfRegister, registerOf, type RegisterName } from '../../engine/text/register.ts';
import { loadCatalogue } from '../corpus.ts';
import type { Change } from '../edits/change.ts';
import { prepareProject, type PreparedProject } from '../prepared.ts';
import { TokenCache } from '../token-cache.ts';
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

export function reportAudit(corpus: PreparedProject): AuditReport {
  const { lexicon, documents } = corpus;
  const audit = auditPrepared(corpus, (i) => documents[i].typing);
  const idsOf = (indexes: number[]): number[] => [...new Set(indexes)].map((index) => documents[index].id);
  const byKind = groupBy(
    audit.findings,
    ({ kind, excluded }): `${FindingKind} ${boolean}` => `${kind} ${excluded}`,
  );
  const registers: AuditReport['registers'] = new Map();
  for (const [i, { id, tokens }] of documents.entries()) {
    const register = audit.scripts[i] === 'Bengali' && registerOf(lexicon, tokens);
    if (register) registers.set(id, { name: nameOfRegister(register), share: register.share });
  }
  const firstAdded = documents[argmax(documents.map(({ id }) => -id))];
  return {
    registers,
    groups: Array.from(byKind.values(), (findings) => toGroup(findings, idsOf)),
    excluded: idsOf(audit.leftOut),
    sample: firstAdded ? sampleTokens(lexicon, firstAdded.tokens) : null,
  };
}

/** Audits a project that is not being trained. It keeps the tokens, so that a change of labels reads no text. */
export class Auditor {
  private cache?: TokenCache;
  private last?: { revision: string; corpus: PreparedProject };

  constructor(readonly projectId: string) {}

  async report(): Promise<AuditReport> {
    return reportAudit(await this.prepared());
  }

  /** What training leaves out of a document that it uses. */
  async cuts(documentId: number): Promise<string[]> {
    const { lexicon, documents, screening } = await this.prepared();
    const cuts = screening.cuts
      .filter(({ document }) => documents[document].id === documentId)
      .map(({ document, start, end }) =>
        shorten(lexicon.text(documents[document].tokens.subarray(start, end))),
      );
    return [...new Set(cuts)].slice(0, LISTED_CUTS);
  }

  private async prepared(): Promise<PreparedProject> {
    const catalogue = await loadCatalogue(this.projectId);
    const { revision, asTyped } = catalogue;
    if (this.cache?.lexicon.asTyped !== asTyped) this.cache = new TokenCache(asTyped);
    if (this.last?.revision !== revision)
      this.last = { revision, corpus: await prepareProject(this.projectId, catalogue, this.cache) };
    return this.last.corpus;
  }
}

function toGroup(findings: Finding[], idsOf: (indexes: number[]) => number[]): FindingGroup {
  const remedyOf = (some: Finding[]): Change | null => {
    const [{ remedy }] = some;
    if (remedy.action === 'add-texts') return null;
    if (remedy.action === 'as-typed') return { kind: 'as-typed', on: true };
    if (remedy.action === 'make-candidates')
      return { kind: 'other-writers', documents: idsOf(remedy.documents), on: false };
    if (remedy.action === 'merge')
      return {
        kind: 'merge',
        groups: some.flatMap((one) => (one.remedy.action === 'merge' ? [one.remedy.authors] : [])),
      };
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

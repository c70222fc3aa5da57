export type { Corpus, CorpusInput, Document } from '../engine/corpus/document.ts';
export { audit, type AuditOptions, type CorpusAudit } from '../engine/corpus/audit-corpus.ts';
export type { Finding, FindingKind } from '../engine/corpus/finding.ts';
export { LIMITS } from '../engine/corpus/limits.ts';
export { readCorpus, type CorpusFile, type ReadingOptions } from '../io/read-corpus.ts';
export type { LabelledCorpus, SourcedDocument } from '../io/readers/label-sources.ts';
export type { InputFile, Problem } from '../io/readers/source.ts';
export { describeTables, type TableReading } from '../io/readers/tables/describe-tables.ts';

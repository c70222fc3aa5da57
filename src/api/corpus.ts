export type { Corpus, CorpusInput, Document } from '../engine/corpus/document.ts';

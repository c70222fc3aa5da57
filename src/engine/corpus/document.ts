import type { Exclusions } from '../../options/common.ts';
import { sum } from '../numeric/arrays.ts';
import type { Tokens } from '../text/tokens.ts';

export interface DocumentLabels {
  /** What the user calls it: a file's name, or a table's name and row. */
  name: string;
  /** Null marks a text to attribute. */
  author: string | null;
  /** Documents of one author and work stay on one side of every fold. */
  work: string;
  /** By a writer who is no candidate: never named, and used to test for outsiders. It keeps its `author`. */
  otherWriter?: boolean;
  /** Metadata, such as genre or date. A field may have any name, so look one up with `Object.hasOwn`. */
  fields?: Record<string, string>;
}

/**
 * What an annotated text says of its words: one item for each token of the text as a Lexicon cuts it, with a
 * space between. `_` stands for none, and `+` joins those of words that make one token, as in `do+not`.
 */
export interface Layers {
  lemmas?: string;
  tags?: string;
}

/** One file or one table row, as the user wrote it. */
export interface Document extends DocumentLabels {
  text: string;
  layers?: Layers;
}

export interface TokenisedDocument extends DocumentLabels {
  tokens: Tokens;
}

/** What every job takes. How they are to be read travels with the documents, so no job can lose it. */
export interface Corpus {
  documents: readonly Document[];
  /** What the audit keeps out of training, where that differs from its defaults. */
  exclusions?: Partial<Exclusions>;
  /** The writers typed the texts themselves, so their quotes, dashes, spacing and line breaks are style. */
  asTyped?: boolean;
}

export type CorpusInput = Corpus | readonly Document[];

export function toCorpus(input: CorpusInput): Corpus {
  return 'documents' in input ? input : { documents: input };
}

/** Before anything is tokenised. */
export function roughWords(input: CorpusInput): number {
  const CHARACTERS_A_WORD = 5;
  return sum(toCorpus(input).documents.map(({ text }) => text.length)) / CHARACTERS_A_WORD;
}

/** A row of a table that names no work is given its own name, `file:row`, as one, and keeps it when exported. */
export function namesNoWork({ name, work }: DocumentLabels): boolean {
  return (work === name ? /:\d+$/ : /\.[a-z]+:\d+$/).test(work);
}

/** The author and the work count as fields too. */
export function valueOf({ author, work, fields = {} }: DocumentLabels, field: string): string | null {
  if (field === 'author') return author;
  if (field === 'work') return work;
  return (Object.hasOwn(fields, field) && fields[field]) || null;
}

/** The fields in which some document has a value. */
export function fieldsOf(documents: readonly DocumentLabels[]): string[] {
  const names = new Set([...documents.flatMap(({ fields }) => Object.keys(fields ?? {})), 'author', 'work']);
  return [...names].filter((field) => documents.some((document) => valueOf(document, field) !== null));
}

/** Each once, as they first appear. */
export function authorsOf(documents: readonly Pick<DocumentLabels, 'author'>[]): string[] {
  return [...new Set(documents.flatMap(({ author }) => author ?? []))];
}

/** Other writers' documents that bear a candidate's name. No job uses them: the candidate would be their own rival. */
export function candidatesAmongOthers<Labels extends DocumentLabels>(
  documents: readonly Labels[],
): Set<Labels> {
  const candidates = new Set(authorsOf(documents.filter(({ otherWriter }) => !otherWriter)));
  return new Set(documents.filter(({ author, otherWriter }) => otherWriter && candidates.has(author!)));
}

/** By someone who is no candidate. A work that names no writer stands for a writer of its own. */
export function asOtherWriter<Labels extends DocumentLabels>(labels: Labels): Labels {
  return { ...labels, author: labels.author ?? labels.work, otherWriter: true };
}

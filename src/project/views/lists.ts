import { authorKey, marksNoAuthor } from '../../engine/corpus/author-names.ts';
import { candidatesAmongOthers } from '../../engine/corpus/document.ts';
import { groupBy, sum } from '../../engine/numeric/arrays.ts';
import type { Remark } from '../../io/files/catalogue.ts';
import { LABEL_RULES, labelPaths, type LabelRule } from '../../io/readers/label-paths.ts';
import { pathsInOthers } from '../../io/readers/others-folder.ts';
import {
  remarksOn,
  isProse,
  type Catalogue,
  type DocumentEntry,
  type Drop,
  type FileEntry,
} from '../catalogue.ts';

/** The page gets one page of a list at a time, so its work does not grow with the corpus. */
export interface Listing<Row> {
  rows: Row[];
  total: number;
  /** The place of the first row, from 0. Past the end of a list, that of its last page. */
  from: number;
}

export interface Window {
  from: number;
  count: number;
}

export interface AuthorRow {
  author: string | null;
  works: number;
  documents: number;
  words: number;
  /** None of their documents is a candidate's. */
  isOtherWriter: boolean;
}

export interface DocumentQuery {
  search: string;
  /** Only those of this author, or without one. */
  author?: string | null;
  /** Only those with these ids. */
  ids?: readonly number[];
  sort?: { by: 'name' | 'author' | 'work' | 'words'; descending: boolean };
}

export interface DocumentListing extends Listing<DocumentEntry> {
  /** Of the whole list, in its order. */
  ids: Int32Array;
}

export type FileRow = FileEntry & { documents: number; remarks: Remark[] };

export interface DropRow extends Drop {
  /** How many authors each rule would find in its prose files, where the paths alone tell. */
  rules: { rule: LabelRule; authors: number | null }[];
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

export function pageOf<Row>(rows: Row[], { from: wanted, count }: Window): Listing<Row> {
  const from = Math.max(0, Math.min(wanted, (Math.ceil(rows.length / count) - 1) * count));
  return { rows: rows.slice(from, from + count), total: rows.length, from };
}

/** Of the documents in use, with the texts to attribute last. */
export function listAuthors({ documents }: Catalogue): AuthorRow[] {
  const kept = documents.filter(({ leftOut }) => !leftOut);
  const unused = candidatesAmongOthers(kept);
  const byAuthor = groupBy(
    kept.filter((entry) => !unused.has(entry)),
    ({ author }) => author,
  );
  return Array.from(byAuthor, ([author, own]) => ({
    author,
    works: new Set(own.map(({ work }) => work)).size,
    documents: own.length,
    isOtherWriter: own.every(({ otherWriter }) => otherWriter),
    words: sum(own.map(({ words }) => words)),
  })).sort((a, b) => order(a.author, b.author));
}

/** Each word of the search must be in the name, the author, the work or a field. */
export function findDocuments(
  { documents }: Catalogue,
  { search, author, ids, sort }: DocumentQuery,
): DocumentEntry[] {
  const terms = fold(search).split(/\s+/).filter(Boolean);
  const only = ids && new Set(ids);
  const found = documents.filter((entry) => {
    if ((author !== undefined && entry.author !== author) || only?.has(entry.id) === false) return false;
    const labels =
      terms.length > 0
        ? fold(
            `${entry.name} ${entry.author ?? ''} ${entry.work} ${Object.values(entry.fields ?? {}).join(' ')}`,
          )
        : '';
    return terms.every((term) => labels.includes(term));
  });
  return sort ? found.sort((a, b) => (sort.descending ? -1 : 1) * order(a[sort.by], b[sort.by])) : found;
}

export function findFiles(
  { files, documents }: { files: FileEntry[]; documents: { file: number }[] },
  search: string,
): FileRow[] {
  const byFile = groupBy(documents, ({ file }) => file);
  return files
    .filter(({ path }) => fold(path).includes(fold(search.trim())))
    .map((file) => ({ ...file, documents: byFile.get(file.id)?.length ?? 0, remarks: remarksOn(file) }));
}

/** The drops that a rule labels, newest first. */
export function listDrops({ drops, files }: Catalogue): DropRow[] {
  const prose = groupBy(
    files.filter((file) => isProse(file) && !file.setAside),
    ({ drop }) => drop,
  );
  const statesAuthors = ({ content, setAside }: FileEntry): unknown =>
    content.kind !== 'refused' &&
    (content.about?.author ?? (content.kind === 'table' && setAside && content.columns));
  const stating = new Set(files.filter(statesAuthors).map(({ drop }) => drop));
  return drops
    .filter(({ id }) => prose.has(id))
    .map((drop) => {
      const all = prose.get(drop.id)!.map(({ path }) => path);
      const others = pathsInOthers(all);
      const paths = others.size < all.length ? all.filter((path) => !others.has(path)) : [...others.values()];
      const isOffered = (rule: LabelRule): boolean =>
        rule === 'pan'
          ? drop.rule === 'pan'
          : rule !== 'metadata' || drop.rule === rule || stating.has(drop.id);
      const rules = LABEL_RULES.filter(isOffered).map((rule) => {
        if (rule === 'metadata' || rule === 'none') return { rule, authors: null };
        const labels = labelPaths(paths, rule).filter(({ author }) => !marksNoAuthor(author));
        return { rule, authors: new Set(labels.map(({ author }) => authorKey(author))).size };
      });
      return { ...drop, rules };
    })
    .reverse();
}

function order(a: string | number | null, b: string | number | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return typeof a === 'number' ? a - Number(b) : compare(a, String(b));
}

function fold(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

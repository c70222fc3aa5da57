import type { DocumentLabels } from '../corpus/document.ts';
import { concatenate, groupBy, range, sum } from '../numeric/arrays.ts';
import type { Canoniciser } from './canonicise.ts';

export type Unit = 'works' | 'authors' | 'documents' | 'samples';

/** One of the things compared: a leaf of a tree, a point of a map. */
export interface Item {
  name: string;
  author: string | null;
  /** Indices into the corpus. */
  documents: number[];
  /** For a sample, where it begins and ends, as shares of its documents' length. */
  span?: [number, number];
}

/** An author with all their works, or one work. */
export type Source = [author: string] | [author: string | null, work: string];

export function groupDocuments(documents: readonly DocumentLabels[], unit: Exclude<Unit, 'samples'>): Item[] {
  const isAuthor = (i: number): boolean => unit === 'authors' && documents[i].author !== null;
  const keyOf = (i: number): string | number =>
    unit === 'documents' ? i : JSON.stringify([documents[i].author, isAuthor(i) ? null : documents[i].work]);
  return [...groupBy(range(documents.length), keyOf).values()].map((members) => {
    const { name, author, work } = documents[members[0]];
    return {
      name: unit === 'documents' ? name : isAuthor(members[0]) ? author! : work,
      author,
      documents: members,
    };
  });
}

/** Up to `most` samples of `words` words, spread evenly over a work. A shorter work stays as it is. */
export function drawSamples(work: Item, reader: Canoniciser<number>, words: number, most: number): Item[] {
  const length = sum(work.documents.map((document) => reader.words(document).length));
  const count = Math.min(most, Math.floor(length / words));
  if (count === 0) return [work];
  return range(count).map((i) => {
    const first = Math.floor(((i + 0.5) * length) / count - words / 2);
    return { ...work, name: `${work.name} · ${i + 1}`, span: [first / length, (first + words) / length] };
  });
}

/** The documents of any of these sources. */
export function findDocuments(documents: readonly DocumentLabels[], sources: readonly Source[]): number[] {
  const wanted = new Set(sources.map((source) => JSON.stringify(source)));
  return range(documents.length).filter((i) => {
    const { author, work } = documents[i];
    return wanted.has(JSON.stringify([author])) || wanted.has(JSON.stringify([author, work]));
  });
}

/** Each item's word ids or code points in turn, so that only one is in memory. */
export function* readItems(
  items: readonly Item[],
  reader: Canoniciser<number>,
  symbols: 'words' | 'characters',
): Generator<Int32Array> {
  const between = symbols === 'words' ? new Int32Array(0) : Int32Array.of(32);
  let whole: Int32Array = between;
  for (const [i, { documents, span = [0, 1] }] of items.entries()) {
    // A work's samples follow one another, and share its list of documents.
    if (documents !== items[i - 1]?.documents) {
      const parts = documents.map((document) => reader[symbols](document));
      whole = parts.length === 1 ? parts[0] : concatenate(parts.flatMap((part) => [between, part]).slice(1));
    }
    yield whole.subarray(Math.round(span[0] * whole.length), Math.round(span[1] * whole.length));
  }
}

/** For files that have no colours to tell the author by. */
export function fullName({ author, name }: Item): string {
  return author === null || name.startsWith(author) ? name : `${author}_${name}`;
}

import { UserError } from '../../notice.ts';
import { mapLazily, range } from '../numeric/arrays.ts';
import type { Canoniciser, Cleaning } from './canonicise.ts';
import type { Corpus, Stage } from './corpus.ts';
import { findDocuments, readItems, type Item, type Source } from './items.ts';

export interface ReadItem extends Item {
  characters: Int32Array;
}

/** The text or author that a CNG plot measures from. */
export interface Reference extends ReadItem {
  reader: Canoniciser<number>;
}

/** Past this many, a reference's own texts are left out in groups, or the work would grow as their square. */
const MOST_VERSIONS = 8;
const READING: Stage = { keeps: 2 };

export async function readReference(
  corpus: Corpus,
  cleaning: Cleaning,
  source: Source,
  n: number,
): Promise<Reference> {
  const [author, work] = source;
  const reference = await corpus.remember(READING, [cleaning, source], async () => {
    const reader = await corpus.cleaned(cleaning);
    const documents = findDocuments(corpus.documents, [source]);
    return { ...read({ name: work ?? author!, author, documents }, reader), reader };
  });
  if (reference.characters.length >= n) return reference;
  throw new UserError('The reference, {{name}}, has fewer than {{n}} characters. Choose another.', {
    name: reference.name,
    n,
  });
}

/** Whether nothing of the reference lies outside the item's documents. */
export function covers({ documents }: Item, reference: Item): boolean {
  if (documents.length < reference.documents.length) return false;
  const own = new Set(documents);
  return reference.documents.every((document) => own.has(document));
}

/**
 * A text is near to any reference that contains it, so each item is measured from a version of the reference
 * without it. Version 0 is the whole.
 */
export function leaveOut(
  reference: Reference,
  items: readonly Item[],
): { texts: Iterable<ReadItem>; versionOf: number[] } {
  const inReference = new Set(reference.documents);
  const firsts = items.map(({ documents }) => documents[0]);
  const parts = [
    ...new Set(firsts.filter((first, i) => inReference.has(first) && !covers(items[i], reference))),
  ];
  const count = Math.min(parts.length, MOST_VERSIONS);
  const versions = new Map(parts.map((first, i) => [first, 1 + (i % count)]));
  const versionOf = firsts.map((first) => versions.get(first) ?? 0);
  const texts = mapLazily(range(count + 1), (version) => {
    if (version === 0) return reference;
    const out = new Set(
      items.filter((_, i) => versionOf[i] === version).flatMap(({ documents }) => documents),
    );
    return read(
      { ...reference, documents: reference.documents.filter((document) => !out.has(document)) },
      reference.reader,
    );
  });
  return { texts, versionOf };
}

function read(item: Item, reader: Canoniciser<number>): ReadItem {
  const [characters] = readItems([item], reader, 'characters');
  return { ...item, characters };
}

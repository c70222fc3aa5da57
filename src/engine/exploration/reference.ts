import { range } from '../numeric/arrays.ts';
import type { Item } from './items.ts';

/** Past this many, a reference's own texts are left out in groups, or the work would grow as their square. */
const MOST_VERSIONS = 8;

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
export function leaveOut(reference: Item, items: readonly Item[]): { versions: Item[]; versionOf: number[] } {
  const inReference = new Set(reference.documents);
  const shared = items.map((item) =>
    covers(item, reference) ? undefined : item.documents.find((document) => inReference.has(document)),
  );
  const parts = [...new Set(shared)].filter((document) => document !== undefined);
  const count = Math.min(parts.length, MOST_VERSIONS);
  const numbers = new Map<number | undefined, number>(parts.map((first, i) => [first, 1 + (i % count)]));
  const versionOf = shared.map((first) => numbers.get(first) ?? 0);
  const versions = range(count).map((i) => {
    const out = new Set(
      items.filter((_, item) => versionOf[item] === i + 1).flatMap(({ documents }) => documents),
    );
    return { ...reference, documents: reference.documents.filter((document) => !out.has(document)) };
  });
  return { versions: [reference, ...versions], versionOf };
}

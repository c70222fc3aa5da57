import { UserError, listNames, notice, type Notice } from '../../notice.ts';
import { UNIT, WORDING, type Units, type Wording } from '../../options/exploration.ts';
import { pickSettings } from '../../options/settings.ts';
import type { DocumentLabels } from '../corpus/document.ts';
import { concatenate, groupBy, range, sum } from '../numeric/arrays.ts';
import type { Explorer, Stage } from './explorer.ts';
import { fieldsOf, filterDocuments } from './groups.ts';

/** One of the things compared: a leaf of a tree, a point of a map. */
export interface Item {
  name: string;
  /** Null unless all its documents have one. */
  author: string | null;
  /** The values that all its documents share. */
  fields: Record<string, string>;
  /** Indices into the corpus. */
  documents: number[];
  /** For a sample, where it begins and ends, as shares of its documents' length. */
  span?: [number, number];
  /** Once counted, how many words or other features it had in all. */
  size?: number;
}

/** What every chart of items has: the items, and what the user should know about them. */
export interface Charted {
  items: Item[];
  notes: Notice[];
}

const LISTING: Stage = { keeps: 4 };

export function listItems(explorer: Explorer, settings: Units & Wording): Promise<Charted> {
  return explorer.remember(LISTING, itemsKey(settings), async () => {
    const { documents } = explorer;
    const { unit, groupBy: field, sampleWords, samplesPerWork } = settings;
    const kept = filterDocuments(documents, settings);
    if (unit === 'field') return groupByField(documents, kept, field);
    if (unit !== 'samples') return { items: groupDocuments(documents, kept, unit), notes: [] };

    const words = await explorer.words(settings);
    const items = groupDocuments(documents, kept, 'works').flatMap((work) =>
      drawSamples(work, sum(work.documents.map((i) => words.of(i).length)), sampleWords, samplesPerWork),
    );
    const names = namesOf(items.filter(({ span }) => !span));
    return {
      items,
      notes: names ? [notice('Shorter than one sample, and so taken whole: {{names}}.', { names })] : [],
    };
  });
}

/** The settings that decide the items and their words. */
export function itemsKey(settings: Units & Wording): unknown {
  return [pickSettings(UNIT, settings), pickSettings(WORDING, settings)];
}

export function groupDocuments(
  documents: readonly DocumentLabels[],
  kept: number[],
  unit: 'works' | 'authors' | 'documents',
): Item[] {
  const isAuthor = (i: number): boolean => unit === 'authors' && documents[i].author !== null;
  const keyOf = (i: number): string | number =>
    unit === 'documents' ? i : JSON.stringify([documents[i].author, isAuthor(i) ? null : documents[i].work]);
  return [...groupBy(kept, keyOf).values()].map((members) => {
    const { name, author, work } = documents[members[0]];
    return itemOf(documents, members, unit === 'documents' ? name : isAuthor(members[0]) ? author! : work);
  });
}

export function itemOf(documents: readonly DocumentLabels[], members: number[], name: string): Item {
  const all = members.map((i) => fieldsOf(documents[i]));
  const shared = Object.entries(all[0] ?? {}).filter(([field, value]) =>
    all.every((own) => own[field] === value),
  );
  const authors = [...new Set(members.map((i) => documents[i].author))];
  return {
    name,
    author: authors.length === 1 ? authors[0] : null,
    fields: Object.fromEntries(shared),
    documents: members,
  };
}

function groupByField(documents: readonly DocumentLabels[], kept: number[], field: string): Charted {
  const groups = groupBy(kept, (i) => new Map(Object.entries(fieldsOf(documents[i]))).get(field));
  const names = namesOf((groups.get(undefined) ?? []).map((i) => documents[i]));
  const items = [...groups].flatMap(([value, members]) =>
    value === undefined ? [] : itemOf(documents, members, value),
  );
  if (items.length > 0 || !names)
    return {
      items,
      notes: names ? [notice('Left out, as they have no {{field}}: {{names}}.', { field, names })] : [],
    };
  const known = listNames(documents.flatMap((labels) => Object.keys(fieldsOf(labels))));
  throw new UserError('No text has the field “{{field}}”. The corpus has: {{known}}.', { field, known });
}

/** Up to `most` samples of `words` words, spread evenly over a work. A shorter work stays as it is. */
function drawSamples(work: Item, length: number, words: number, most: number): Item[] {
  const count = Math.min(most, Math.floor(length / words));
  if (count === 0) return [work];
  return range(count).map((i) => {
    const first = Math.floor(((i + 0.5) * length) / count - words / 2);
    return { ...work, name: `${work.name} · ${i + 1}`, span: [first / length, (first + words) / length] };
  });
}

/** Each item's symbols in turn, so that only one is in memory. `between` parts its documents. */
export function* readItems(
  items: readonly Item[],
  read: (document: number) => Int32Array,
  between: Int32Array = new Int32Array(0),
): Generator<Int32Array> {
  let whole = between;
  for (const [i, { documents, span = [0, 1] }] of items.entries()) {
    // A work's samples follow one another, and share its list of documents.
    if (documents !== items[i - 1]?.documents) {
      const parts = documents.map((document) => read(document));
      whole = parts.length === 1 ? parts[0] : concatenate(parts.flatMap((part) => [between, part]).slice(1));
    }
    yield whole.subarray(Math.round(span[0] * whole.length), Math.round(span[1] * whole.length));
  }
}

/** As in stylo, `Author_Title`, for files that have no colours to tell the author by. No two are the same. */
export function fullNames(items: readonly Pick<Item, 'name' | 'author'>[]): string[] {
  const taken = new Set<string>();
  return items.map(({ author, name }, i) => {
    const full = author === null || name.startsWith(author) ? name : `${author}_${name}`;
    const unique = taken.has(full) ? `${full} #${i + 1}` : full;
    taken.add(unique);
    return unique;
  });
}

/** With their authors, if some share a name. */
export function namesOf(items: readonly Pick<Item, 'name' | 'author'>[]): string {
  const names = items.map(({ name }) => name);
  return listNames(new Set(names).size < names.length ? fullNames(items) : names);
}

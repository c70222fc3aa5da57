import { UserError, listNames } from '../../notice.ts';
import type { Filter } from '../../options/exploration.ts';
import type { DocumentLabels } from '../corpus/document.ts';
import { groupBy, range } from '../numeric/arrays.ts';

/** Documents that a setting can name. */
export interface Group {
  /** `Austen`, `Austen: Emma`, `genre=novel` or `disputed`. */
  name: string;
  kind: 'author' | 'work' | 'field';
  /** That of all its documents, if they have one. */
  author: string | null;
  documents: number[];
  /** Whether any of them has an author, and so is trained on. */
  hasKnownText: boolean;
}

/** A document's metadata, and whether it is disputed. */
export function fieldsOf({ author, fields }: DocumentLabels): Record<string, string> {
  return { ...fields, disputed: author === null ? 'yes' : 'no' };
}

/** Each author followed by their works if they have several, and then each value of each field. */
export function listGroups(documents: readonly DocumentLabels[]): Group[] {
  const byAuthor = groupBy(range(documents.length), (i) => documents[i].author);
  const groups = [...byAuthor].flatMap(([author, own]): Omit<Group, 'hasKnownText'>[] => {
    const works = [...groupBy(own, (i) => documents[i].work)].map(([work, members]) => ({
      name: workName(author, work),
      kind: 'work' as const,
      author,
      documents: members,
    }));
    if (author === null) return works;
    return [{ name: author, kind: 'author', author, documents: own }, ...(works.length > 1 ? works : [])];
  });
  const values = documents.flatMap(({ author, fields = {} }, i) =>
    [...(author === null ? ['disputed'] : []), ...Object.entries(fields).map((pair) => pair.join('='))].map(
      (name) => ({ name, i }),
    ),
  );
  for (const [name, members] of groupBy(values, (value) => value.name))
    groups.push({ name, kind: 'field', author: null, documents: members.map(({ i }) => i) });
  return groups.map((group) => ({
    ...group,
    hasKnownText: group.documents.some((i) => documents[i].author !== null),
  }));
}

export function workName(author: string | null, work: string): string {
  return author === null ? work : `${author}: ${work}`;
}

/** The documents of the groups that a setting names, one a line or with commas between. */
export function findDocuments(documents: readonly DocumentLabels[], names: string): number[] {
  const all = range(documents.length);
  // A name means the first of these that some document answers to. The last is how bookmarks once named groups.
  const meanings: ((labels: DocumentLabels, name: string) => boolean)[] = [
    ({ author }, name) => name === author,
    ({ author, work }, name) => name === workName(author, work),
    ({ author }, name) => name === 'disputed' && author === null,
    ({ work }, name) => name === work,
    (labels, name) => Object.entries(fieldsOf(labels)).some((pair) => name === pair.join('=')),
    ({ author, work }, name) => name === JSON.stringify([author]) || name === JSON.stringify([author, work]),
  ];
  function find(name: string): number[] {
    for (const means of meanings) {
      const found = all.filter((i) => means(documents[i], name));
      if (found.length > 0) return found;
    }
    if (name.includes(',')) return split(name, ',').flatMap(find);
    const known = listNames(
      listGroups(documents).flatMap((group) => (group.kind === 'work' ? [] : group.name)),
    );
    throw new UserError('No author, work or field=value is called “{{name}}”. The corpus has: {{known}}.', {
      name,
      known: known || listNames(documents.map(({ work }) => work)),
    });
  }
  const found = new Set(split(names, '\n').flatMap(find));
  return all.filter((i) => found.has(i));
}

/** The documents that pass a filter, of all or of a group. */
export function filterDocuments(documents: readonly DocumentLabels[], filter: Filter, group = ''): number[] {
  const orAll = (names: string): number[] =>
    names.trim() === '' ? range(documents.length) : findDocuments(documents, names);
  const [only, except] = [new Set(orAll(filter.only)), new Set(findDocuments(documents, filter.except))];
  const kept = orAll(group).filter((i) => only.has(i) && !except.has(i));
  if (kept.length > 0 || documents.length === 0) return kept;
  if (group === '') throw new UserError('“Only these texts” and “Without these texts” leave no text.');
  throw new UserError(
    'All of {{name}} is left out by “Only these texts” or “Without these texts”. Change those, or choose another.',
    { name: listNames(split(group, '\n')) },
  );
}

/** What a setting that needs a group takes when it names none: the first author or work that is not `taken`. */
export function firstGroup(
  documents: readonly DocumentLabels[],
  filter: Filter,
  taken: number[] = [],
): string {
  const kept = filterDocuments(documents, filter).map((i) => documents[i]);
  const { author, work } = documents[taken[0]] ?? {};
  const first =
    kept.find((labels) => labels.author !== null && labels.author !== author) ??
    kept.find((labels) => labels.work !== work) ??
    kept[0];
  return first ? (first.author !== author && first.author) || workName(first.author, first.work) : '';
}

function split(names: string, separator: string): string[] {
  return names
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean);
}

import { authorKey } from '../../engine/corpus/author-names.ts';
import { authorsOf, type Document } from '../../engine/corpus/document.ts';
import { UserError } from '../../notice.ts';

const MOST_AUTHORS_LISTED = 40;

/**
 * The suspect of a case whose known texts came as files, by the name that was `typed` or that their `paths` give.
 * Where that leaves it open whose texts are known, or who must leave the reference, it asks.
 */
export function nameCandidate(
  typed: string | undefined,
  paths: string[],
  { known, reference }: Record<'known' | 'reference', Document[]>,
): string | undefined {
  const [speakers, others] = [known, reference].map(authorsOf);
  const isTyped = (author: string): boolean => authorKey(author) === authorKey(typed ?? '');
  if (speakers.length > 1 && !speakers.some(isTyped))
    throw new UserError(
      'The known texts are by several people. Name one of them as the candidate: {{authors}}.',
      { authors: listed(speakers) },
    );
  if (!typed) return candidateNamedBy(paths, others);
  const namesake =
    others.some(isTyped) || speakers.some(isTyped)
      ? undefined
      : others.find((author) => mayBeOneName(typed, author));
  if (namesake === undefined) return typed;
  throw new UserError(
    'Is “{{typed}}” the reference’s “{{namesake}}”? If so, give that name, so that they are left out of it. If not, give a name that tells the two apart. The reference has: {{authors}}.',
    { typed, namesake, authors: listed(others) },
  );
}

/** The reference author whom every known path names, as its folder or at the start of its file's name. */
function candidateNamedBy(paths: string[], authors: string[]): string | undefined {
  const names = paths.map((path) => {
    const [file, folder = ''] = path.split(/[/\\]/).filter(Boolean).reverse();
    return [folder, file, file.split(/_| - |\.\w+$/)[0]].map(authorKey);
  });
  return authors.find((author) => names.length > 0 && names.every((own) => own.includes(authorKey(author))));
}

/** But for initials and order, the words of one are among the other's. */
function mayBeOneName(first: string, second: string): boolean {
  const [shorter, longer] = [first, second]
    .map((name) => authorKey(name).match(/[\p{L}\p{M}]{2,}|\p{N}+/gu) ?? ([] as string[]))
    .sort((a, b) => a.length - b.length);
  return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}

function listed(authors: string[]): string {
  return [
    ...authors.slice(0, MOST_AUTHORS_LISTED),
    ...(authors.length > MOST_AUTHORS_LISTED ? ['…'] : []),
  ].join(', ');
}

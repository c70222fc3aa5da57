import { listNames, notice } from '../../notice.ts';
import { groupBy } from '../numeric/arrays.ts';
import { wordsOfName } from './author-names.ts';
import { authorsOf, candidatesAmongOthers, valueOf, type DocumentLabels } from './document.ts';
import type { Finding } from './finding.ts';

/** What a reader adds to keep two accounts of one name apart. */
const ACCOUNT = / \([^()]*[@\d][^()]*\)$/;

/** Authors who may be one person. Only the user can know, so nothing is merged unasked. */
export function namesakeFindings(documents: readonly DocumentLabels[]): Finding[] {
  const written = groupBy(documents.keys(), (document) => documents[document].author);
  written.delete(null);
  const groups = new Map([...written.keys()].map((author) => [author!, [author!]]));
  const join = (first: string, second: string): void => {
    const [kept, joined] = [groups.get(first)!, groups.get(second)!];
    if (kept !== joined) for (const author of joined) groups.set(author, kept).get(author)!.push(author);
  };

  const words = new Map([...groups.keys()].map((author) => [author, nameIn(author)]));
  const firstWithKey = new Map<string, string>();
  for (const [author, own] of words) {
    const addresses = written
      .get(author)!
      .flatMap((document) => valueOf(documents[document], 'address') ?? []);
    // `Sen, Mira` is `Mira Sen`, but the order of numbers matters.
    const spellings = /\p{N}/u.test(own.join()) ? [own.join(' ')] : [own.join(''), own.toSorted().join(' ')];
    for (const key of new Set([...spellings, ...addresses.filter((address) => address.includes('@'))]))
      if (key && firstWithKey.has(key)) join(firstWithKey.get(key)!, author);
      else firstWithKey.set(key, author);
  }
  const byWord = groupBy(
    [...words].flatMap(([author, own]) => own.map((word) => ({ author, word }))),
    ({ word }) => word,
  );
  for (const [author, own] of words) {
    const longest = own.reduce((best, word) => (word.length >= best.length ? word : best), '');
    const rivals = longest.length > 2 ? byWord.get(longest)!.slice(0, 50) : [];
    const fuller = rivals.map((rival) => rival.author).filter((other) => abbreviates(own, words.get(other)!));
    if (new Set(fuller.map((other) => groups.get(other))).size === 1) join(fuller[0], author);
  }

  return [...new Set(groups.values())]
    .filter((authors) => authors.length > 1)
    .map((authors) => ({
      kind: 'one-person',
      notice: notice('These may be one person, to be merged under one name: {{names}}.', {
        names: listNames(authors.map((author) => `“${author}”`)),
      }),
      documents: authors.flatMap((author) => written.get(author)!),
      excluded: false,
      remedy: { action: 'merge', authors },
    }));
}

export function candidateAsOtherFindings(documents: readonly DocumentLabels[]): Finding[] {
  const unused = candidatesAmongOthers(documents);
  if (unused.size === 0) return [];
  const concerned = [...documents.keys()].filter((document) => unused.has(documents[document]));
  return [
    {
      kind: 'candidate-as-other',
      notice: notice(
        'Left out of the other writers, because they are candidates: {{authors}}. If these are other people, give them other names.',
        { authors: listNames(authorsOf([...unused])) },
      ),
      documents: concerned,
      excluded: true,
      remedy: { action: 'make-candidates', documents: concerned },
    },
  ];
}

/** An address that stands for a name often spells it: `mira.sen@example.org`. */
function nameIn(author: string): string[] {
  return wordsOfName(author.replace(ACCOUNT, '').replace(/(?<=^\S+)@\S+\.\w+$/, ''));
}

/** `M. Sen` and `Sen` are short for `Mira Sen`. A number tells texts or accounts apart. */
function abbreviates(short: string[], long: string[]): boolean {
  const left = [...long];
  const takes = (word: string): boolean => {
    const at = left.findIndex((part) => part === word || (/^.\p{M}?$/u.test(word) && part.startsWith(word)));
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  return short.join('').length < long.join('').length && !/\p{N}/u.test(long.join()) && short.every(takes);
}

import { authorKey, wordsOfName } from '../../../engine/corpus/author-names.ts';
import { groupBy } from '../../../engine/numeric/arrays.ts';
import type { Message } from '../source.ts';

/**
 * Gives each person one name: the first that their account had. Two accounts of one name stay apart, and so do
 * two people who write from one address.
 */
export function nameSenders(messages: readonly Message[]): void {
  const taken = new Set<string>();
  const accounts = groupBy(
    messages.filter(({ sender, account }) => sender && account),
    ({ account }) => account!,
  );
  for (const [account, own] of accounts) {
    const { isMail } = own[0];
    const written = new Set(
      own.map(({ sender }) => sender).filter((sender) => sender.toLowerCase() !== account.toLowerCase()),
    );
    const people = new Map<string, string>();
    const firstNames: string[] = [];
    for (const name of written.size > 0 ? written : [own[0].sender]) {
      const same = isMail
        ? firstNames.slice(0, 20).find((other) => mayBeOne(name, other, account))
        : firstNames[0];
      const key = `${isMail} ${authorKey(name)}`;
      people.set(name, same ? people.get(same)! : taken.has(key) ? `${name} (${account})` : name);
      if (same) continue;
      firstNames.push(name);
      taken.add(key);
    }
    for (const message of own) message.sender = people.get(message.sender) ?? people.get(firstNames[0])!;
  }
}

/** Names in two scripts cannot be compared, so the address decides. */
function mayBeOne(name: string, other: string, address: string): boolean {
  const [first, second] = [wordsOfName(name), wordsOfName(other)];
  const holds = (short: string[], long: string[]): boolean =>
    short.every((word) => long.some((part) => part.startsWith(word) || word.startsWith(part)));
  const isInAddress = (words: string[]): boolean =>
    words.some((word) => word.length > 2 && address.split('@')[0].includes(word));
  return (
    /[a-z]/i.test(name) !== /[a-z]/i.test(other) ||
    holds(first, second) ||
    holds(second, first) ||
    first[0] === second[0] ||
    (isInAddress(first) && isInAddress(second))
  );
}

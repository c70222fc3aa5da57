import { groupBy } from '../../engine/numeric/arrays.ts';
import { UserError, notice, type Notice } from '../../notice.ts';
import { isFiledAsUnknown } from './label-paths.ts';
import { tableOfEntries, type Cut, type OpenFile, type SourceTable } from './source.ts';

export interface Message {
  /** As it is shown. */
  sender: string;
  /** An address or an account's number, where the file has one. */
  account?: string;
  /** Its thread, or its conversation's day. */
  work: string;
  /** ISO 8601. */
  date: string;
  /** Empty if nothing is left that the sender wrote. */
  text: string;
  fields?: Record<string, string>;
  cuts?: Cut[];
}

export const NOT_WRITTEN = notice('System lines, placeholders and forwarded messages');
export const QUOTED = notice('Quoted replies');

/** A document for each message that has words of its sender's. In a file that is filed as disputed, they have no author. */
export function tableOfMessages(messages: readonly Message[], file: OpenFile): SourceTable {
  const written = messages.filter(({ text }) => /\S/.test(text));
  if (written.length === 0) throw new UserError('None of its messages has any text by its sender.');
  if (written.length < messages.length)
    file.warn(
      notice('Messages without any text by their sender were left out: {{count}} of {{total}}.', {
        count: messages.length - written.length,
        total: messages.length,
      }),
    );
  const nameOf = senderNames();
  const isDisputed = isFiledAsUnknown(file.path);
  const entries = written.map((message) => {
    const { work, date, text, fields } = message;
    const [author, sender] = isDisputed ? ['', nameOf(message)] : [nameOf(message)];
    return { author, work, text: text.trim(), fields: { date, ...fields, ...(sender && { sender }) } };
  });
  const cuts = groupBy(
    messages.flatMap((message) => message.cuts ?? []),
    ({ reason }): Notice => reason,
  );
  return tableOfEntries(
    entries,
    Array.from(cuts, ([reason, own]) => ({ reason, text: own.map(({ text }) => text.trim()).join('\n') })),
  );
}

/** An account keeps the first name that it had, and two accounts of one name stay apart. */
function senderNames(): (message: Message) => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  return ({ sender, account = sender }) => {
    if (!names.has(account)) {
      names.set(account, taken.has(sender) ? `${sender} (${account})` : sender);
      taken.add(sender);
    }
    return names.get(account)!;
  };
}

import * as v from 'valibot';
import { NOT_WRITTEN, QUOTED, tableOfMessages, type Message } from '../messages.ts';
import type { OpenFile, SourceTable } from '../source.ts';

const name = v.nullish(v.string());
const PART = v.union([v.string(), v.object({ type: v.string(), text: v.string() })]);
const MESSAGE = v.object({
  type: v.string(),
  date: v.string(),
  from: name,
  from_id: v.nullish(v.union([v.string(), v.number()])),
  forwarded_from: name,
  via_bot: name,
  action: name,
  text: v.optional(v.union([v.string(), v.array(PART)]), ''),
});
const CHAT = v.object({ name, type: v.string(), messages: v.array(MESSAGE) });
/** One chat, or all of an account's. */
const EXPORT = v.union([CHAT, v.object({ chats: v.object({ list: v.array(CHAT) }) })]);

/** Telegram Desktop's `result.json`. Undefined for any other JSON. */
export function readTelegram(json: unknown, file: OpenFile): SourceTable | undefined {
  const { success, output } = v.safeParse(EXPORT, json);
  if (!success) return undefined;
  const chats = 'chats' in output ? output.chats.list : [output];
  const messages = chats.flatMap((chat) =>
    chat.messages.map((message) => toMessage(message, chat.name ?? '')),
  );
  return tableOfMessages(messages, file);
}

function toMessage(message: v.InferOutput<typeof MESSAGE>, chat: string): Message {
  const { type, date, from, action, forwarded_from: origin, via_bot: bot } = message;
  const parts = [message.text].flat().map((part) => (typeof part === 'string' ? { type, text: part } : part));
  const textOf = (isQuoted: boolean): string =>
    parts.map((part) => ((part.type === 'blockquote') === isQuoted ? part.text : '')).join('');
  // The origin is null where its account has been deleted.
  const isOwn = type === 'message' && origin === undefined && !bot;
  const cut = isOwn
    ? { reason: QUOTED, text: textOf(true) }
    : { reason: NOT_WRITTEN, text: action ?? textOf(false) };
  const account = String(message.from_id ?? from ?? '');
  return {
    sender: from ?? account,
    account,
    work: `${chat} ${date.slice(0, 10)}`.trim(),
    date,
    text: isOwn ? textOf(false) : '',
    fields: { chat },
    cuts: cut.text ? [cut] : undefined,
  };
}

// The JSON exports of chat programs. Each is known by a few of its records, and an odd one is only a line without a sender.
import * as v from 'valibot';
import { markAs } from '../messages/marks.ts';
import { senderless, tableOfMessages } from '../messages/message-table.ts';
import type { Message, OpenFile, SourceTable } from '../source.ts';

const words = v.fallback(v.optional(v.string()), undefined);
const id = v.nullish(v.union([v.string(), v.number()]));
const anything = v.optional(v.unknown());
const files = v.fallback(v.optional(v.array(v.object({ uri: v.string() })), []), []);

const TELEGRAM = v.object({
  type: v.picklist(['message', 'service']),
  date: v.string(),
  from: words,
  from_id: id,
  /** Who signed a channel's post. */
  author: words,
  forwarded_from: anything,
  via_bot: anything,
  action: words,
  file: words,
  photo: words,
  text: v.union([v.string(), v.array(v.union([v.string(), v.object({ type: words, text: words })]))]),
});
/** Instagram's is the same. */
const MESSENGER = v.object({
  sender_name: v.string(),
  timestamp_ms: v.number(),
  content: words,
  type: words,
  call_duration: anything,
  is_unsent: anything,
  share: anything,
  files,
  photos: files,
  videos: files,
  audio_files: files,
  gifs: files,
});
const ENCRYPTED_MESSENGER = v.object({
  senderName: v.string(),
  timestamp: v.number(),
  text: words,
  type: words,
  isUnsent: anything,
  share: anything,
  media: files,
});
/** As DiscordChatExporter writes it. */
const DISCORD = v.object({
  type: v.union([v.string(), v.number()]),
  timestamp: v.string(),
  content: v.string(),
  author: v.object({ id, name: v.string(), isBot: anything }),
});
const SLACK = v.object({
  type: v.literal('message'),
  ts: v.string(),
  text: v.string(),
  subtype: words,
  user: words,
  bot_id: anything,
  user_profile: v.nullish(v.object({ real_name: words, name: words })),
});

/** Messenger's notices have no mark. Most are the sender's name and one of these, or go with a file or a link. */
const DEED =
  /^(?:\S+ ){1,3}(?:(?:sent (?:an?|\d+)|left the|joined the|added .* to the|removed .* the|set (?:the|your|his|her|their)|cleared (?:the|your)|changed the|named the|created (?:a|the)|started (?:an?|sharing)|voted for|pinned a|unsent a|missed (?:your|a)|is now an|turned o(?:n|ff))\b.*\.|.*ছেন।)$/;
const MESSENGER_NOTICE =
  /^(?:You (?:sent (?:an? (?:attachment|photo|link|sticker|GIF|video|voice message|live location)|\d+ photos)|unsent a message|(?:set|cleared) (?:the|your) (?:own )?(?:nickname|emoji|quick reaction)|changed the (?:group|chat|theme)|named the group|missed a .*(?:call|chat)|are now connected|can now (?:message|call) ).*|(?:\S+ )?[Rr]eacted \S+ to your message ?|(?:\S+ )?[Ll]iked a message|.* missed your (?:video )?(?:call|chat)\.|The (?:video )?(?:call|chat) ended\.)$/u;

/** Undefined for any other JSON. */
export function readJsonChat(json: unknown, file: OpenFile): SourceTable | undefined {
  const root = Object(json);
  const chats = [root.chats?.list, root.left_chats?.list].filter(Array.isArray).flat();
  const read = <Record>(
    schema: v.GenericSchema<unknown, Record>,
    toMessage: (record: Record, chat: string) => Message,
  ) => {
    const lists = (chats.length > 0 ? chats : [root]).map((chat) => ({
      name: String(chat?.name ?? chat?.title ?? chat?.threadName ?? chat?.channel?.name ?? ''),
      records: [chat?.messages, chat].find(Array.isArray) ?? [],
    }));
    const sample = lists.flatMap(({ records }) => records.slice(0, 20));
    if (!sample.some((record) => v.is(schema, record))) return undefined;
    return lists.flatMap(({ name, records }) =>
      records.map((record) => {
        const { success, output } = v.safeParse(schema, record);
        return success ? toMessage(output, name) : senderless(JSON.stringify(record));
      }),
    );
  };
  const isList = Array.isArray(json);
  const messages = isList
    ? read(SLACK, (record) => fromSlack(record, file.path.split('/').at(-2) ?? ''))
    : (read(TELEGRAM, fromTelegram) ??
      read(MESSENGER, fromMessenger) ??
      read(ENCRYPTED_MESSENGER, fromEncryptedMessenger) ??
      read(DISCORD, fromDiscord));
  return messages && tableOfMessages(messages, file);
}

function fromTelegram(record: v.InferOutput<typeof TELEGRAM>, chat: string): Message {
  const { type, date, from, from_id: number, author, action, forwarded_from: origin, via_bot: bot } = record;
  if (type === 'service') return senderless(action ?? '');
  // The origin is null where its account has been deleted.
  const cut = origin !== undefined || bot ? 'system' : undefined;
  let text = '';
  for (const part of typeof record.text === 'string' ? [record.text] : record.text)
    if (typeof part === 'string') text += markAs(cut, part);
    else text += markAs(cut ?? (part.type === 'blockquote' ? 'quoted' : undefined), part.text ?? '');
  const [account, file] = [author ? undefined : String(number ?? from ?? ''), record.file ?? record.photo];
  return inChat(chat, date, author ?? from ?? account!, text, account, file ? [file] : undefined);
}

function fromMessenger(record: v.InferOutput<typeof MESSENGER>, chat: string): Message {
  const { sender_name: sender, timestamp_ms: timestamp, content = '', type, call_duration: call } = record;
  const media = [record.files, record.photos, record.videos, record.audio_files, record.gifs].flat();
  const isNotice =
    record.is_unsent || call !== undefined || /^(?:Call|Subscribe|Unsubscribe)$/.test(type ?? '');
  return fromEncryptedMessenger(
    {
      senderName: fromLatin1(sender),
      timestamp,
      text: fromLatin1(content),
      isUnsent: isNotice,
      media,
      share: record.share,
    },
    fromLatin1(chat),
  );
}

function fromEncryptedMessenger(record: v.InferOutput<typeof ENCRYPTED_MESSENGER>, chat: string): Message {
  const { senderName: sender, timestamp, text = '', type, isUnsent, media, share } = record;
  const isAboutSender =
    text.startsWith(`${sender.split(' ')[0]} `) &&
    /^.{1,160}[.।]$/.test(text) &&
    (media.length > 0 || !!share || DEED.test(text)) &&
    !/\b(?:I|here|my)\b|আমি|[,!?]/.test(text);
  const isNotice = isUnsent || type === 'placeholder' || isAboutSender || MESSENGER_NOTICE.test(text);
  const attached = media.map(({ uri }) => uri);
  return inChat(
    chat,
    dateOf(timestamp),
    sender,
    isNotice ? markAs('system', text) : text,
    undefined,
    attached,
  );
}

function fromDiscord(
  { type, timestamp, content, author }: v.InferOutput<typeof DISCORD>,
  chat: string,
): Message {
  const isTyped = ['Default', 'Reply', '0', '19'].includes(String(type));
  if (author.isBot || !isTyped) return senderless(content);
  return inChat(chat, timestamp, author.name, content, String(author.id ?? author.name));
}

function fromSlack(record: v.InferOutput<typeof SLACK>, chat: string): Message {
  const { ts, subtype, user, bot_id: bot, user_profile: profile } = record;
  if (!user || bot || !/^(?:thread_broadcast|file_share|me_message|)$/.test(subtype ?? ''))
    return senderless(record.text);
  const text = record.text
    .replace(/<[@#!][^<>]*>|(?<![\w:]):[a-z][a-z\d_+-]*:(?::skin-tone-\d:)?/g, (code) =>
      markAs('system', code),
    )
    .replace(
      /<((?:https?|mailto):[^<>|]*)(?:\|([^<>]*))?>/g,
      (_, link: string, label?: string) => label ?? link,
    )
    .replace(/&(lt|gt|amp);/g, (_, name: 'lt' | 'gt' | 'amp') => ({ lt: '<', gt: '>', amp: '&' })[name]);
  const sender = profile?.real_name || profile?.name || user;
  return inChat(chat, dateOf(1000 * Number(ts)), sender, text, user);
}

function inChat(
  chat: string,
  date: string,
  sender: string,
  text: string,
  account?: string,
  attached?: string[],
): Message {
  return {
    sender,
    account,
    work: `${chat} ${date.slice(0, 10)}`.trim(),
    date,
    text,
    fields: { chat },
    attached,
  };
}

function dateOf(milliseconds: number): string {
  return new Date(milliseconds).toJSON() ?? '';
}

const UTF_8 = new TextDecoder();

/** Facebook writes each byte of UTF-8 as a character. A file that some script has mended has none of those. */
function fromLatin1(text: string): string {
  // An editor may have taken those characters apart, as if they were accented letters.
  const composed = text.normalize();
  const decoded = composed.replace(
    /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g,
    (units) => UTF_8.decode(Uint8Array.from(units, (unit) => unit.charCodeAt(0))),
  );
  return decoded === composed ? text : decoded;
}

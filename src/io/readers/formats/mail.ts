import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import PostalMime, { addressParser, decodeWords, type Email } from 'postal-mime';
import { UserError, notice } from '../../../notice.ts';
import { readMarkup, type Dialect } from '../markup/markup.ts';
import { REPLY_PREFIX } from '../messages/letter.ts';
import { markAs, markOf } from '../messages/marks.ts';
import { senderless, tableOfMessages } from '../messages/message-table.ts';
import type { Message, Reader } from '../source.ts';
import { HTML } from './html.ts';

/** An mbox begins each message with `From `, perhaps with a sender and a time, and then come its fields. */
const POSTMARK = /^From (?:-? ?|\S.{0,160}\d:\d\d.*|\S+@\S+ ?)(?:\r?\n){1,2}>?[A-Za-z][\w-]*:/;
const QUOTE_CLASS = /yahoo_quoted|moz-cite-prefix|gmail_attr|zmail_extra|protonmail_quote/;
const SIGNATURE_CLASS = /gmail_signature|moz-signature|^(?:AppleMail)?Signature$/;
/** An address from which a list or a site sends what many people wrote. */
const SHARED_ADDRESS = /^(?:no-?reply|do-?not-?reply|notifications?)\b/;
/** Bounces, and a list's digests. */
const MACHINE = /^(?:mailer-daemon|postmaster)(?:@|$)|-request@/;

/** One message or an mbox of many. Attachments are not read. */
export const read: Reader = async (file) => {
  const messages: Message[] = [];
  const faults: string[] = [];
  for (const bytes of splitMailbox(file.bytes))
    try {
      messages.push(toMessage(await PostalMime.parse(bytes, { rfc822Attachments: true })));
    } catch (error) {
      faults.push((error as Error).message);
      messages.push(senderless(''));
    }
  if (faults.length > 0) {
    const fault = notice('Messages that could not be read: {{count}}. The first: {{cause}}', {
      count: faults.length,
      cause: faults[0],
    });
    if (faults.length === messages.length) throw new UserError(fault.template, fault.values);
    file.warn(fault);
  }
  if (!messages.some(({ isMail }) => isMail))
    throw new UserError('It is not mail: no sender was found in it. If it is a text, save it as .txt.');
  return tableOfMessages(messages, file);
};

/** As bytes, since each message has an encoding of its own. */
function* splitMailbox(file: Uint8Array): Generator<Uint8Array> {
  // Old Macs end a line with CR alone.
  const lines = file.subarray(0, 2000).includes(10) ? file : file.map((byte) => (byte === 13 ? 10 : byte));
  const bytes = lines.subarray(lines.findIndex((byte) => byte > 32 && byte < 128));
  const ascii = new TextDecoder();
  const isPostmark = (at: number): boolean =>
    bytes[at] === 0x46 && bytes[at + 4] === 32 && POSTMARK.test(ascii.decode(bytes.subarray(at, at + 260)));
  const nextLine = (at: number): number => bytes.indexOf(10, at) + 1 || bytes.length;
  const fieldsAfter = (at: number): number =>
    bytes[nextLine(at)] <= 13 ? nextLine(nextLine(at)) : nextLine(at);
  if (!isPostmark(0)) return yield bytes;
  let start = fieldsAfter(0);
  for (let at = start; at >= 0; at = bytes.indexOf(0x46, at + 1)) {
    if (bytes[at - 1] !== 10 || !isPostmark(at)) continue;
    yield bytes.subarray(start, at);
    start = fieldsAfter(at);
  }
  yield bytes.subarray(start);
}

function toMessage(mail: Email): Message {
  const field = (name: string): string | undefined => mail.headers.find(({ key }) => key === name)?.value;
  const body = bodyOf(mail);
  if (!mail.from) return senderless(body);
  const { name, address } = senderOf(mail, field);
  if (MACHINE.test(address) || field('x-imap')) return { ...senderless(body), isMail: true };
  const subject = (mail.subject ?? '').slice(0, 300);
  const ancestors = mail.references?.match(/\S+/g) ?? [];
  const parent = /<[^<>]+>/.exec(mail.inReplyTo ?? '')?.[0] ?? ancestors.at(-1);
  const isAutomatic = (field('auto-submitted') ?? 'no') !== 'no' || field('x-autoreply') !== undefined;
  return {
    sender: name || address,
    account: address || undefined,
    work: subject.replace(REPLY_PREFIX, '').trim() || (ancestors[0] ?? parent ?? mail.messageId ?? ''),
    date: mail.date ?? '',
    text: isAutomatic ? markAs('system', body) : body,
    fields: { address },
    isMail: true,
    isReply: parent !== undefined || /:/.test(REPLY_PREFIX.exec(subject)?.[0] ?? ''),
    id: mail.messageId,
    parent,
  };
}

function senderOf(
  mail: Email,
  field: (name: string) => string | undefined,
): { name: string; address: string } {
  // Archives on the web disguise addresses: `mira at example.org (Mira Sen)`.
  const [, disguised, comment] =
    /^([^<>"()]+? (?:at|en|@\S*) [^<>"()]+?)(?: \((.*)\))?$/.exec(field('from')!) ?? [];
  const address = (disguised?.replace(/ (?:at|en) /, '@') ?? mail.from!.address ?? '').toLowerCase();
  // Outlook saves a colleague as `Sen, Mira`, without an address.
  const isBare = !/[@<]/.test(field('from')!);
  const written = disguised
    ? decodeWords(comment ?? '')
    : isBare
      ? decodeWords(field('from')!)
      : mail.from!.name;
  const name = written
    .replace(/ \(?via .+$/i, '')
    .replace(/^(['"])(.+)\1$/, '$2')
    .trim();
  const isList = field('list-post')?.toLowerCase().includes(`:${address}>`);
  if (!name || !(/ \(?via /i.test(written) || isList || SHARED_ADDRESS.test(address)))
    return { name, address };
  // A list that sends under its own address keeps the writer's in another field.
  const originals = ['x-original-from', 'reply-to', 'cc'].flatMap((key) => addressParser(field(key) ?? ''));
  const own = originals.find((other) => other.name === name && other.address?.toLowerCase() !== address);
  return { name, address: own?.address?.toLowerCase() ?? '' };
}

/** The plain text, unless only the HTML marks what is quoted. */
function bodyOf({ text = '', html = '' }: Email): string {
  const hasBlocks = /<blockquote/i.test(html);
  const prefersHtml =
    !text.trim() || ((hasBlocks || /gmail_quote|yahoo_quoted/.test(html)) && !/^\s*>/m.test(text));
  return (
    (prefersHtml && html ? readMarkup(html, mailHtml(hasBlocks)).text : text)
      .replace(/\r\n?/g, '\n')
      .replace(/^>(?=From )/gm, '')
      // Node 20 reads Windows-1252 as Latin-1.
      .replace(/[\x80-\x9f]/g, (unit) => legacyHookDecode(Uint8Array.of(unit.charCodeAt(0)), 'windows-1252'))
  );
}

/** Gmail's answers between two blockquotes lie within its element for a quotation. */
function mailHtml(hasBlocks: boolean): Dialect {
  return {
    xml: false,
    restingMark: markOf(),
    roleOf(element) {
      const role = HTML.roleOf(element);
      return role === 'link' ? 'inline' : role === 'aside' || role === 'main' ? 'line' : role;
    },
    markOf({ name, attributes }) {
      const kind = attributes.class ?? attributes.id ?? '';
      const isIndent = /border: ?none/.test(attributes.style ?? '') && /40px/.test(attributes.style);
      if (
        (name === 'blockquote' && !isIndent) ||
        QUOTE_CLASS.test(kind) ||
        (!hasBlocks && /gmail_quote/.test(kind))
      )
        return markOf('quoted');
      return SIGNATURE_CLASS.test(kind) ? markOf('signature') : undefined;
    },
  };
}

import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import PostalMime, { type Email } from 'postal-mime';
import { UserError, notice } from '../../../notice.ts';
import { readMarkup, type Dialect } from '../markup/markup.ts';
import { NOT_WRITTEN, QUOTED, tableOfMessages, type Message } from '../messages.ts';
import type { Cut, Reader } from '../source.ts';
import { HTML } from './html.ts';

const SIGNATURES = notice('Signatures');
/** An mbox begins each message with its sender and time. */
const POSTMARK = /^From \S+ +.{0,60}\d:\d\d/;
const REPLY_PREFIX = /^(?:\s*(?:(?:re|fwd?|aw|wg|sv|tr|res|rif)(?:\[\d+\])? ?:|\[[^\]]{1,40}\]))+/i;

const FORWARDED =
  "Original|Forwarded|Ursprüngliche|Weitergeleitete|Message (?:d'origine|transféré)|Mensaje (?:original|reenviado)|Mensagem (?:original|encaminhada)|Messaggio (?:originale|inoltrato)|Oorspronkelijk|Doorgestuurd|Исходное|Пересылаемое|Пересланное|原始邮件|转发|ফরওয়ার্ড|মূল বার্তা";
const FROM =
  'From|Von|De|Van|Da|Från|Fra|Od|Lähettäjä|Kimden|От|Від|Από|发件人|寄件者|差出人|보낸 사람|من|প্রেরক|থেকে|प्रेषक';
const SENT = 'Sent|Date|To|Gesendet|Envoyé|Enviado|Verzonden|Inviato';
const HEADER_LINE = String.raw`\n\*?[\p{L}\p{M} ]{1,20}[:：].{0,300}`;
/** All that follows is an earlier message, as Outlook and Lotus Notes append it and as all programs forward it. */
const EARLIER_MESSAGE = new RegExp(
  String.raw`^[ \t]{0,9}(?:-{2,40} ?(?:${FORWARDED})|Begin forwarded message:|(?:_{20,80}\s{1,4})?\*?(?:${FROM}) ?[:：].{1,200}(?:\n\*?(?:${SENT}) ?:|(?:${HEADER_LINE}){3}))`,
  'imu',
);
/** The first line of an attribution that was wrapped: a year and a time, and no end of a sentence. */
const ATTRIBUTION_START = /^On .*\d|<$|^(?=.*\p{Nd}{4})(?=.*\p{Nd}:\p{Nd}{2}).*[^.!?।]$/u;
/** “On 4 March, Mira wrote:”, in any language: it ends in a colon, has a date or an address, and may be wrapped. */
const ATTRIBUTION = /^(?=[^]*(?:\p{Nd}[:./]\p{Nd}|\p{Nd}{4}|@|wrote|writes))[^]*[:：]\s*$/u;
const UNMARKED_QUOTE = /^On .{5,200}(?:\n.{0,100})?\bwrote:[ \t]*\n(?!\s*>)/m;
const SIGNATURE =
  /^(?:-- ?|_{10,}|(?:Sent from|Get Outlook for) .{2,40}|(?:Von meinem|Envoyé de(?:puis)? mon|Enviado d(?:esde mi|o meu)|Inviato da|Verstuurd vanaf mijn|Отправлено с|发自我的|আমার) ?(?:iPhone|iPad|Galaxy|Samsung)(?: gesendet| থেকে পাঠানো(?: হয়েছে)?)?|(?:CONFIDENTIALITY NOTICE|DISCLAIMER)\b.*|This (?:e-?mail|message)\b.{0,80}\b(?:confidential|privileged).*)$/m;
/** A closing with a name and a few short lines under it. */
const SIGN_OFF =
  /\n(?:(?:best|kind|warm|with) )?(?:regards|wishes|best|cheers|thanks|thank you|sincerely|yours(?: \w+)?|ইতি|ধন্যবাদান্তে|শুভেচ্ছান্তে|বিনীত),?[ \t]*\n{1,2}(?:[^\n.!?।]{1,40}\.?)(?:\n{1,2}.{1,60}){0,6}$/i;
const NOT_OWN = /gmail_(?:quote|signature)|moz-(?:cite-prefix|signature)|yahoo_quoted|^Signature$/;

const MAIL_HTML: Dialect = {
  ...HTML,
  roleOf(element) {
    const { name, attributes } = element;
    const isOwn = name !== 'blockquote' && !NOT_OWN.test(attributes.class ?? attributes.id ?? '');
    return isOwn ? HTML.roleOf(element) : 'aside';
  },
};

/** One message or an mbox of many. Attachments are not read. */
export const read: Reader = async (file) => {
  const messages: Message[] = [];
  for (const bytes of splitMailbox(file.bytes)) {
    const mail = await PostalMime.parse(bytes, { rfc822Attachments: true }).catch(() => undefined);
    messages.push(mail?.from ? toMessage(mail) : { sender: '', work: '', date: '', text: '' });
  }
  if (!messages.some(({ sender }) => sender))
    throw new UserError('It is not mail: no sender was found in it. If it is a text, save it as .txt.');
  return tableOfMessages(messages, file);
};

/** As bytes, since each message has an encoding of its own. */
function* splitMailbox(file: Uint8Array): Generator<Uint8Array> {
  const bytes = file[0] === 0xef ? file.subarray(3) : file;
  const isPostmark = (at: number): boolean =>
    bytes[at] === 0x46 && POSTMARK.test(String.fromCharCode(...bytes.subarray(at, at + 200)));
  const nextLine = (at: number): number => bytes.indexOf(10, at) + 1 || bytes.length;
  if (!isPostmark(0)) return yield bytes;
  let start = nextLine(0);
  for (let at = start; at < bytes.length; at = nextLine(at)) {
    if (!isPostmark(at)) continue;
    yield bytes.subarray(start, at);
    start = nextLine(at);
  }
  yield bytes.subarray(start);
}

function toMessage(mail: Email): Message {
  const address = mail.from!.address?.toLowerCase() ?? '';
  const subject = (mail.subject ?? '').slice(0, 300).replace(REPLY_PREFIX, '').trim();
  const body = mail.text?.trim() ? { text: mail.text, cuts: [] } : readMarkup(mail.html ?? '', MAIL_HTML);
  const isAutomatic = mail.headers.some(({ key, value }) => key === 'auto-submitted' && value !== 'no');
  const own = isAutomatic
    ? { text: '', cuts: [{ reason: NOT_WRITTEN, text: body.text }] }
    : ownWords(body.text);
  return {
    sender: mail.from!.name || address,
    account: address || undefined,
    work: subject || (mail.references?.split(/\s/)[0] ?? mail.inReplyTo ?? mail.messageId ?? ''),
    date: mail.date ?? '',
    text: own.text,
    fields: { address },
    cuts: [...body.cuts.map(({ text }) => ({ reason: QUOTED, text })), ...own.cuts],
  };
}

function ownWords(body: string): { text: string; cuts: Cut[] } {
  const cuts: Cut[] = [];
  const upTo = (text: string, start: RegExp, reason: Cut['reason']): string => {
    const at = text.search(start);
    if (at >= 0) cuts.push({ reason, text: text.slice(at) });
    return at < 0 ? text : text.slice(0, at);
  };
  const whole = body
    .replace(/\r\n?/g, '\n')
    .replace(/^>(?=From )/gm, '')
    // Node 20 reads Windows-1252 as Latin-1.
    .replace(/[\x80-\x9f]/g, (unit) => legacyHookDecode(Uint8Array.of(unit.charCodeAt(0)), 'windows-1252'));
  const latest = upTo(upTo(whole, EARLIER_MESSAGE, QUOTED), UNMARKED_QUOTE, QUOTED);
  const { own, quoted } = partQuotes(latest.split('\n'));
  if (quoted.length > 0) cuts.push({ reason: QUOTED, text: quoted.join('\n') });
  const signed = upTo(own.join('\n'), SIGNATURE, SIGNATURES).trim();
  return { text: upTo(signed, SIGN_OFF, SIGNATURES), cuts };
}

/** Answers between the quoted lines stay. */
function partQuotes(lines: string[]): { own: string[]; quoted: string[] } {
  const [own, quoted]: string[][] = [[], []];
  let isQuoting = false;
  for (const line of lines) {
    const isQuote = /^ {0,3}>/.test(line);
    if (isQuote && !isQuoting) {
      while (own.at(-1)?.trim() === '') own.pop();
      const isWrapped = ATTRIBUTION_START.test(own.at(-2)?.slice(-300) ?? '');
      const count = isWrapped ? 2 : 1;
      const attribution = own.slice(-count).join(' ');
      if (attribution.length < 300 && ATTRIBUTION.test(attribution)) quoted.push(...own.splice(-count));
    }
    (isQuote ? quoted : own).push(line);
    isQuoting = isQuote;
  }
  return { own, quoted };
}

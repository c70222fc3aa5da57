import { countEach } from '../../../engine/numeric/arrays.ts';
import { daysOf, findStamps, on24Hours, type Stamp } from '../messages/chat-stamps.ts';
import { markAs } from '../messages/marks.ts';
import { senderless, tableOfMessages } from '../messages/message-table.ts';
import type { Message, OpenFile, SourceTable } from '../source.ts';

/** What WhatsApp writes in place of a message, or as the first line of one. */
const PLACEHOLDER = new RegExp(
  `^\u200e?(?:${[
    String.raw`<(?!3)[^<>\n]{4,200}>`,
    String.raw`(?:live )?location(?: shared|: https?:\S+)`,
    String.raw`[\p{L}\p{M} ]{2,20}: https://maps\.google\.com/\?q=\S+`,
    // A poll in any language, by the count of votes after an option.
    String.raw`(?:POLL|EVENT):[^]*\n[^]*|[^\n\p{Ll}]{3,20}:\n[^]*\n[^\n\p{Ll}]{3,20}: .* \(\p{Nd}+ [^()\n]{2,20}\)`,
    'null',
    String.raw`(?:This message was deleted|You deleted this message|Waiting for this message(?:\. This may take a while)?|Missed (?:group )?(?:voice|video) call)\.?`,
    String.raw`(?:image|video|audio|sticker|GIF|document|Contact card) omitted`,
    '(?:এই মেসেজটি মুছে (?:ফেলা|দেওয়া) হয়েছে|আপনি এই মেসেজটি মুছে ফেলেছেন)।?',
    String.raw`(?:Diese Nachricht wurde gelöscht|Se eliminó este mensaje|Ce message a été supprimé|Mensagem apagada)\.?`,
    String.raw`(?:Du hast diese Nachricht gelöscht|Eliminaste este mensaje|Vous avez supprimé ce message|Você apagou esta mensagem)\.?`,
    String.raw`(?:Verpasster (?:Sprach|Video)anruf|Llamada perdida|Videollamada perdida|Appel (?:vocal|vidéo) manqué|Chamada de (?:voz|vídeo) perdida)`,
    // A document on an iPhone.
    String.raw`[^\n]{1,200}\.\w{2,5}(?: • [^\n]*| \u200e[^\n]*)(?<=\u200e.*|>|omitted)`,
  ].join('|')})(?:\n|$)`,
  'u',
);
/** After a caption, or a message that was changed: `<This message was edited>`, in the phone's language. */
const APPENDED =
  /\u200e(?:<[^<>\n]{4,200}>|[\p{L} ]{4,40})$|<(?!\p{Ll})[\p{L}\p{M}]+(?: [\p{L}\p{M}]+){1,6}[.।]?>$/u;
/** Android's line for a file. People type the like, so the note in brackets must be known as WhatsApp's. */
const FILE = /^\u200e?([^\n]{1,200}\.\w{0,5}) \(([^()\n]{4,40})\)(?:\n\1)?(?:\n|$)/;
const KNOWN_NOTE = /attached|angehängt|adjunto|joint|anexado|allegato|bijgevoegd|terlampir|সংযুক্ত|অ্যাটাচ/;
const ATTACHED = /<[^<>\n:：]{2,30}[:：] ?([^<>\n]+\.\w+)>/;
const SENDER = /^(?:<[@+ ]?([^<>\s]{1,40})> |([^\n\t]{1,60}?)(?::(?:\p{Zs}|\n|$)|\t))/u;
const LOG_LEVEL = /^(?:INFO|DEBUG|WARN(?:ING)?|ERROR|TRACE)\b/;
const OF_THE_APP =
  /end-to-end|disappearing messages|security code|this (?:group|contact|chat)|admin\b|[Tt]ap to /;

interface Entry {
  stamp: Stamp;
  sender: string;
  body: string;
}

/** WhatsApp's exports, and logs like them. Undefined for a diary whose lines only begin alike. */
export function readChat(written: string, file: OpenFile): SourceTable | undefined {
  const text = written.replace(/\r\n?/g, '\n');
  const stamps = findStamps(text);
  const entries = stamps.map((stamp, i) =>
    toEntry(stamp, text.slice(stamp.end, stamps[i + 1]?.start).trimEnd()),
  );
  unsendNotices(entries);
  const sent = entries.filter(({ sender }) => sender);
  if (sent.length === 0 || 4 * sent.length < entries.length) return undefined;
  // A line or two may have been typed above an export. Anything less plain must be most of the file.
  const isPlain = stamps[0].start < 200 && !stamps[0].form.isLoose && !/\p{L}/u.test(stamps[0].date);
  const recurs = (): boolean => new Set(sent.map(({ sender }) => sender)).size < sent.length;
  if (!isPlain && !(recurs() && 3 * sent.length >= text.match(/\S.*/g)!.length)) return undefined;

  const [days, isNotice, notes] = [daysOf(stamps), noticeTest(sent), notesOnFiles(sent)];
  const messages = entries.map((entry): Message => {
    const { stamp, sender, body } = entry;
    if (!sender) return senderless(body);
    const named = FILE.exec(body);
    const isFile = named && notes.has(named[2]);
    const cut = isFile ? named[0] : (PLACEHOLDER.exec(body)?.[0] ?? (isNotice(entry) ? body : ''));
    const rest = body.slice(cut.length);
    const attached = isFile ? named[1] : ATTACHED.exec(body)?.[1];
    const day = days.get(stamp.date)!;
    return {
      sender,
      work: day,
      date: `${day && `${day}T`}${on24Hours(stamp.clock)}`,
      text:
        markAs('system', cut) +
        (/>$|\u200e/.test(rest) ? rest.replace(APPENDED, (note) => markAs('system', note)) : rest),
      attached: attached ? [attached] : undefined,
    };
  });
  const above = text.slice(0, stamps[0].start).trim();
  return tableOfMessages(above ? [senderless(above), ...messages] : messages, file);
}

function toEntry(stamp: Stamp, line: string): Entry {
  const [head = '', nick, name = nick ?? ''] = SENDER.exec(line) ?? [];
  // A system line such as `changed the subject to "a: b"` leaves a quotation open. A nickname closes it.
  const isName = (name.match(/["“”„«»]/g)?.length ?? 0) % 2 === 0 && !LOG_LEVEL.test(name);
  const sender = isName
    ? name
        .replace(/\p{Cf}/gu, '')
        .replace(/^(?:[~–]\s)+/, '')
        .trim()
    : '';
  return { stamp, sender, body: sender ? line.slice(head.length) : line };
}

/** `Tom changed the group description: …` has a colon too, but after a sender's name and the start of a sentence. */
function unsendNotices(entries: Entry[]): void {
  const senders = new Set(entries.map(({ sender }) => sender));
  const notices = new Set(
    [...senders].filter((name) => senders.has(/^(.+?)(?: \p{Ll}{2,}){3}/u.exec(name)?.[1] ?? '\n')),
  );
  for (const entry of notices.size > 0 ? entries : [])
    if (notices.has(entry.sender)) [entry.sender, entry.body] = ['', `${entry.sender}: ${entry.body}`];
}

/** The notes that follow a file which WhatsApp itself has named, or several files. */
function notesOnFiles(entries: Entry[]): Set<string> {
  const files = entries.flatMap(({ body }) => (body.includes(' (') ? [FILE.exec(body) ?? []] : []));
  const named = files.filter(([, name]) =>
    /\.(?:jpe?g|png|webp|opus|mp[34]|pdf|docx?|vcf)$/i.test(name ?? ''),
  );
  const uses = countEach(named.map(([, , note]) => note));
  const isSure = ([, name = '', note = '']: string[]): boolean =>
    /-WA\d{4}/.test(name) || KNOWN_NOTE.test(note) || uses.get(note)! > 2;
  return new Set(files.filter(isSure).map(([, , note]) => note));
}

/** An iPhone begins its notices with a direction mark. So do some keyboards, so a second sign is needed. */
function noticeTest(entries: Entry[]): (entry: Entry) => boolean {
  const isMarked = ({ stamp, body }: Entry): boolean => /^[\u200e\u200f]/.test(body) && !!stamp.form.isIphone;
  const uses = countEach(entries.filter(isMarked).map(({ body }) => body));
  const writers = [...new Set(entries.filter((entry) => !isMarked(entry)).map(({ sender }) => sender))];
  return (entry) => {
    const { stamp, sender, body } = entry;
    if (!isMarked(entry)) return false;
    // Right-to-left text is marked whoever wrote it.
    if (body[0] === '\u200f') return stamp.isMarked || entry === entries[0] || uses.get(body)! > 2;
    return (
      stamp.isMarked ||
      entry === entries[0] ||
      uses.get(body)! > 1 ||
      !writers.includes(sender) ||
      body.split(' ', 6).length < 6 ||
      /.\u200e/.test(body) ||
      OF_THE_APP.test(body) ||
      writers.some((name) => body.includes(name))
    );
  };
}

import { parseString } from 'whatsapp-chat-parser';
import { withPlainStamps } from '../chat-stamps.ts';
import { NOT_WRITTEN, tableOfMessages, type Message } from '../messages.ts';
import type { OpenFile, SourceTable } from '../source.ts';

/** An iPhone marks all that WhatsApp writes with a direction mark. Android has brackets, or these words. */
const PLACEHOLDER = new RegExp(
  `^(?:${[
    String.raw`[\u200e\u200f].*`,
    String.raw`<[^<>\n]{4,80}>`,
    String.raw`[^\n]{1,200}\.(?!(?:com|org|net|info|edu|gov) )\w{3,4} \([^()\n]{4,40}\)`,
    String.raw`(?:live )?location(?: shared|: https?:\S+)`,
    String.raw`[\p{L}\p{M} ]{2,20}: https://maps\.google\.com/\?q=\S+`,
    String.raw`POLL:\n[^]*`,
    'null',
    String.raw`(?:This message was deleted|You deleted this message|Waiting for this message|Missed (?:group )?(?:voice|video) call)\.?`,
    String.raw`(?:image|video|audio|sticker|GIF|document|Contact card) omitted`,
    '(?:এই মেসেজটি মুছে ফেলা হয়েছে|আপনি এই মেসেজটি মুছে ফেলেছেন)।?',
    String.raw`(?:Diese Nachricht wurde gelöscht|Se eliminó este mensaje|Ce message a été supprimé|Mensagem apagada)\.?`,
    String.raw`(?:Du hast diese Nachricht gelöscht|Eliminaste este mensaje|Vous avez supprimé ce message|Você apagou esta mensagem)\.?`,
    String.raw`(?:Verpasster (?:Sprach|Video)anruf|Llamada perdida|Videollamada perdida|Appel (?:vocal|vidéo) manqué|Chamada de (?:voz|vídeo) perdida)`,
  ].join('|')})(?:\n|$)`,
  'u',
);
/** After a caption, or a message that was changed: `<This message was edited>`, in the phone's language. */
const APPENDED = /\u200e(?:<[^<>\n]{4,200}>|[\p{L} ]{4,40})$|<[\p{L}\p{M}]+(?: [\p{L}\p{M}]+){1,6}[.।]?>$/u;
/** A system line with a colon in it, such as a new subject, looks like a message from a long name. */
const NO_SENDER = /["“„«]|.{61}/;

/** The export of an Android phone or an iPhone. Undefined for a log or a diary whose lines only begin alike. */
export function readChat(text: string, start: number, file: OpenFile): SourceTable | undefined {
  const lines = parseString(withPlainStamps(text));
  const messages = lines.map(({ author, date, message }): Message => {
    const sender =
      author === null || NO_SENDER.test(author) ? '' : author.replace(/\p{Cf}|^(?:[~–]\s)+/gu, '').trim();
    const whole = message.trimEnd();
    const cut = sender ? (PLACEHOLDER.exec(whole)?.[0] ?? '') : whole;
    const time = asWritten(date);
    return {
      sender,
      work: time.slice(0, 10),
      date: time,
      text: whole.slice(cut.length).replace(APPENDED, ''),
      cuts: cut ? [{ reason: NOT_WRITTEN, text: cut }] : undefined,
    };
  });
  const above = text.slice(0, start).trim();
  if (above)
    messages.unshift({
      sender: '',
      work: '',
      date: '',
      text: '',
      cuts: [{ reason: NOT_WRITTEN, text: above }],
    });
  const sent = messages.filter(({ sender }) => sender).length;
  return sent > 0 && 4 * sent >= messages.length ? tableOfMessages(messages, file) : undefined;
}

/** An export names no time zone, and the parser takes this machine's. */
function asWritten(date: Date): string {
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 19);
}

import { wordsOfName } from '../../../engine/corpus/author-names.ts';
import { groupBy } from '../../../engine/numeric/arrays.ts';
import { PairIndex } from '../../../engine/numeric/pair-index.ts';
import type { Message } from '../source.ts';
import type { Letter, Line } from './letter.ts';

/** Only so many lines at the end of a mail are looked at: room for a signature and a list's footer. */
const LAST_LINES = 20;
/** So many lines that do not recur, such as a postscript, may follow a signature. */
const REACH = 4;
const FEWEST_USES = 3;

/** All that follows these is no longer the message. The first is the standard's delimiter, with its space. */
const END_OF_MESSAGE =
  /^(?:-- \r?\n|\s*(?:-+ next part -+|-+BEGIN PGP SIGNATURE|(?:CONFIDENTIALITY NOTICE|DISCLAIMER)\b(?!.*\b(?:I|[Mm]y)\b)|This (?:e-?mail|message)\b.{0,80}\b(?:confidential|privileged).{0,80}(?:intended|$)|You received this message because))/;
const DEVICE = 'iPhone|iPad|Android|Galaxy|Samsung|Outlook|BlackBerry|Windows|[Mm]obil|phone';
const STOCK_LINE = new RegExp(
  `^(?:${[
    String.raw`\[\[.{9,60}\]\]|\[(?:Non-text portions |cid:|image: )[^\]]*\]|-+BEGIN PGP SIGNED.*|Hash: \w+`,
    String.raw`(?:Sent (?:from|via|with) (?:my |\p{Lu})|Get Outlook for )[^,]{2,50}`,
    String.raw`\(?(?:[Ss]ent (?:from|via)|Gesendet von|Envoyé de|Enviado d|Inviato da|Ver(?:stuurd|zonden) van|Sendt fra|Skickat från|Wysłane z|Отправлено с|发自).{0,80}(?:${DEVICE})[^,]{0,50}`,
    String.raw`(?:(?:Diese Nachricht wurde v|V)on meinem |從我的 ?|আমার )?(?:${DEVICE}).{0,40}(?:gesendet\.?|から送信|傳送|থেকে পাঠানো(?: হয়েছে)?)`,
  ].join('|')})$`,
  'u',
);
const CLOSING =
  /^(?:(?:best|kind|warm|with|many) )?(?:regards|wishes|best|cheers|thanks|thank you|sincerely|yours(?: \w+)?|ইতি|ধন্যবাদান্তে|শুভেচ্ছান্তে|বিনীত)(?:[,.!]\s*|$)/i;
const A_NAME = /^(?:[^\s\p{Ll}][^\s!?।]{0,19}(?: |$)){1,4}$/u;
const POSTSCRIPT = /^(?:P\.? ?S\b|পুনশ্চ)/i;
const RULE = /^[-_=*~]{2,}$/;
const CONTACT = /https?:|www\.|\w@\w|\d[\d ().-]{7}\d|mailing list/;

/** What recurs at the ends of one sender's mails or of many senders', and what one mail shows to be a signature. */
export class Signatures {
  private readonly lines = new PairIndex();
  /** By line: the first mail that ends with it, and all of them if there are more. */
  private readonly firsts: Message[] = [];
  private readonly uses = new Map<number, Message[]>();
  private readonly tallies = new Map<number, { senders: Map<string, Message[]>; isFooter: boolean }>();
  private readonly senders = new Map<string, { name: string[]; mails: number }>();
  private readonly texts = new PairIndex();

  /** Call it for every mail before any is cut. */
  count({ message, lines }: Letter): void {
    const { sender, account = '' } = message;
    if (!this.senders.has(sender))
      this.senders.set(sender, { name: wordsOfName(`${sender} ${account.split('@')[0]}`), mails: 0 });
    // An archive often holds a mail twice, once with a list's footer, and then all its lines recur.
    const [first, second, third] = lines.filter(({ cut, words }) => !cut && words > 0);
    const known = this.texts.size;
    if (this.texts.add(first?.hash ?? 0, (second?.hash ?? 0) ^ (third?.hash ?? 0)) < known) return;
    this.senders.get(sender)!.mails++;
    for (const line of endingOf(lines)) {
      const id = this.idOf(line);
      if ((this.firsts[id] ??= message) === message) continue;
      const all = this.uses.get(id) ?? this.uses.set(id, [this.firsts[id]]).get(id)!;
      if (all.at(-1) !== message) all.push(message);
    }
  }

  cut({ message: { sender }, lines }: Letter): void {
    const ending = endingOf(lines);
    cutByForm(lines);
    cutRecurring(lines, ending, (line) => this.recurs(line, sender));
    cutSignOff(lines, this.senders.get(sender)!.name);
  }

  private recurs(line: Line, sender: string): boolean {
    const id = this.idOf(line);
    const all = this.uses.get(id);
    if (!all) return false;
    const threadsOf = (some: Message[]): number => new Set(some.map(({ work }) => work)).size;
    if (!this.tallies.has(id)) {
      const senders = groupBy(all, (message) => message.sender);
      // Many people end with “Any ideas?”, but not in a tenth of all mails.
      const isStock =
        line.bare.length > 30 ||
        CONTACT.test(line.bare) ||
        RULE.test(line.bare) ||
        10 * all.length >= this.texts.size;
      this.tallies.set(id, {
        senders,
        isFooter: isStock && Math.min(senders.size, threadsOf(all)) >= FEWEST_USES,
      });
    }
    const { senders, isFooter } = this.tallies.get(id)!;
    const own = senders.get(sender) ?? [];
    if (isFooter || own.length >= FEWEST_USES) return true;
    return (
      own.length === 2 && (!isProse(line) || (threadsOf(own) === 2 && this.senders.get(sender)!.mails <= 4))
    );
  }

  private idOf({ hash, words, bare }: Line): number {
    return this.lines.add(hash, words || -bare.charCodeAt(0));
  }
}

/** Never the first line, so that a short answer such as “Thanks” stays. */
function endingOf(lines: Line[]): Line[] {
  const own = lines.filter(({ bare, cut, isEcho }) => bare && (!cut || isEcho));
  return own.slice(Math.max(own.length - LAST_LINES, 1));
}

function cutRecurring(lines: Line[], ending: Line[], recurs: (line: Line) => boolean): void {
  const found: Line[] = [];
  for (let i = ending.length - 1, gap = 0; i >= 0 && gap <= REACH; i--) {
    if (recurs(ending[i])) found.push(ending[i]);
    gap = found.at(-1) === ending[i] || ending[i].cut ? 0 : gap + 1;
  }
  for (const line of found.reverse()) {
    const above = lines[lines.lastIndexOf(line) - 1];
    // The last words of a wrapped sentence recur by chance.
    const continues =
      above && !above.cut && above.bare.length > 40 && /[\p{L}\p{M},]/u.test(above.bare.slice(-1));
    if (!continues || !isProse(above) || /^\p{Lu}\P{Po}*$|^[^\p{L}]/u.test(line.bare)) line.cut = 'signature';
  }
}

function cutByForm(lines: Line[]): void {
  let isPast = false;
  for (const line of lines) {
    if (line.cut) isPast &&= line.isEcho || line.cut === 'signature' || !line.bare;
    else isPast ||= END_OF_MESSAGE.test(line.text);
    if (isPast || (!line.cut && STOCK_LINE.test(line.bare))) line.cut = 'signature';
  }
}

/** The sender's name, a closing above some name, or a rule above an address; and the lines under it that are no prose. */
function cutSignOff(lines: Line[], name: string[]): void {
  const all = lines.filter(({ cut, bare }) => !cut && bare);
  const postscript = all.findIndex(({ bare }, at) => at > 1 && POSTSCRIPT.test(bare));
  const own = postscript < 0 ? all : all.slice(0, postscript);
  let [start, prose, hasContact, isSigned] = [own.length, 0, false, false];
  for (let at = own.length - 1; at > 0 && at >= own.length - LAST_LINES / 2 && prose < 2; at--) {
    const { bare, words } = own[at];
    const isOwnName = prose === 0 && isName(own[at], name);
    const isSure = RULE.test(bare)
      ? isSigned || (hasContact && prose <= Number(bare.length > 20))
      : isOwnName ||
        (prose === 0 &&
          words <= 4 &&
          ((isSigned && bare.endsWith(',')) || (isClosing(bare) && A_NAME.test(own[at + 1]?.bare ?? ''))));
    if (isSure) start = at;
    // Above the last sentence, only a rule can begin a footer.
    else if (isProse(own[at]) && ++prose > 0 && !own.some((line) => RULE.test(line.bare))) break;
    hasContact ||= CONTACT.test(bare);
    isSigned = isOwnName;
  }
  for (const line of own.slice(start)) line.cut = 'signature';
  // What is left above a signature that was known by other means, or a signature that is all of a mail.
  const last = own[start - 1];
  if (!last || last.words > 4) return;
  const next = lines.slice(lines.lastIndexOf(last) + 1).find(({ bare }) => bare);
  if (
    next?.cut === 'signature' &&
    (RULE.test(last.bare) || (start > 1 && isClosing(last.bare)) || isName(last, name))
  )
    last.cut = 'signature';
}

function isClosing(text: string): boolean {
  return text.replace(CLOSING, '') === '';
}

/** Perhaps after a closing, or before an address. */
function isName({ bare, words: count }: Line, name: string[]): boolean {
  const text = count > 4 && /[|@]/.test(bare) ? bare.split(/ [|<-]| {2}|, /)[0] : bare;
  const words = text.length <= 40 ? wordsOfName(text.replace(CLOSING, '')) : [];
  const isOwn = (word: string): boolean => name.some((part) => part === word || part[0] === word);
  return words.length > 0 && words.every(isOwn) && (words.join('').length > 1 || text[0] === '-');
}

/** A sentence, or a line of one, as opposed to a title or an address. */
function isProse({ bare, words: count }: Line): boolean {
  if (count > 6 && /[a-z] [a-z]+ [a-z]+ [a-z]+ [a-z]/.test(bare)) return true;
  const words = bare.slice(0, 200).split(/\s+/);
  const small = words.filter((word) => /^[\p{Ll}\p{Lo}][\p{L}\p{M}'’]*\p{P}?$/u.test(word)).length;
  return /[.!?।。]$/.test(bare)
    ? 2 * small >= words.length || /[!?]$/.test(bare)
    : small >= 4 && 2 * small > words.length;
}

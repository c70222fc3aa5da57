// Quotations that a message shows by its own form: marked lines, and what stands under the head of an earlier message.
import { REPLY_PREFIX, type Letter, type Line } from './letter.ts';

/** Also after the writer's name or initials, as Emacs and FidoNet quote. */
const MAIL_QUOTE = /^(?:>|\p{Lu}\p{L}{0,11}>+(?:\s|$))/u;
/** Not a face such as `>_<`, nor `>5`. A stamp and a name begin a message that was pasted. */
const CHAT_QUOTE =
  /^(?:(?:>|&gt;)+(?:\s|["“*[]?\p{L}{2}|I\s)|\[[^\]]{0,24}\p{Nd}[:.]\p{Nd}{2}[^\]]{0,24}\](?<=[/.-].*) [^:]{1,60}: |\p{Nd}[\p{Nd}/.]{5,9}, [^-]{4,16} - [^:]{1,60}: )/u;
const OTHER_QUOTE = /^[|:}\]#%]/;

const BANNER =
  /^(?:[-‐_=*]{2,40} ?(?:Original|Reply message|(?:begin )?Forwarded|Ursprüngliche|Weitergeleitete|Message (?:d'origine|transféré)|Mensaje (?:original|reenviado)|Mensagem (?:original|encaminhada)|Messaggio (?:originale|inoltrato)|Oorspronkelijk|Doorgestuurd|Oprindelig|Исходное|Пересылаемое|Пересланное|原始邮件|转发|ফরওয়ার্ড|মূল বার্তা)|(?:Begin forwarded message|Anfang der weitergeleiteten \S+|Début du message \S+ ?|Inicio del mensaje \S+):)/iu;
const RULE = /^[-‐_=*]{5}/;
const FIELD = /^\*?([\p{L}\p{M} -]{1,20}?)\s?[:：]\*?(?!\/\/)(.*)$|\s{2}(To|cc|Subject):(.*)$/u;
const FIELD_START = /^[^:：]{1,22}[:：]| {2}(?:To|cc):/;
const FROM =
  /^(?:From|Von|De|Van|Da|Från|Fra|Od|Lähettäjä|Kimden|От|От кого|Від|Από|发件人|寄件者|差出人|보낸 사람|من|প্রেরক|থেকে|प्रेषक)$/iu;
const SENT_OR_SUBJECT = /^(?:Sent|Subject|Gesendet|Betreff|Envoyé|Objet|Enviado|Verzonden|Inviato|বিষয়)$/iu;

const ADDRESS = /\w(?:@| at )[\w-]+\.\w/;
const CLOCK =
  /\p{Nd}:\p{Nd}{2}|\p{Nd}[./-]\p{Nd}\p{Nd}?[./-]\p{Nd}{2}|\p{Nd}{4}[./-]\p{Nd}\p{Nd}?[./-]\p{Nd}/u;
const YEAR = /(?<!\p{Nd})(?:19|20|১৯|২০)\p{Nd}{2}(?!\p{Nd})/u;
/** A day and a year, within the age of mail. */
const DAY = /^(?=.*\b(?:19[89]|20\d)\d\b).*\b\d\d?\b/;
const WROTE =
  /\b(?:wrote|writes|schrieb|schreef|geschreven|skrev|scritto|escreveu|kirjoitti|pisze|menulis)\b|^(?:Quoting|Zitat von) |のメッセージ|écrit|escribió|napisał|napsal|yazdı|írta|пишет|писал|έγραψε|写道|寫道|작성|كتب|লিখেছেন|लिखा/i;
const BRACKETED = /<\S+@\S+>/;
/** In a line from right to left, direction marks follow the colon. */
const ENDS_HEAD = /(?:[:：>]|--|wrote)\p{Cf}*$/u;
const SENTENCE_END = /[.!?।。]["”)]?$/;
const LONGEST_ATTRIBUTION = 300;
/** A program that wraps a quoted line anew leaves its last words on a line without the mark. */
const WRAPPED = { fullLine: 64, rest: 24 };

export function cutChatQuotes(lines: Line[]): void {
  let isRest = false;
  for (const line of lines) {
    // Discord's mark for all that follows.
    isRest ||= line.bare.startsWith('>>> ');
    if (isRest || CHAT_QUOTE.test(line.bare)) line.cut ??= 'quoted';
  }
}

export function cutMailQuotes(letter: Letter): void {
  const { lines } = letter;
  let [under, hasOwn]: [number | undefined, boolean] = [undefined, false];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line.cut) continue;
    const head = line.bare ? headAt(letter, at) : undefined;
    if (head) {
      for (const part of lines.slice(head.start, head.end)) [part.cut, part.under] = ['quoted', undefined];
      hasOwn &&= lines.slice(0, head.start).some(({ cut, bare }) => !cut && bare);
      // Under an answer, marks below a block of fields are the earlier message's own.
      const isAppended: boolean =
        (hasOwn && head.isBlock) || (under !== undefined && (hasOwn || !head.isBlock));
      under = isAppended || !cutMarked(lines, head.end, hasOwn) ? at : undefined;
      at = head.end - 1;
    } else if (MAIL_QUOTE.test(line.bare) || isWrappedRest(lines, at)) line.cut = 'quoted';
    else if (under !== undefined) [line.cut, line.under] = ['quoted', under];
    else hasOwn ||= line.bare !== '';
  }
}

/** “Mira wrote:” above a quotation, where it takes less to be sure. `names` are the senders', in lower case. */
export function cutAttributions(lines: Line[], names: ReadonlySet<string>): void {
  for (let at = 0, last = -1; at < lines.length; at++) {
    if (!lines[at].bare) continue;
    if (lines[at].cut === 'quoted' && last >= 0 && !lines[last].cut) {
      const start = startOfAttribution(lines, last);
      const text = joined(lines, start, last + 1);
      const words = text.toLowerCase().split(/[\s,:"]+/);
      const isNamed = words.length <= 6 && words.some((word) => names.has(word));
      const signs = [ADDRESS, CLOCK, WROTE].filter((sign) => sign.test(text)).length;
      const isSure = /[:：]$/.test(text)
        ? signs > 0 || isNamed || /^On .*\d/.test(text)
        : signs > 1 || /wrote\W*$/.test(text);
      if (isSure && text.length < LONGEST_ATTRIBUTION)
        for (const line of lines.slice(start, last + 1)) line.cut = 'quoted';
    }
    last = at;
  }
}

interface Head {
  start: number;
  end: number;
  isBlock: boolean;
}

/** The head of an earlier message, if this line is its first field or its last line. */
function headAt(letter: Letter, at: number): Head | undefined {
  const { lines, message } = letter;
  const { bare } = lines[at];
  if (bare[0] === '>' && !(/^>>> .*>>>$/.test(bare) && CLOCK.test(bare))) return undefined;
  if (bare[0] === '>' || BANNER.test(bare)) {
    let end = at + 1;
    while (FIELD.test(lines[end]?.bare.slice(0, 300) ?? '')) end++;
    return { start: at, end, isBlock: true };
  }
  const block =
    (bare.includes(':') || bare.includes('：')) && FIELD_START.test(bare) ? blockAt(letter, at) : undefined;
  if (block || !ENDS_HEAD.test(bare.slice(-6)) || MAIL_QUOTE.test(bare)) return block;

  const start = startOfAttribution(lines, at);
  const text = joined(lines, start, at + 1);
  return text.length < LONGEST_ATTRIBUTION && isAttribution(text, message.isReply)
    ? { start, end: at + 1, isBlock: false }
    : undefined;
}

/** Two of a verb, a time and an address. In a reply, less will do. */
function isAttribution(text: string, isReply = false): boolean {
  // Without a colon, it has nothing but a date and a sender, or the one field.
  if (text.endsWith('>'))
    return (
      isReply && BRACKETED.test(text) && (/^\d\S+ /.test(text) ? CLOCK.test(text) : text.startsWith('From: '))
    );
  const isDated = CLOCK.test(text) || (isReply && DAY.test(text));
  return WROTE.test(text)
    ? isDated ||
        ADDRESS.test(text) ||
        /^On .*\d.*wrote:$/.test(text) ||
        (isReply && /^(?!As )(?:\p{Lu}\S* ){1,4}wrote:$/u.test(text))
    : isDated && BRACKETED.test(text);
}

/** Fields in any language, which are a mail's if they repeat this one's subject, or name a sender with more. */
function blockAt({ lines, message }: Letter, first: number): Head | undefined {
  const fields: string[][] = [];
  let end = first;
  // A field may run over a line, and a blank line may part each from the next.
  for (let at = first; at < lines.length && at <= end + (at > first ? 2 : 0) && fields.length < 30; at++) {
    const match = lines[at].cut ? null : FIELD.exec(lines[at].bare.slice(0, 300));
    if (!match) continue;
    if (at > end && fields.some(([name]) => /^Subject$/i.test(name)) && !lines[at - 1].bare) break;
    fields.push([match[1] ?? match[3], (match[2] ?? match[4]).trim()]);
    end = at + 1;
  }
  if (fields.length < 2) return undefined;
  const has = (name: RegExp): boolean => fields.some(([own]) => name.test(own));
  const from = fields.findIndex(([name]) => FROM.test(name));
  const repeatsSubject = fields.some(
    ([, value]) => value && value.replace(REPLY_PREFIX, '').trim() === message.work,
  );
  const isMail =
    (repeatsSubject && (from >= 0 || (message.isReply && fields.length > 2))) ||
    (from >= 0 && (has(SENT_OR_SUBJECT) || ADDRESS.test(fields[from][1]))) ||
    (has(/^To$/) && has(/^Subject$/)) ||
    // In a language that is not listed: a rule, a sender, and then the time.
    (message.isReply &&
      RULE.test(lines[first - 1]?.bare ?? '') &&
      (from === 0 || BRACKETED.test(fields[0][1])) &&
      CLOCK.test(fields[1][1]));
  // The sender's own “Note: …” may stand just above.
  const begins =
    from === 0 || (from < 0 ? !has(/^To$/) : false) || /^(?:To|Date|Sent|Subject)/.test(fields[0][0]);
  return isMail && begins ? { start: startOfBlock(lines, first, from >= 0), end, isBlock: true } : undefined;
}

/** A rule may stand above the fields. Lotus Notes puts the sender and the time there, without a field's name. */
function startOfBlock(lines: Line[], first: number, namesSender: boolean): number {
  const above = Math.max(first - 8, 0);
  const filled = [...lines.slice(above, first).keys()].map((i) => above + i).filter((i) => lines[i].bare);
  const isPlain = (at: number): boolean => lines[at].bare.length < 100 && !SENTENCE_END.test(lines[at].bare);
  const timed = filled.slice(namesSender ? -1 : -3).find((at) => CLOCK.test(lines[at].bare) && isPlain(at));
  let start = timed ?? first;
  const isBare = !/\p{L}{3}/u.test(lines[start].bare) || /^\s{8}/.test(lines[start].text);
  if (isBare && !namesSender && lines[start - 1]?.bare && isPlain(start - 1)) start--;
  const rule = filled.findLast((at) => at < start);
  return rule !== undefined && RULE.test(lines[rule].bare) ? rule : start;
}

/** A long attribution is wrapped, and its first line then has the date or the start of the address. */
function startOfAttribution(lines: Line[], last: number): number {
  const isDated = (text: string): boolean => CLOCK.test(text) || YEAR.test(text);
  let start = last;
  for (let at = last - 1; at >= Math.max(last - 2, 0) && !/^\W*On /.test(lines[start].bare); at--) {
    const { bare, cut, under } = lines[at];
    if (!bare || (cut && under === undefined) || /[\p{L}\p{M}]{3}[.!?।]$/u.test(bare)) break;
    const isWhole = isDated(joined(lines, at + 1, last + 1)) && ADDRESS.test(lines[start].bare);
    if (bare.endsWith('<') || /^\W*On .*\d/.test(bare) || (CLOCK.test(bare) && isDated(bare) && !isWhole))
      start = at;
    else if (at === last - 1 && ADDRESS.test(bare) && lines[last].bare.length < 16) start = at;
  }
  return start;
}

/** Whether the lines under a head bear marks, so that those without are the answer. Marks other than `>` are cut here. */
function cutMarked(lines: Line[], from: number, hasOwn: boolean): boolean {
  while (from < lines.length && !lines[from].bare) from++;
  if (from === lines.length || lines[from].cut || MAIL_QUOTE.test(lines[from].bare)) return true;
  const sign = /^[^\p{L}\p{N}"“'(*-]/u.exec(lines[from].bare)?.[0];
  const mark = sign && (OTHER_QUOTE.test(sign) || lines[from + 1]?.bare[0] === sign) ? sign : undefined;
  const isMarked = ({ text, bare }: Line): boolean => (mark ? bare[0] === mark : /^(?:\t| {2})/.test(text));
  if (!isMarked(lines[from]) || (!mark && (hasOwn || (lines[from + 1]?.bare && !isMarked(lines[from + 1])))))
    return false;
  for (const line of lines.slice(from)) if (isMarked(line)) line.cut = 'quoted';
  return true;
}

function isWrappedRest(lines: Line[], at: number): boolean {
  const [above, { bare }] = [lines[at - 1]?.bare ?? '', lines[at]];
  return (
    above[0] === '>' &&
    bare !== '' &&
    bare.length <= WRAPPED.rest &&
    above.length + bare.length > WRAPPED.fullLine &&
    above.length <= 80 &&
    !/[.!?:।]$/.test(above) &&
    (lines[at + 1]?.bare[0] === '>' || /^\p{Ll}/u.test(bare))
  );
}

function joined(lines: Line[], start: number, end: number): string {
  return lines
    .slice(start, end)
    .map(({ bare }) => bare.slice(0, LONGEST_ATTRIBUTION))
    .join(' ');
}

import { countEach } from '../../../engine/numeric/arrays.ts';

const MARKS = String.raw`[\u200e\u200f]{0,3}`;
const MONTH = String.raw`\p{L}[\p{L}\p{M}]{2,10}\.?`;
const DATE = String.raw`\p{Nd}{1,4}(?:${MARKS}[-/.] ?\p{Nd}{1,4}){2}|(?:\p{Nd}{1,2}\.? ${MONTH}|${MONTH} \d\d?)(?:,? \p{Nd}{4})?`;
/** Up to a few words, before the time or after it: `PM`, `রাত`, `de la tarde`, `klo`. */
const WORDS = String.raw`[\p{L}\p{M}\p{Zs}\p{Cf}.,]{0,16}?`;
const CLOCK = String.raw`${WORDS}\p{Nd}{1,2}(?:(?:[:.]|\s?h\s?)\p{Nd}{2}){1,2}${WORDS}`;
/** Where no bracket or dash ends the stamp, other words would be the sender's name. */
const BARE_CLOCK = String.raw`\p{Nd}{1,2}(?:[:.]\p{Nd}{2}){1,2}(?:\s?(?:[AaPp]\.?\s?[Mm]|nachm|vorm)\.?)?`;
/** Each has a date and a clock, in that order unless it `isClockFirst`. One that `isLoose` begins other things too. */
const FORMS = [
  // Android; an iPhone; WhatsApp Web and early Android; an iPhone until 2017.
  { pattern: String.raw`(${DATE})[,،.]?\s(${CLOCK}) [-–] ` },
  { pattern: String.raw`\[(${DATE})[,،.]?\s(${CLOCK})\] `, isIphone: true },
  { pattern: String.raw`\[?(${CLOCK})[,،] (${DATE})(?:\]| -) `, isClockFirst: true },
  { pattern: String.raw`(${DATE}),?\s(${BARE_CLOCK}): `, isIphone: true },
  // The logs of other programs.
  { pattern: String.raw`[[(]?(${DATE})[,T]?\s?(${BARE_CLOCK})[\])]?[ \t]+`, isLoose: true },
  { pattern: String.raw`()(?=[[(]|\S+\t|\S+ <|\d+:\d+:)[[(]?(${BARE_CLOCK})[\])]?[ \t]+`, isLoose: true },
];
/** Any of its spaces may be a no-break one. */
const STAMP = new RegExp(
  String.raw`^([ \t\u200e\u200f\ufeff]{0,9})(?:${FORMS.map(({ pattern }) => pattern).join('|')})`.replaceAll(
    ' ',
    String.raw`\p{Zs}`,
  ),
  'gmu',
);
/** Stamps in a rarer form than this were pasted into a message. */
const LEAST_SHARE = 0.2;

const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];
/** The words for a part of the day, with the hour at which the twelve that they may mean begin. */
const DAY_PERIODS: [RegExp, number][] = [
  [/রাত|रात|nachts|noche|noite|malam|半夜/iu, 18],
  [/দুপুর|दोपहर|\bmittags|siang|中午/iu, 10],
  [
    /\bp\.?\s?m\b|অপরাহ্|বিকাল|বিকেল|সন্ধ্যা|शाम|nachm|abends|tarde|sore|下午|傍晚|晚上|午後|오후|ÖS|μ\.μ|م/iu,
    12,
  ],
  [
    /\ba\.?\s?m\b|পূর্বাহ্|ভোর|সকাল|सुबह|vorm|morgens|mañana|manhã|madrugada|pagi|上午|凌晨|清晨|午前|오전|ÖÖ|π\.μ|ص/iu,
    0,
  ],
];

/** The date and time that begin a line of a chat, in the phone's own language and digits. */
export interface Stamp {
  start: number;
  end: number;
  form: (typeof FORMS)[number];
  /** Whether a direction mark stands in front. */
  isMarked: boolean;
  date: string;
  clock: string;
}

export function findStamps(chat: string): Stamp[] {
  const stamps = Array.from(chat.matchAll(STAMP), (match): Stamp => {
    const at = FORMS.findIndex((_, i) => match[2 + 2 * i] !== undefined);
    const [form, first, second] = [FORMS[at], match[2 + 2 * at], match[3 + 2 * at]];
    return {
      start: match.index,
      end: match.index + match[0].length,
      form,
      isMarked: match[1].includes('\u200e'),
      date: form.isClockFirst ? second : first,
      clock: form.isClockFirst ? first : second,
    };
  });
  const uses = countEach(stamps.map(({ form }) => form));
  const isExport = stamps.length > 0 && !stamps[0].form.isLoose;
  return stamps.filter(
    ({ form }) =>
      form === stamps[0].form ||
      (uses.get(form)! >= LEAST_SHARE * stamps.length && !(isExport && form.isLoose)),
  );
}

/** Each date as ISO 8601 has it. One that names its month stays as written. */
export function daysOf(stamps: readonly Stamp[]): Map<string, string> {
  const written = [...new Set(stamps.map(({ date }) => date))];
  const numbers = written.map((date) => (/\p{L}/u.test(date) ? [] : (inAscii(date).match(/\d+/g) ?? [])));
  const readAs = (isDayFirst: boolean): string[] =>
    numbers.map((parts, i) => {
      if (parts.length < 3) return written[i];
      const [a, b, c] = parts;
      const [year, month, day] = a.length > 2 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
      return `${year.padStart(4, '2000')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
    });
  // The right order has the fewest impossible dates, and then the least time between its days.
  const [dayFirst, monthFirst] = [readAs(true), readAs(false)].map((days) => {
    const times = days.map(Date.parse).filter((time) => !Number.isNaN(time));
    const span = times.reduce((total, time, i) => total + Math.abs(time - (times[i - 1] ?? time)), 0);
    return { days, valid: times.length, span };
  });
  const { days } =
    (dayFirst.valid - monthFirst.valid || monthFirst.span - dayFirst.span) >= 0 ? dayFirst : monthFirst;
  return new Map(written.map((date, i) => [date, days[i]]));
}

export function on24Hours(written: string): string {
  const clock = inAscii(written);
  const [hours = '0', minutes = '00', seconds = '00'] = clock.match(/\d+/g) ?? [];
  const words = clock.replace(/[\d:]/g, ' ');
  const first = words.trim() ? DAY_PERIODS.find(([period]) => period.test(words))?.[1] : undefined;
  const hour = first === undefined || +hours > 12 ? hours : (first + ((+hours + 24 - first) % 12)) % 24;
  return `${String(hour).padStart(2, '0')}:${minutes}:${seconds}`;
}

function inAscii(text: string): string {
  return text.replace(/[\u0660-\u09ef]/g, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((first) => code >= first && code < first + 10);
    return zero ? String(code - zero) : digit;
  });
}

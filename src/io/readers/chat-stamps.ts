const MARKS = String.raw`[\u200e\u200f]{0,3}`;
const DATE = String.raw`\p{Nd}{1,4}(?:${MARKS}[-/.] ?\p{Nd}{1,4}){2}`;
/** Up to a few words, before the time or after it: `PM`, `রাত`, `de la tarde`, `klo`. */
const WORDS = String.raw`[\p{L}\p{M}\p{Zs}\p{Cf}.,]{0,16}?`;
const CLOCK = String.raw`${WORDS}\p{Nd}{1,2}(?:[:.]\p{Nd}{2}){1,2}${WORDS}`;
const FORMS = [
  // Android, and an iPhone.
  String.raw`\[?(${DATE})[,،.]?\s(${CLOCK})(?: [-–]|\])`,
  // An iPhone until 2017.
  String.raw`(${DATE}), (\d\d?:\d\d:\d\d(?: [AP]M)?):`,
  // Copied from WhatsApp Web.
  String.raw`\[(${CLOCK})[,،] (${DATE})\]`,
];

/** The date and time that begin a WhatsApp message, in the phone's own language and digits. */
export const STAMP = new RegExp(String.raw`^[ \t\u200e\u200f]{0,9}(?:${FORMS.join('|')}) `, 'gmu');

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

/** Every stamp in ASCII and on a 24-hour clock. The parser knows only AM and PM, and takes other words for the sender's. */
export function withPlainStamps(chat: string): string {
  return chat.replace(STAMP, (_, ...groups: (string | undefined)[]) => {
    const [date, clock] = [groups[0] ?? groups[2] ?? groups[5], groups[1] ?? groups[3] ?? groups[4]].map(
      (part) => part!.replace(/\p{Cf}/gu, '').replace(/(?![0-9])\p{Nd}/gu, toAsciiDigit),
    );
    return `${date}, ${on24Hours(clock)} - `;
  });
}

function on24Hours(clock: string): string {
  const [, written, rest] = /(\p{Nd}+)((?:[:.]\p{Nd}+)+)/u.exec(clock)!;
  const first = DAY_PERIODS.find(([words]) => words.test(clock.replace(/\d/g, ' ')))?.[1];
  const hour = Number(written);
  if (first === undefined || hour > 12) return written + rest;
  return `${(first + ((hour + 24 - first) % 12)) % 24}${rest}`;
}

function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  const zero = ZEROS.find((first) => code >= first && code < first + 10);
  return zero ? String(code - zero) : digit;
}

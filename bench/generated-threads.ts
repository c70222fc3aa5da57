// Mail and chats whose every word has a known writer.
import { range } from '../src/engine/numeric/arrays.ts';
import { Random } from '../src/engine/numeric/random.ts';
import { generateCorpus } from './generated.ts';

export interface GeneratedMail {
  sender: string;
  /** The sentences that the sender typed. */
  own: string[];
  body: string;
  /** With its fields, as in an mbox. */
  whole: string;
}

const SENDERS = ['Mira Sen', 'Tom Hale', 'Ira Das', 'Ann Roe', 'Tapan Roy'];
const MARKS = ['> ', '>', '    > ', '| ', ': ', '\t', '    ', '', 'MS> '];
const HEADS = [
  (name: string) => `On Mon, 4 Mar 2024 at 10:00, ${name} <${addressOf(name)}> wrote:`,
  (name: string) => `Am 04.03.2024 um 10:00 schrieb ${name}:`,
  (name: string) => `---- On Mon, 04 Mar 2024 10:00:00 +0600 ${name} wrote ----`,
  (name: string) => `-----Original Message-----\nFrom: ${name}\nSent: Monday\nTo: all\nSubject: Plans\n`,
  (name: string) => `${name}\n03/04/2024 10:00 AM\nTo: all\ncc:\nSubject: Plans\n`,
  (name: string) => `${name} said:`,
  () => '',
];
const SIGNATURES = [
  (name: string) => `-- \n${name}\nHarbour Office`,
  (name: string) => `Best regards,\n${name.split(' ')[0]}`,
  (name: string) => `${name}\nHarbour Office, Room 4\n+880 1234 5678`,
  (name: string) => `--\n${name}`,
  () => '',
];
const FOOTER = `${'_'.repeat(40)}\nWalkers mailing list\nhttps://example.org/listinfo/walkers`;

/** Of 7 to 20 words each. */
export function generateSentences(count: number, seed: number): string[] {
  const random = new Random(seed);
  return generateCorpus(1, count, 20, seed).map(({ text }) => {
    const words = text.match(/\w+/g)!.slice(random.below(14)).join(' ');
    return `${words[0].toUpperCase()}${words.slice(1)}.`;
  });
}

/** Replies stand above, below or within what they quote, which is marked in any way and wrapped anew. Six sentences a mail suffice. */
export function generateThreads(count: number, sentences: string[], seed: number): GeneratedMail[] {
  const random = new Random(seed);
  const pick = <T>(items: T[]): T => items[random.below(items.length)];
  const signatures = new Map(SENDERS.map((name) => [name, pick(SIGNATURES)(name)]));
  const footer = pick([FOOTER, '']);
  const mails: GeneratedMail[] = [];
  for (let i = 0, used = 0, first = 0; i < count; i++) {
    if (random.below(4) === 0 || i - first > 5) first = i;
    const parent = first < i ? mails[first + random.below(i - first)] : undefined;
    const sender = pick(SENDERS.filter((name) => name !== parent?.sender));
    const own = range(1 + random.below(3)).map(() =>
      sentences.slice(used, (used += 1 + random.below(2))).join(' '),
    );
    const [mark, width, signature] = [pick(MARKS), 40 + random.below(40), signatures.get(sender)!];
    const quote = (text: string): string => wrap(text, width).replace(/^/gm, mark);
    const typed = own.map((paragraph) => wrap(paragraph, 72));
    const head = parent ? pick(HEADS)(parent.sender) : '';
    const layouts = parent && [
      [...typed, signature, `${head}\n${quote(parent.body)}`],
      [`${head}\n${quote(parent.body)}`, ...typed, signature],
      [head, ...typed.flatMap((answer, k) => [parent.own[k] ? quote(parent.own[k]) : '', answer]), signature],
    ];
    const body = [...(layouts ? pick(layouts) : [...typed, signature]), footer].filter(Boolean).join('\n\n');
    const fields = `From: ${sender} <${addressOf(sender)}>\nDate: ${new Date(1.7e12 + 6e5 * i).toUTCString()}`;
    const whole = `From ${addressOf(sender)} Mon Mar  4 10:00:00 2024\n${fields}\nSubject: ${parent ? 'Re: ' : ''}Plan ${first}\n\n${body}\n\n`;
    mails.push({ sender, own, body, whole });
  }
  return mails;
}

/** As an Android phone exports it. */
export function generateChat(sentences: string[]): string {
  const lines = sentences.map((sentence, i) => {
    const [, year, month, day, clock] = /(\d+)-(\d+)-(\d+)T(\d+:\d+)/.exec(
      new Date(1.6e12 + 3e5 * i).toJSON(),
    )!;
    return `${day}/${month}/${year}, ${clock} - ${SENDERS[i % SENDERS.length]}: ${i % 20 === 7 ? '<Media omitted>' : sentence}\n`;
  });
  return lines.join('');
}

function addressOf(name: string): string {
  return `${name.toLowerCase().replace(' ', '.')}@example.org`;
}

function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}

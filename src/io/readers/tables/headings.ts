export type ColumnRole = 'text' | 'author' | 'work';

/** By role, in tiers: the surest first. */
const TIERS: Record<ColumnRole, string[]> = {
  text: [
    'text texts content contents body লেখা পাঠ পাঠ্য টেক্সট texte texto testo tekst текст पाठ 文本 正文 内容',
    'sentence sentences passage paragraph excerpt snippet article essay post message tweet review comment poem lyrics story document doc রচনা বাক্য অনুচ্ছেদ কবিতা গল্প',
  ],
  author: [
    'author authors writer poet লেখক লেখিকা কবি রচয়িতা autor auteur autore verfasser автор लेखक 作者',
    'speaker user account student sender commenter reviewer creator artist byline প্রেরক',
    'label labels class target',
  ],
  work: [
    'work works book books novel novels play বই গ্রন্থ কাব্যগ্রন্থ গল্পগ্রন্থ কাব্য উপন্যাস নাটক werk buch obra œuvre livre libro книга произведение पुस्तक 作品 书名 書名',
    'title thread conversation album episode শিরোনাম titel titre título titolo название 标题',
    'source file',
  ],
};
/** Words for what a thing is called. They leave an author an author, and make a text a work: `poem_name`. */
const NAMING = new Set('name names path id no number নাম nom nombre nome имя नाम'.split(' '));
const FILLERS = new Set(
  'of s full raw clean cleaned original main true bn bangla bengali en english মূল এর de du des l del di का'.split(
    ' ',
  ),
);
const OF_ANOTHER = /\b(?:parent|quoted|retweeted|previous|recipient|(?:reply|replied|response) to)\b|^to\b/;
const LONGEST_HEADING = 60;

const TIER_OF = Object.fromEntries(
  Object.entries(TIERS).map(([role, tiers]) => [
    role,
    new Map(
      tiers.flatMap((words, tier) =>
        words
          .normalize()
          .split(' ')
          .map((word) => [word, tier]),
      ),
    ),
  ]),
);

/** The first column of the surest tier whose heading says that role and nothing else: `Book name`, `লেখকের নাম`. */
export function columnNamed(header: readonly string[], role: ColumnRole): number | null {
  const tiers = header.map((heading) => tierOf(heading, role, 1));
  const best = tiers.reduce((least, tier) => Math.min(least, tier), Infinity);
  return best === Infinity ? null : tiers.indexOf(best);
}

/**
 * How surely a heading names a role: from 0, or Infinity if it does not. The last telling word decides, so
 * `review_text` is a text and `author_gender` no author.
 */
export function tierOf(heading: string, role: ColumnRole, mostWords = 3): number {
  const words = wordsOf(heading);
  const telling = words.filter((word) => !NAMING.has(word) && !FILLERS.has(word));
  if (telling.length === 0 || telling.length > mostWords || isOfAnother(heading)) return Infinity;
  const lookUp = (role: ColumnRole): number => TIER_OF[role].get(stemOf(telling.at(-1)!)) ?? Infinity;
  const isName = words.some((word) => NAMING.has(word));
  if (isName && role === 'text') return Infinity;
  const tier = isName && role === 'work' && lookUp('text') < Infinity ? 1 : lookUp(role);
  return telling.length > 1 ? tier + 0.5 : tier;
}

/** `parent_text` and `reply_to_user` describe the message that a row answers. */
export function isOfAnother(heading: string): boolean {
  return OF_ANOTHER.test(wordsOf(heading).join(' '));
}

export function wordsOf(heading: string): string[] {
  if (heading.length > LONGEST_HEADING) return [];
  return (
    heading
      .normalize()
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .toLowerCase()
      .replace(/\b(author|writer|user|book|novel|poem|story|work|file)(name|id|title)\b/, '$1 $2')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Without the Bengali genitive: বইয়ের, লেখকের, কবির. */
function stemOf(word: string): string {
  return word.replace(/(?:\u09af\u09bcের|ের|র)$/, '');
}

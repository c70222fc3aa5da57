/** What sites call everyone who has left. */
const DELETED = [
  '[deleted]',
  '[removed]',
  'deleted user',
  'deleted account',
  'facebook user',
  'instagram user',
];
const NO_AUTHOR = new Set(['', 'unknown', 'disputed', 'anonymous', '<unk>', 'অজানা', 'অজ্ঞাত', ...DELETED]);
const OUTER_SPACE = /^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g;

/** Equal for labels that differ only in letter case, spacing or Unicode form. */
export function authorKey(label: string): string {
  return label
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .normalize('NFC')
    .toLowerCase();
}

/** Gives every author one spelling: the first that it meets, code point for code point. */
export class AuthorNames {
  private readonly byKey = new Map<string, string>();
  /** A table repeats a few labels many times. */
  private readonly byLabel = new Map<string, string | null>();

  constructor(known: readonly string[] = []) {
    for (const author of known) this.resolve(author);
  }

  /** Null for a label that marks a text to attribute. */
  resolve(label: string): string | null {
    if (!this.byLabel.has(label)) {
      const key = authorKey(label);
      if (!NO_AUTHOR.has(key) && !this.byKey.has(key)) this.byKey.set(key, label.replace(OUTER_SPACE, ''));
      this.byLabel.set(label, this.byKey.get(key) ?? null);
    }
    return this.byLabel.get(label) as string | null;
  }
}

/** Without what two spellings of a name often differ in: case, accents, width, stops and invisible characters. */
export function wordsOfName(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function isDeletedAccount(label: string): boolean {
  return DELETED.includes(label.toLowerCase());
}

export function marksNoAuthor(label: string): boolean {
  return NO_AUTHOR.has(authorKey(label));
}

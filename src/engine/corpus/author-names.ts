const NO_AUTHOR = new Set(['', 'unknown', 'disputed', 'anonymous', 'অজানা', 'অজ্ঞাত']);

/** Equal for labels that differ only in letter case, spacing or Unicode form. */
export function authorKey(label: string): string {
  return tidy(label).toLowerCase();
}

/** Gives every author one spelling: the first that it meets. */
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
      if (!NO_AUTHOR.has(key) && !this.byKey.has(key)) this.byKey.set(key, tidy(label));
      this.byLabel.set(label, this.byKey.get(key) ?? null);
    }
    return this.byLabel.get(label) as string | null;
  }
}

export function marksNoAuthor(label: string): boolean {
  return NO_AUTHOR.has(authorKey(label));
}

function tidy(label: string): string {
  return label
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .normalize('NFC');
}

import { PairIndex } from '../numeric/pair-index.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { NO_GAP, gapOf, type Tokens } from '../text/tokens.ts';

/**
 * The tokeniser gives all dashes one form. With a space before each true dash, one that touches both of its
 * neighbours is a hyphen. The tokens stay the same in number and order.
 */
export function spaceDashes(text: string): string {
  return text.replace(/[-‒-―]{2,}|[‒-―]/g, ' - ');
}

/** Joins hyphenated words into forms of the lexicon. Its texts must have been through `spaceDashes`. */
export class Compounds {
  private readonly hyphen: number;
  private readonly pairs = new PairIndex();
  private readonly formOfPair: number[] = [];

  constructor(private readonly lexicon: Lexicon) {
    this.hyphen = (lexicon.forms.find('-') << 2) | NO_GAP;
  }

  isHyphenAt(tokens: Tokens, i: number): boolean {
    if (tokens[i] !== this.hyphen || i === 0 || i + 1 === tokens.length) return false;
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    return gapOf(after) === NO_GAP && this.lexicon.isWord(before) && this.lexicon.isWord(after);
  }

  join(first: number, second: number): number {
    const { lexicon } = this;
    const spell = (): string => `${lexicon.forms.name(first)}-${lexicon.forms.name(second)}\n`;
    return (this.formOfPair[this.pairs.add(first, second)] ??= lexicon.addForms(spell())[0]);
  }
}

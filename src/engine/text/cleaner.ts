import type { Cleaning } from '../../options/features.ts';
import { withRoom } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { Lexicon, NUMBER, PUNCTUATION } from './lexicon.ts';
import { NO_GAP, SPACE, formOf, gapOf, type Tokens } from './tokens.ts';

const DROPPED = -1;

/**
 * The tokeniser gives all dashes one form. With a space before each true dash, one that touches both of its
 * neighbours is a hyphen. The tokens stay the same in number and order.
 */
export function spaceDashes(text: string): string {
  return text.replace(/[-‒-―]{2,}|[‒-―]/g, ' - ');
}

const latest = new WeakMap<Lexicon, { key: string; cleaner: Cleaner }>();

/** A lexicon's last cleaner is kept, since every fold and scorer would otherwise respell all its forms. */
export function cleanerOf(source: Lexicon, cleaning: Omit<Cleaning, 'styleOnly'>): Cleaner {
  const { lowerCase, dropPunctuation, dropDigits, joinHyphens } = cleaning;
  const key = String([lowerCase, dropPunctuation, dropDigits, joinHyphens]);
  if (latest.get(source)?.key !== key) latest.set(source, { key, cleaner: new Cleaner(source, cleaning) });
  return latest.get(source)!.cleaner;
}

/**
 * Says what a word is: it turns tokens of `source` into those that are counted, which are of its own `lexicon`.
 * `source` may go on growing. To join hyphens and not dashes, tokenise the texts after `spaceDashes`.
 */
export class Cleaner {
  readonly lexicon = new Lexicon();
  /** By form of the source: a form of `lexicon`, or DROPPED. */
  private replacements = new Int32Array(0);
  private formsRead = 0;
  private readonly compounds = new PairIndex();
  private readonly formOfCompound: number[] = [];

  constructor(
    private readonly source: Lexicon,
    private readonly cleaning: Omit<Cleaning, 'styleOnly'>,
  ) {}

  /** A dropped token leaves a space, so that it still parts its neighbours. */
  clean(tokens: Tokens): Tokens {
    const kept = new Int32Array(tokens.length);
    return kept.subarray(0, this.fill(kept, tokens));
  }

  /** Cleaned token i is made of `tokens` from `places[2 * i]` to `places[2 * i + 1]`. */
  places(tokens: Tokens): Int32Array {
    const places = new Int32Array(2 * tokens.length);
    this.fill(new Int32Array(tokens.length), tokens, places);
    return places;
  }

  private fill(kept: Tokens, tokens: Tokens, places?: Int32Array): number {
    this.catchUp();
    const { replacements } = this;
    const hyphen = this.cleaning.joinHyphens ? (this.source.forms.find('-') << 2) | NO_GAP : -1;
    let count = 0;
    for (let i = 0, gap = NO_GAP; i < tokens.length; i++) {
      const token = tokens[i];
      const form = replacements[formOf(token)];
      if (token === hyphen && this.standsInWord(tokens, i)) {
        const last = kept[count - 1];
        kept[count - 1] = (this.join(formOf(last), replacements[formOf(tokens[++i])]) << 2) | gapOf(last);
        if (places) places[2 * count - 1] = i;
      } else if (form === DROPPED) gap = SPACE;
      else {
        if (places) places[2 * count] = places[2 * count + 1] = i;
        kept[count++] = (form << 2) | gap | gapOf(token);
        gap = NO_GAP;
      }
    }
    return count;
  }

  private standsInWord(tokens: Tokens, i: number): boolean {
    if (i === 0 || i + 1 === tokens.length) return false;
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    return gapOf(after) === NO_GAP && this.source.isWord(before) && this.source.isWord(after);
  }

  private join(first: number, second: number): number {
    const { lexicon } = this;
    const spell = (): string => `${lexicon.forms.name(first)}-${lexicon.forms.name(second)}\n`;
    return (this.formOfCompound[this.compounds.add(first, second)] ??= lexicon.addForms(spell())[0]);
  }

  private catchUp(): void {
    const { forms, kinds } = this.source;
    if (this.formsRead === forms.size) return;
    const { lowerCase, dropPunctuation, dropDigits } = this.cleaning;
    const lines = forms.lines(this.formsRead);
    this.replacements = withRoom(this.replacements, forms.size);
    this.replacements.set(this.lexicon.addForms(lowerCase ? lines.toLowerCase() : lines), this.formsRead);
    for (; this.formsRead < forms.size; this.formsRead++) {
      const kind = kinds[this.formsRead];
      if ((dropPunctuation && kind === PUNCTUATION) || (dropDigits && kind === NUMBER))
        this.replacements[this.formsRead] = DROPPED;
    }
  }
}

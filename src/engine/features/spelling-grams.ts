import { range, withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import type { Tally } from './tally.ts';

const LONGEST_GRAM = 5;
/** The empty n-gram, which is the prefix and the suffix of every 1-gram. */
export const ROOT = 0;
/** The 1-gram of the space that stands at each end of a form. */
const EDGE = 1;
const SPACE = 32;

const ofLexicon = new WeakMap<Lexicon, SpellingGrams>();

/** The n-grams of every form that the lexicon has by now. */
export function spellingGramsOf(lexicon: Lexicon): SpellingGrams {
  if (!ofLexicon.has(lexicon)) ofLexicon.set(lexicon, new SpellingGrams());
  return ofLexicon.get(lexicon)!.catchUp(lexicon);
}

/**
 * The character n-grams inside forms, found once for each form and never for each token. The ids follow from
 * the lexicon alone, so a model can hold them without storing the n-grams.
 *
 * An n-gram is the pair (id of its prefix, last character), and links to its suffix, the same without its
 * first character. So the longest n-gram that ends at a place stands for all that end there. A prefix or
 * suffix always has a lower id than its n-gram.
 */
export class SpellingGrams {
  readonly index = new PairIndex(Int32Array.of(-1, -1, ROOT, SPACE));
  suffixes = Int32Array.of(ROOT, ROOT);
  orders = Uint8Array.of(0, 1);
  /** From `starts[f]` up to `starts[f + 1]`, the longest n-gram at each letter of form f and at its closing space. */
  ends = new Int32Array(0);
  starts = new Int32Array(1);
  private formsRead = 0;

  catchUp({ forms, letters, letterStarts }: Lexicon): this {
    if (this.formsRead === forms.size) return this;
    const starts = (this.starts = withRoom(this.starts, forms.size + 1));
    const ends = (this.ends = withRoom(this.ends, letterStarts[forms.size] + forms.size));
    for (let form = this.formsRead, place = starts[form]; form < forms.size; form++) {
      let gram = EDGE;
      for (let i = letterStarts[form]; i < letterStarts[form + 1]; i++) {
        ends[place++] = gram = this.extend(gram, letters[i]);
      }
      ends[place++] = this.extend(gram, SPACE);
      starts[form + 1] = place;
    }
    this.formsRead = forms.size;
    return this;
  }

  /**
   * Counts the n-grams of every order in a tally of forms, longest first. An n-gram hands its suffix all its
   * occurrences or, for Kneser-Ney's counts of `contexts`, one.
   */
  count(forms: Tally, counting: 'occurrences' | 'contexts', grams: Tally): Tally {
    const { starts, ends, orders, suffixes } = this;
    const counts = grams.clear().reserve(this.index.size).counts;
    const byOrder = range(LONGEST_GRAM + 1).map((): number[] => []);
    const add = (gram: number, amount: number): void => {
      if (counts[gram] === 0) byOrder[orders[gram]].push(gram);
      counts[gram] += amount;
    };
    const addForm = (form: number): void => {
      for (let place = starts[form]; place < starts[form + 1]; place++) add(ends[place], forms.counts[form]);
    };
    const handOn = (gram: number): void => {
      grams.ids[grams.size++] = gram;
      if (suffixes[gram] !== ROOT) add(suffixes[gram], counting === 'contexts' ? 1 : counts[gram]);
    };
    forms.met().forEach(addForm);
    for (const ofOrder of byOrder.toReversed()) ofOrder.forEach(handOn);
    return grams;
  }

  private extend(previous: number, character: number): number {
    const prefix = this.orders[previous] === LONGEST_GRAM ? this.suffixes[previous] : previous;
    const known = this.index.find(prefix, character);
    if (known >= 0) return known;
    const suffix = prefix === ROOT ? ROOT : this.extend(this.suffixes[prefix], character);
    const gram = this.index.add(prefix, character);
    if (gram === this.orders.length) {
      this.suffixes = withRoom(this.suffixes, gram + 1);
      this.orders = withRoom(this.orders, gram + 1);
    }
    this.suffixes[gram] = suffix;
    this.orders[gram] = this.orders[prefix] + 1;
    return gram;
  }
}

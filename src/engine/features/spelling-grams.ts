import { range, withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { NgramIndex, ROOT } from './ngram-index.ts';
import { Tally } from './tally.ts';

export const LONGEST_GRAM = 5;
/** A longer form is data and no word. Only its start is read, since each letter of it would bring new n-grams. */
const MOST_LETTERS = 64;
const SPACE = 32;

const ofLexicon = new WeakMap<Lexicon, SpellingGrams>();

/** The n-grams of every form that the lexicon has by now. */
export function spellingGramsOf(lexicon: Lexicon): SpellingGrams {
  if (!ofLexicon.has(lexicon)) ofLexicon.set(lexicon, new SpellingGrams());
  return ofLexicon.get(lexicon)!.catchUp(lexicon);
}

/** Gives the n-grams of a stored model their ids. Call it before the lexicon's n-grams are used. */
export function seedSpellingGrams(lexicon: Lexicon, stored: Int32Array): void {
  // An n-gram that was left out keeps its id, under a symbol that no text has.
  const keys = stored.map((half, i) => (i & 1 && half === 0 ? -i : half));
  ofLexicon.set(lexicon, new SpellingGrams(new NgramIndex(keys)));
}

/** The character n-grams inside forms, found once for each form and never for each token. */
export class SpellingGrams {
  /** The 1-gram of the space that stands at each end of a form. */
  private readonly edge: number;
  /** From `starts[f]` up to `starts[f + 1]`, the longest n-gram at each letter of form f and at its closing space. */
  ends = new Int32Array(0);
  starts = new Int32Array(1);
  private formsRead = 0;

  constructor(readonly index = new NgramIndex()) {
    this.edge = index.extend(ROOT, SPACE);
  }

  /**
   * The index's keys, with zeros for the n-grams that a tally of forms has only once, single letters aside. End to
   * end they would spell out every rare word.
   */
  toStored(forms: Tally): Int32Array {
    const { counts } = this.count(forms, 'occurrences', new Tally());
    const { orders, size } = this.index;
    const keys = this.index.toStored();
    for (let gram = this.edge + 1; gram < size; gram++)
      if (counts[gram] < Math.min(orders[gram], 2)) keys[2 * gram] = keys[2 * gram + 1] = 0;
    return keys;
  }

  catchUp({ forms, letters, letterStarts }: Lexicon, mostLetters = MOST_LETTERS): this {
    if (this.formsRead === forms.size) return this;
    const starts = (this.starts = withRoom(this.starts, forms.size + 1));
    const ends = (this.ends = withRoom(this.ends, letterStarts[forms.size] + forms.size));
    for (let form = this.formsRead, place = starts[form]; form < forms.size; form++) {
      let gram = this.edge;
      const end = Math.min(letterStarts[form + 1], letterStarts[form] + mostLetters);
      for (let i = letterStarts[form]; i < end; i++) {
        ends[place++] = gram = this.index.next(gram, letters[i], LONGEST_GRAM);
      }
      ends[place++] = this.index.next(gram, SPACE, LONGEST_GRAM);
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
    const { starts, ends } = this;
    const { orders, suffixes } = this.index;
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
}

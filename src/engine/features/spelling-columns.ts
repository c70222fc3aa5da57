import type { Lexicon } from '../text/lexicon.ts';
import { ROOT } from './ngram-index.ts';
import { LONGEST_GRAM, spellingGramsOf } from './spelling-grams.ts';

/** Finds some of a lexicon's SpellingGrams in its forms. */
export class SpellingColumns {
  /** By n-gram: 1 + the place in `grams` of its longest suffix that is there, which may be itself; or 0. */
  private longest = new Int32Array(0);
  /** By such a number: that of the next shorter suffix. */
  private readonly shorter: Int32Array;

  /** `grams` have the columns from `first` on. */
  constructor(
    private readonly lexicon: Lexicon,
    grams: Int32Array,
    private readonly first: number,
  ) {
    const { suffixes, size } = spellingGramsOf(lexicon).index;
    const longest = (this.longest = new Int32Array(size));
    for (let i = 0; i < grams.length; i++) longest[grams[i]] = i + 1;
    for (let gram = ROOT + 1; gram < size; gram++) longest[gram] ||= longest[suffixes[gram]];
    this.shorter = new Int32Array(grams.length + 1);
    for (let i = 0; i < grams.length; i++)
      if (grams[i] !== ROOT) this.shorter[i + 1] = longest[suffixes[grams[i]]];
  }

  /** The columns of each form from `firstForm` on, as compressed rows. */
  listsFrom(firstForm: number): { starts: Int32Array; columns: Int32Array } {
    const { longest, shorter, first } = this;
    const { starts: places, ends, index } = spellingGramsOf(this.lexicon);
    const forms = this.lexicon.forms.size;
    const starts = new Int32Array(forms - firstForm + 1);
    const columns = new Int32Array(LONGEST_GRAM * (places[forms] - places[firstForm]));
    let filled = 0;
    for (let form = firstForm; form < forms; form++) {
      for (let place = places[form]; place < places[form + 1]; place++) {
        let gram = ends[place];
        while (gram >= longest.length) gram = index.suffixes[gram];
        for (let i = longest[gram]; i > 0; i = shorter[i]) columns[filled++] = first + i - 1;
      }
      starts[form - firstForm + 1] = filled;
    }
    return { starts, columns: columns.subarray(0, filled) };
  }
}

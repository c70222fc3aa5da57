import { PairIndex } from '../../numeric/pair-index.ts';
import type { Vocabulary } from '../../text/vocabulary.ts';
import { withRoom } from '../../numeric/arrays.ts';

/** Stands before and after a word, so that even one letter has a trigram. */
const EDGE = 10;

const known = new WeakMap<Vocabulary, Spellings>();

/** Up to date, and shared by all the folds and scorers of one vocabulary. */
export function spellingsOf(vocabulary: Vocabulary): Spellings {
  if (!known.has(vocabulary)) known.set(vocabulary, new Spellings(vocabulary));
  return known.get(vocabulary)!.catchUp();
}

/**
 * The set of character trigrams of each word in a vocabulary. Word w has those from `starts[w]` up to
 * `starts[w + 1]`. The ids follow from the vocabulary alone.
 */
export class Spellings {
  starts = new Int32Array(1);
  trigrams = new Int32Array(0);
  words = 0;
  /** A trigram is the pair (id of its first two letters, last letter). */
  private readonly index = new PairIndex();
  private readonly openings = new PairIndex();

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Every trigram's id is below this. */
  get size(): number {
    return this.index.size;
  }

  /** Each of a word's trigrams has this weight in its unit vector. */
  weightOf(word: number): number {
    return 1 / Math.sqrt(this.starts[word + 1] - this.starts[word]);
  }

  /** Reads the words that the vocabulary has gained. */
  catchUp(): this {
    if (this.words === this.vocabulary.size) return this;
    const lines = this.vocabulary.lines(this.words);
    const starts = (this.starts = withRoom(this.starts, this.vocabulary.size + 1));
    let filled = starts[this.words];
    const trigrams = (this.trigrams = withRoom(this.trigrams, filled + lines.length));
    for (let i = 0, first = EDGE, second = EDGE; i < lines.length; i++) {
      const third = lines.codePointAt(i)!;
      if (third > 0xffff) i++;
      if (second !== EDGE) {
        const trigram = this.index.add(this.openings.add(first, second), third);
        let place = starts[this.words];
        while (place < filled && trigrams[place] !== trigram) place++;
        if (place === filled) trigrams[filled++] = trigram;
      }
      if (third === EDGE) starts[++this.words] = filled;
      first = second;
      second = third;
    }
    return this;
  }
}

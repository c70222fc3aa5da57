import { NgramIndex, ROOT } from '../../features/ngram-index.ts';
import { withRoom } from '../../numeric/arrays.ts';
import type { Vocabulary } from '../../text/vocabulary.ts';

const known = new WeakMap<Vocabulary, Spellings>();

/** Shared by all the folds and scorers of one vocabulary. */
export function spellingsOf(vocabulary: Vocabulary): Spellings {
  if (!known.has(vocabulary)) known.set(vocabulary, new Spellings(vocabulary));
  return known.get(vocabulary)!;
}

/** The set of character trigrams of each word that has been read: from `starts[word]` up to `ends[word]`. */
export class Spellings {
  readonly index = new NgramIndex();
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  trigrams = new Int32Array(0);
  private filled = 0;

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Each of a word's trigrams has this weight in its unit vector. */
  weightOf(word: number): number {
    return 1 / Math.sqrt(this.ends[word] - this.starts[word]);
  }

  read(words: Int32Array): this {
    this.starts = withRoom(this.starts, this.vocabulary.size);
    const ends = (this.ends = withRoom(this.ends, this.vocabulary.size));
    for (let i = 0; i < words.length; i++) if (ends[words[i]] === 0) this.add(words[i]);
    return this;
  }

  private add(word: number): void {
    // A space stands at each end, so that even one letter has a trigram.
    const letters = ` ${this.vocabulary.name(word)} `;
    const trigrams = (this.trigrams = withRoom(this.trigrams, this.filled + letters.length));
    const start = (this.starts[word] = this.filled);
    for (let i = 0, gram = ROOT; i < letters.length; i++) {
      const letter = letters.codePointAt(i)!;
      if (letter > 0xffff) i++;
      gram = this.index.next(gram, letter, 3);
      if (this.index.orders[gram] < 3) continue;
      let place = start;
      while (place < this.filled && trigrams[place] !== gram) place++;
      if (place === this.filled) trigrams[this.filled++] = gram;
    }
    this.ends[word] = this.filled;
  }
}

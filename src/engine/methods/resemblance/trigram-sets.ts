import { NgramIndex, ROOT } from '../../features/ngram-index.ts';
import { Spellings } from '../../features/spellings.ts';
import type { Vocabulary } from '../../text/vocabulary.ts';

const known = new WeakMap<Vocabulary, TrigramSets>();

/** Shared by all the folds and scorers of one vocabulary. */
export function trigramSetsOf(vocabulary: Vocabulary): TrigramSets {
  if (!known.has(vocabulary)) known.set(vocabulary, new TrigramSets(vocabulary));
  return known.get(vocabulary)!;
}

/** The set of character trigrams of each word that has been read. */
export class TrigramSets extends Spellings {
  constructor(
    vocabulary: Vocabulary,
    readonly index = new NgramIndex(),
  ) {
    super((word, list) => {
      const trigrams: number[] = [];
      let gram = ROOT;
      // A space stands at each end, so that even one letter has a trigram.
      for (const letter of ` ${vocabulary.name(word)} `) {
        gram = index.next(gram, letter.codePointAt(0)!, 3);
        if (index.orders[gram] === 3 && !trigrams.includes(gram)) trigrams.push(gram);
      }
      for (const trigram of trigrams) list.push(trigram);
    });
  }

  /** Each of a word's trigrams has this weight in its unit vector. */
  weightOf(word: number): number {
    return 1 / Math.sqrt(this.endOf(word) - this.starts[word]);
  }
}

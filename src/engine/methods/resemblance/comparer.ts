import { withRoom } from '../../numeric/arrays.ts';
import { rowCount } from '../../numeric/sparse-rows.ts';
import type { WordProfiles } from './profiles.ts';

/**
 * Compares a passage x with each author's words y, where two words are as similar as their trigrams.
 *
 * With e(w) a word's unit vector of trigrams, content resemblance is the mean of e over the words of x alone, times
 * that over the words of y alone. Both are sums with the shared words taken out, so no pair of words is visited.
 */
export class PassageComparer {
  /** The results by author, until the next passage. */
  readonly resemblances: Float64Array;
  readonly softCosines: Float64Array;

  private readonly sharedWords: Int32Array;
  private readonly sharedSums: Float64Array;
  /** By word: its count in the passage. */
  private counts = new Int32Array(0);
  /** By trigram: the first link of a chain through the passage's words that have it. Link 0 is the end. */
  private chains = new Int32Array(0);
  private readonly linkWords = [0];
  private readonly nextLinks = [0];

  constructor(private readonly profiles: WordProfiles) {
    const authors = profiles.sizes.length;
    this.resemblances = new Float64Array(authors);
    this.softCosines = new Float64Array(authors);
    this.sharedWords = new Int32Array(authors);
    this.sharedSums = new Float64Array(authors);
  }

  compare(passage: Int32Array): void {
    const { resemblances, softCosines, sharedWords } = this;
    const { sizes, softSquares } = this.profiles;
    const words = this.countWords(passage);
    const squares = this.sumOverTrigrams(this.chainTrigrams(words));
    for (let author = 0; author < sizes.length; author++) {
      const pairs = (words.length - sharedWords[author]) * (sizes[author] - sharedWords[author]);
      resemblances[author] = pairs > 0 ? significant(resemblances[author]) / pairs : 0;
      const overlap = significant(softCosines[author]);
      softCosines[author] = overlap && sizes[author] && overlap / Math.sqrt(squares * softSquares[author]);
    }
    for (const word of words) this.counts[word] = 0;
  }

  /** Gives the distinct words, and counts those that each author has too. */
  private countWords(passage: Int32Array): number[] {
    const { spellings, contents } = this.profiles;
    const { byWord } = contents;
    const counts = (this.counts = withRoom(this.counts, spellings.readAll(passage).starts.length));
    const sharedWords = this.sharedWords.fill(0);
    const words: number[] = [];
    for (let i = 0; i < passage.length; i++) {
      const word = passage[i];
      if (counts[word]++ > 0) continue;
      words.push(word);
      if (word >= rowCount(byWord)) continue;
      for (let entry = byWord.starts[word], end = byWord.starts[word + 1]; entry < end; entry++) {
        if (byWord.values[entry] > 0) sharedWords[byWord.columns[entry]]++;
      }
    }
    return words;
  }

  /** Gives the distinct trigrams. */
  private chainTrigrams(words: number[]): number[] {
    const { linkWords, nextLinks } = this;
    const { spellings } = this.profiles;
    const { starts, items: trigrams, index } = spellings;
    const chains = (this.chains = withRoom(this.chains, index.size));
    const distinct: number[] = [];
    let link = 0;
    for (const word of words) {
      for (let i = starts[word], end = spellings.endOf(word); i < end; i++) {
        const trigram = trigrams[i];
        if (chains[trigram] === 0) distinct.push(trigram);
        linkWords[++link] = word;
        nextLinks[link] = chains[trigram];
        chains[trigram] = link;
      }
    }
    return distinct;
  }

  /** Sums both measures' numerators, and gives the squared length of the passage's soft vector. */
  private sumOverTrigrams(trigrams: number[]): number {
    const { chains, linkWords, nextLinks, counts, sharedSums } = this;
    const { spellings, rows, contents } = this.profiles;
    const { byWord, byTrigram, soft } = contents;
    const { starts: wordStarts, columns: wordAuthors, values: wordCounts } = byWord;
    const { starts, columns: authors, values: sums } = byTrigram;
    const [resemblances, softCosines] = [this.resemblances.fill(0), this.softCosines.fill(0)];
    let squares = 0;
    for (const trigram of trigrams) {
      let sum = 0;
      let softSum = 0;
      for (let link = chains[trigram]; link !== 0; link = nextLinks[link]) {
        const word = linkWords[link];
        const weight = spellings.weightOf(word);
        sum += weight;
        softSum += weight * Math.sqrt(counts[word]);
        if (word >= wordStarts.length - 1) continue;
        for (let entry = wordStarts[word], end = wordStarts[word + 1]; entry < end; entry++) {
          if (wordCounts[entry] > 0) sharedSums[wordAuthors[entry]] += weight;
        }
      }
      chains[trigram] = 0;
      squares += softSum * softSum;
      const row = rows.of(trigram);
      if (row >= starts.length - 1) continue;
      for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
        const author = authors[entry];
        const shared = sharedSums[author];
        resemblances[author] += (sum - shared) * (sums[entry] - shared);
        softCosines[author] += softSum * soft[entry];
        sharedSums[author] = 0;
      }
    }
    return squares;
  }
}

/** One trigram in common adds at least 0.001. Less is the rounding that a word left out leaves behind. */
function significant(overlap: number): number {
  return overlap > 5e-4 ? overlap : 0;
}

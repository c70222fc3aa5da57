import { bisectLeft } from 'd3-array';
import { dot, mean, range, spreadSample } from '../../numeric/arrays.ts';
import { addRow, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { StyleCounter, type StyleFeatures } from './style-features.ts';

/** Enough to settle the mean of a long text. */
const MOST_WINDOWS = 32;

/** How each author writes, with no regard to the others, and how far their own unseen works lie from that. */
export interface TypicalProfiles {
  features: StyleFeatures;
  /** By feature: the inverse of the variance of its root rate within an author. */
  precisions: Float32Array;
  /** A row for each author: the roots of their rates. */
  centroids: SparseRows;
  /** From `starts[a]` up to `starts[a + 1]`, the words that author a has used, in rising order. */
  vocabularies: { starts: Int32Array; words: Int32Array };
  /** By author: the share of unseen words to expect in a new text, by Good and Turing. */
  unseenShares: number[];
  /** From short to long. */
  baselines: Baseline[];
}

/** How held-out windows of one length strayed from their own author. */
export interface Baseline {
  tokens: number;
  /** For each of the three `strayingOf`: its weight in the mean of their standard scores. */
  weights: number[];
  /** By author: the usual value of that mean. */
  usual: number[];
}

export interface Profile {
  centroid: Float64Array;
  unseenShare: number;
  knows(word: number): boolean;
}

/**
 * Three measures of how far a window lies from a profile: the logarithms of its weighted Hellinger distance in
 * tokens and in trigrams, and of its unseen words over the number expected.
 */
export function strayingOf(
  window: Tokens,
  profile: Profile,
  { lexicon, counter, precisions }: { lexicon: Lexicon; counter: StyleCounter; precisions: Float32Array },
): number[] {
  const rates = counter.ratesOf(window);
  const distance = (from: number, to: number): number => {
    let total = 1e-9;
    for (let i = from; i < to; i++) total += precisions[i] * (Math.sqrt(rates[i]) - profile.centroid[i]) ** 2;
    return Math.log(total);
  };
  const words = lexicon.lowerCase.words(window);
  const unseen = words.reduce((count, word) => count + Number(!profile.knows(word)), 0);
  const terms = counter.features.terms.length;
  return [
    distance(0, terms),
    distance(terms, counter.size),
    Math.log((unseen + 1) / (words.length * profile.unseenShare + 1)),
  ];
}

/** At most `most` windows of exactly `length` tokens that cover a text, overlapping if they must. */
export function windowsOf(tokens: Tokens, length: number, most: number): Tokens[] {
  const count = tokens.length < length ? 0 : Math.ceil(tokens.length / length);
  return spreadSample(range(count), most).map((i) => {
    const start = Math.round((i * (tokens.length - length)) / Math.max(1, count - 1));
    return tokens.subarray(start, start + length);
  });
}

/** A one-class test: is a text like one author's own held-out works? */
export class Typicality {
  private readonly counter: StyleCounter;

  constructor(
    private readonly profiles: TypicalProfiles,
    private readonly lexicon: Lexicon,
  ) {
    this.counter = new StyleCounter(lexicon, profiles.features);
  }

  /**
   * A standard score, 0 for the author's usual text and negative for one unlike it; null if none so short was
   * tried. A long text gets the mean of its windows, so a steady difference does not grow with the length.
   */
  of(tokens: Tokens, author: number): number | null {
    const { baselines, precisions } = this.profiles;
    const baseline = baselines.findLast((tried) => tried.tokens <= tokens.length);
    if (!baseline) return null;
    const [profile, reader] = [
      this.profileOf(author),
      { lexicon: this.lexicon, counter: this.counter, precisions },
    ];
    const windows = windowsOf(tokens, baseline.tokens, MOST_WINDOWS);
    return (
      baseline.usual[author] -
      mean(windows.map((window) => dot(strayingOf(window, profile, reader), baseline.weights)))
    );
  }

  private profileOf(author: number): Profile {
    const { centroids, vocabularies, unseenShares } = this.profiles;
    const centroid = new Float64Array(this.counter.size);
    addRow(centroids, author, centroid);
    const own = vocabularies.words.subarray(vocabularies.starts[author], vocabularies.starts[author + 1]);
    return {
      centroid,
      unseenShare: unseenShares[author],
      knows: (word) => own[bisectLeft(own, word)] === word,
    };
  }
}

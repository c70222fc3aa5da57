import { noveltyOf, strayingOf, windowsOf, type Baseline, type Metric } from '../../distances/novelty.ts';
import { placeIn } from '../../numeric/select.ts';
import { addRow, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { ClauseCounter, oddnessOf, USUAL_CLAUSES, type ClauseHabits, type Oddness } from './clause-habits.ts';
import { StyleCounter, type StyleFeatures } from './style-features.ts';
import { NO_OVERLAPS, OverlapReader, type Overlaps, type Subjects } from '../../distances/subjects.ts';

/** Enough to settle the mean of a long text. */
const MOST_WINDOWS = 32;
/** Enough to tell a language. */
const SAMPLE_TOKENS = 1000;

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
  /** Null for romanised features, which have no marks, and in an old model. */
  clauses: ClauseHabits | null;
  /** Null in an old model, and in one of style only. */
  subjects: Subjects | null;
}

export interface Profile {
  centroid: Float64Array;
  unseenShare: number;
  knows(word: number): boolean;
}

/** How far a window lies from a profile: in its common tokens, its trigrams and its unseen words. */
export function strayingFrom(
  profile: Profile,
  window: Tokens,
  counter: StyleCounter,
  precisions: Float32Array,
): number[] {
  const rates = counter.ratesOf(window);
  const words = counter.terms.words(window);
  const unseen = words.length - countKnown(words, profile.knows);
  const terms = counter.features.terms.length;
  // Without trigrams, the tokens count twice.
  const blocks: Metric['blocks'] = [
    [0, terms],
    [terms < counter.size ? terms : 0, counter.size],
  ];
  return strayingOf({ rates, unseen, expected: words.length * profile.unseenShare }, profile.centroid, {
    blocks,
    precisions,
  });
}

function countKnown(words: Int32Array, knows: Profile['knows']): number {
  let count = 0;
  for (let i = 0; i < words.length; i++) count += +knows(words[i]);
  return count;
}

/** A one-class test: is a text like one author's own held-out works? */
export class Typicality {
  private readonly counter: StyleCounter;
  private readonly clauses: ClauseCounter | null;
  private readonly overlaps: OverlapReader | null;

  constructor(
    private readonly profiles: TypicalProfiles,
    lexicon: Lexicon,
  ) {
    this.counter = new StyleCounter(lexicon, profiles.features);
    this.clauses = profiles.clauses && new ClauseCounter(lexicon, profiles.features.terms);
    this.overlaps = profiles.subjects && new OverlapReader(profiles.subjects);
  }

  /** The novelty, negated: 0 for the author's usual text, and less for one unlike it. Null if none so short was tried. */
  of(tokens: Tokens, author: number): number | null {
    const { baselines, precisions } = this.profiles;
    const baseline = baselines.findLast((tried) => tried.tokens <= tokens.length);
    if (!baseline) return null;
    const profile = this.profileOf(author);
    const windows = windowsOf(tokens, baseline.tokens, MOST_WINDOWS);
    return -noveltyOf(
      windows.map((window) => strayingFrom(profile, window, this.counter, precisions)),
      baseline,
      author,
    );
  }

  oddnessOf(tokens: Tokens, author: number): Oddness {
    const { clauses } = this.profiles;
    return clauses ? oddnessOf(this.clauses!.usesIn(tokens, clauses.keys), clauses, author) : USUAL_CLAUSES;
  }

  overlapsOf(tokens: Tokens, author: number): Overlaps {
    return this.overlaps?.read(this.counter.terms.words(tokens)).summaryFor(author) ?? NO_OVERLAPS;
  }

  /** For each author: the share of a text's words that they have used, over the share to expect of their own new text. */
  familiarTo(tokens: Tokens, authors: number[]): number[] {
    const words = this.counter.terms.words(windowsOf(tokens, Math.min(tokens.length, SAMPLE_TOKENS), 1)[0]);
    return authors.map((author) => {
      const known = countKnown(words, this.vocabularyOf(author));
      return (known + 1) / (words.length * (1 - this.profiles.unseenShares[author]) + 1);
    });
  }

  private profileOf(author: number): Profile {
    const { centroids, unseenShares } = this.profiles;
    const centroid = new Float64Array(this.counter.size);
    addRow(centroids, author, centroid);
    return { centroid, unseenShare: unseenShares[author], knows: this.vocabularyOf(author) };
  }

  private vocabularyOf(author: number): Profile['knows'] {
    const { starts, words } = this.profiles.vocabularies;
    const own = words.subarray(starts[author], starts[author + 1]);
    return (word) => own[placeIn(own, 0, own.length, word)] === word;
  }
}

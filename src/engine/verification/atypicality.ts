import {
  baselineOf,
  noveltyOf,
  strayingOf,
  windowsOf,
  type Baseline,
  type Metric,
} from '../distances/novelty.ts';
import { countMatrix } from '../features/count-matrix.ts';
import { NgramIndex } from '../features/ngram-index.ts';
import { placesOf, selectFeatures } from '../features/select-features.ts';
import { concatenate, groupBy, quantile, spreadSample, sum } from '../numeric/arrays.ts';
import type { Analyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { oncePerSide, type Pair, type ReferencePassage, type Side } from './verifier.ts';
import { asLowerCase } from './verifiers/analyzers.ts';

/** In standard deviations of the reference authors' own texts. Around 0, a side could be one of them. */
export type Atypicality = Record<keyof Pair, number>;

const COMMON_TOKENS = 150;
const METRIC: Metric = { blocks: [[0, COMMON_TOKENS + 1]] };
const WINDOWS_AN_AUTHOR = 6;
const MOST_WINDOWS = 150;
/** Lengths within this factor share their reference windows. */
const LENGTH_STEP = 1.05;
const SEVERAL_AUTHORS = -1;

/**
 * A text as the reference sees it: for each token, `place << 2 | users`. All but the common tokens share the last
 * place, and `users` says whether 0, 1 or more reference authors have the pair of tokens that starts there.
 */
type Seen = Int32Array;

/** The novelty of a text against a whole reference, whose authors are each held out in turn. Its items are token pairs. */
export class NoveltyDetector {
  private readonly analyzer: Analyzer;
  private readonly pairs = new NgramIndex();
  /** By token pair: 1 + the one author who uses it, or SEVERAL_AUTHORS. */
  private readonly users: Int32Array;
  private readonly placeOf: Int32Array;
  private readonly centroid: Float64Array;
  /** Each with the centroid of the others. */
  private readonly authors: { text: Seen; centroid: Float64Array }[];
  private readonly longest: number;
  private readonly baselines = new Map<number, Baseline>();
  private readonly measureOnce = oncePerSide((side) => this.measureSide(side));

  constructor(lexicon: Lexicon, passages: ReferencePassage[]) {
    this.analyzer = asLowerCase(lexicon);
    const texts = [...groupBy(passages, ({ author }) => author).values()].map((own) =>
      concatenate(own.map(({ tokens }) => tokens)),
    );
    const counts = countMatrix(texts, this.analyzer);
    this.placeOf = placesOf(selectFeatures(counts, { top: COMMON_TOKENS }), counts.size);
    const terms = texts.map(this.analyzer.symbols);
    const pairs = terms.map((own) => this.pairs.addAll(own, 2));
    const users = (this.users = new Int32Array(this.pairs.size));
    pairs.forEach((own, author) => {
      for (const pair of own)
        users[pair] = users[pair] && users[pair] !== author + 1 ? SEVERAL_AUTHORS : author + 1;
    });
    const seen = terms.map((own, author) => this.see(own, pairs[author]));
    const totals = tally(concatenate(seen)).places;
    this.centroid = rootRates(totals);
    this.authors = seen.map((text) => ({
      text,
      centroid: rootRates(tally(text).places.map((count, place) => totals[place] - count)),
    }));
    const lengths = texts.map(({ length }) => length);
    this.longest = quantile(lengths, 0.5) / 2;
  }

  measure({ known, questioned }: Pair): Atypicality {
    return { known: this.measureOnce(known), questioned: this.measureOnce(questioned) };
  }

  private measureSide(side: Side): number {
    const terms = this.analyzer.symbols(concatenate(side));
    const step = Math.floor(Math.log(Math.min(terms.length, this.longest)) / Math.log(LENGTH_STEP));
    const length = Math.floor(LENGTH_STEP ** step);
    const { length: authors } = this.authors;
    // The jackknife: a reference window has lost one author, so the side loses each in turn.
    const strayings = windowsOf(this.see(terms, this.pairs.findAll(terms, 2)), length, MOST_WINDOWS).map(
      (window) => strayingFrom(this.centroid, window, 1 / authors),
    );
    // A new author is further from a few than they are from their own mean.
    return noveltyOf(strayings, this.baselineAt(length), 0) / Math.sqrt((authors + 1) / (authors - 1));
  }

  private baselineAt(length: number): Baseline {
    if (!this.baselines.has(length)) {
      const windows = this.authors.flatMap(({ text, centroid }) =>
        windowsOf(text, length, WINDOWS_AN_AUTHOR).map((window) => ({ window, centroid })),
      );
      const strayings = spreadSample(windows, MOST_WINDOWS).map(({ window, centroid }) =>
        strayingFrom(centroid, window, 1),
      );
      this.baselines.set(length, baselineOf(length, [strayings]));
    }
    return this.baselines.get(length)!;
  }

  private see(terms: Int32Array, pairs: Int32Array): Seen {
    const { placeOf, users } = this;
    return terms.map((term, i) => {
      const place = term < placeOf.length && placeOf[term] >= 0 ? placeOf[term] : COMMON_TOKENS;
      return (place << 2) | (pairs[i] < 0 ? 0 : i < pairs.length && users[pairs[i]] > 0 ? 1 : 2);
    });
  }
}

/** `ofOneAuthor` is the chance that a token pair which only one reference author uses is unseen. */
function strayingFrom(centroid: Float64Array, window: Seen, ofOneAuthor: number): number[] {
  const { places, users } = tally(window);
  const rates = places.map((count) => count / window.length);
  const unseen = users[0] + ofOneAuthor * users[1];
  // Most pairs may be unseen even in a usual text. Set against the seen ones they give log odds, which have no ceiling.
  return strayingOf({ rates, unseen, expected: window.length - unseen }, centroid, METRIC);
}

function tally(text: Seen): Record<'places' | 'users', Float64Array> {
  const [places, users] = [new Float64Array(COMMON_TOKENS + 1), new Float64Array(3)];
  for (let i = 0; i < text.length; i++) {
    places[text[i] >> 2]++;
    users[text[i] & 3]++;
  }
  return { places, users };
}

function rootRates(counts: Float64Array): Float64Array {
  const total = sum(counts) || 1;
  return counts.map((count) => Math.sqrt(count / total));
}

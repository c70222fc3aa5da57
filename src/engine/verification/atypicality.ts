import { deviation } from 'd3-array';
import { countMatrix } from '../features/count-matrix.ts';
import { NgramIndex } from '../features/ngram-index.ts';
import { placesOf, selectFeatures } from '../features/select-features.ts';
import { concatenate, groupBy, mean, quantile, range, spreadSample, sum } from '../numeric/arrays.ts';
import type { Analyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { oncePerSide, type Pair, type ReferencePassage, type Side } from './verifier.ts';
import { asLowerCase } from './verifiers/analyzers.ts';

/** In standard deviations of the reference authors' own texts. Around 0, a side could be one of them. */
export type Atypicality = Record<keyof Pair, number>;

const COMMON_TOKENS = 150;
const WINDOWS_AN_AUTHOR = 6;
const MOST_WINDOWS = 150;
/** Lengths within this factor share their reference windows. */
const LENGTH_STEP = 1.05;
const SEVERAL_AUTHORS = -1;

/** A text as the reference sees it, token by token. */
interface TokenProfile {
  /** Its place among the common tokens. All others share the last place. */
  places: Int32Array;
  /** The chance that the pair of tokens that starts here is missing from the reference. */
  novelty: Float32Array;
  /** The roots of the common tokens' rates in the reference, without this text's author. */
  expected: Float64Array;
}

/**
 * Novelty detection: how far a text lies outside a reference. Two figures, the share of its token pairs that the
 * reference lacks and the Hellinger distance of its common tokens, become z-scores against reference windows of
 * the same length, each with its own author left out. Subject moves the first and genre the second.
 */
export class NoveltyDetector {
  private readonly analyzer: Analyzer;
  private readonly pairs = new NgramIndex();
  /** By token pair: 1 + the one author who uses it, or SEVERAL_AUTHORS. */
  private readonly users: Int32Array;
  private readonly placeOf: Int32Array;
  private readonly totals: Float64Array;
  private readonly authors: TokenProfile[];
  private readonly longest: number;
  private readonly usualAt = new Map<number, { centre: number; spread: number }[]>();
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
    const places = terms.map((own) => this.placesIn(own));
    this.totals = histogram(concatenate(places));
    this.authors = places.map((own, author) => ({
      places: own,
      novelty: noveltyOf(pairs[author], users, 1),
      expected: rootRates(histogram(own).map((count, place) => this.totals[place] - count)),
    }));
    this.longest =
      quantile(
        texts.map(({ length }) => length),
        0.5,
      ) / 2;
  }

  measure({ known, questioned }: Pair): Atypicality {
    return { known: this.measureOnce(known), questioned: this.measureOnce(questioned) };
  }

  private measureSide(side: Side): number {
    const terms = this.analyzer.symbols(concatenate(side));
    // The jackknife: a reference window has lost one author, so the side loses each in turn.
    const novelty = noveltyOf(this.pairs.findAll(terms, 2), this.users, 1 / this.authors.length);
    const profile = { places: this.placesIn(terms), novelty, expected: rootRates(this.totals) };
    const step = Math.floor(Math.log(Math.min(terms.length, this.longest)) / Math.log(LENGTH_STEP));
    const length = Math.floor(LENGTH_STEP ** step);
    const own = windowsOf(profile, length).map(figuresOf);
    return mean(
      this.usual(length).map(({ centre, spread }, i) => (mean(own.map((row) => row[i])) - centre) / spread),
    );
  }

  private usual(length: number): { centre: number; spread: number }[] {
    if (!this.usualAt.has(length)) {
      const windows = this.authors.flatMap((author) =>
        spreadSample(windowsOf(author, length), WINDOWS_AN_AUTHOR),
      );
      const rows = spreadSample(windows, MOST_WINDOWS).map(figuresOf);
      // A new author is further from a few than they are from their own mean.
      const widening = Math.sqrt((this.authors.length + 1) / (this.authors.length - 1));
      const columns = [0, 1].map((i) => rows.map((row) => row[i]));
      this.usualAt.set(
        length,
        columns.map((column) => ({
          centre: quantile(column, 0.5),
          spread: widening * (deviation(column) || 1),
        })),
      );
    }
    return this.usualAt.get(length)!;
  }

  private placesIn(terms: Int32Array): Int32Array {
    const { placeOf } = this;
    const places = new Int32Array(terms.length).fill(COMMON_TOKENS);
    for (let i = 0; i < terms.length; i++)
      if (terms[i] < placeOf.length && placeOf[terms[i]] >= 0) places[i] = placeOf[terms[i]];
    return places;
  }
}

/** `ofOneAuthor` is the novelty of a token pair that only one reference author uses. */
function noveltyOf(pairs: Int32Array, users: Int32Array, ofOneAuthor: number): Float32Array {
  const novelty = new Float32Array(pairs.length);
  for (let i = 0; i < pairs.length; i++)
    novelty[i] = pairs[i] < 0 ? 1 : users[pairs[i]] > 0 ? ofOneAuthor : 0;
  return novelty;
}

/** Evenly spaced, and about as many as fit. */
function windowsOf({ places, novelty, expected }: TokenProfile, length: number): TokenProfile[] {
  const count = places.length < length ? 0 : Math.round(places.length / length);
  return range(count).map((i) => {
    const start = Math.floor((i * (places.length - length)) / (count - 1 || 1));
    const end = start + length;
    return { places: places.subarray(start, end), novelty: novelty.subarray(start, end), expected };
  });
}

function figuresOf({ places, novelty, expected }: TokenProfile): number[] {
  const hellinger = sum(rootRates(histogram(places)).map((root, place) => (root - expected[place]) ** 2));
  return [mean(novelty), Math.log(hellinger + 1e-9)];
}

function histogram(places: Int32Array): Float64Array {
  const counts = new Float64Array(COMMON_TOKENS + 1);
  for (let i = 0; i < places.length; i++) counts[places[i]]++;
  return counts;
}

function rootRates(counts: Float64Array): Float64Array {
  const total = sum(counts) || 1;
  return counts.map((count) => Math.sqrt(count / total));
}

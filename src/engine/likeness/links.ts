import { dot as weigh, mean, range, spreadSample } from '../numeric/arrays.ts';
import { Likeness, halvesOf } from './likeness.ts';
import { momentsOf, shareStratum, spreadOf, strataOf, type Square, type Strata } from './square.ts';
import { dot } from './style-space.ts';
import { LIKENESS } from './tuning.ts';

/** What the logistic regression for "one writer" reads of a pair, in the order of `LinkEvidence.read`. */
export const LINK_TERMS = [
  'intercept',
  'score',
  'scoreBySize',
  'scoreByLength',
  'scoreWithin',
  'cosine',
  'viaNeighbours',
  'viaBySize',
  'sharedNeighbours',
  'sharedByLength',
  'sameProfile',
  'profileBySize',
  'nearestCosine',
  'nearestScore',
  'size',
  'length',
  'within',
  'ownGrammar',
  'profileSpread',
  'spread',
  'spreadByLength',
  'profileSpreadByLength',
  'bothSpreads',
  'sharedBySpread',
] as const;

const NEIGHBOURS = 5;
/** A profile is a text's likeness to so many of the others. */
const ANCHORS = 48;
const MOST_HALVED = 100;
/** The terms are about 0 for a pile of this many texts, of this many words. Past the bounds, nothing was fitted. */
const USUAL = { texts: 20, words: 500, cosine: 0.05 };
const BOUNDS = { texts: 500, words: [40, 4000] };

interface Neighbourhood {
  /** The text itself, then its nearest. */
  texts: number[];
  /** Of those, at unit length. */
  direction: number[];
  /** Of the nearest alone, summing to 1. */
  shares: number[];
}

/**
 * What speaks for one writer of two texts of a pile. Beside their own likeness, it counts whether they have the same
 * neighbours, and how many writers the pile seems to have.
 */
export class LinkEvidence {
  private readonly cosines: Square;
  /** A score is the mean of a cosine's standard scores in its row and its column (S-norm). */
  private readonly slopes: number[];
  private readonly offsets: number[];
  private readonly neighbourhoods: Neighbourhood[];
  private readonly profiles: Float32Array[];
  private readonly nearest: { cosine: number; score: number }[];
  private readonly lengths: number[];
  private readonly ofPile: Record<'size' | 'within' | 'ownGrammar' | 'profileSpread' | 'spread', number>;

  constructor(likeness: Likeness, strata?: Strata, progress?: (share: number) => void) {
    const { cosines } = likeness.compare(strata, progress);
    this.cosines = cosines;
    const spread = spreadOf(cosines, strata) || 1e-6;
    levelStrata(cosines, strata);
    const rows = cosines.map(momentsOfRow);
    this.slopes = rows.map(({ deviation }) => 0.5 / Math.max(deviation, spread / 4));
    this.offsets = rows.map((row, i) => row.mean * this.slopes[i]);
    const isStratified = discountStrata(cosines, strata, LIKENESS.groups.sameStratum * spread);

    const texts = range(cosines.length);
    this.neighbourhoods = texts.map((text) => this.neighbourhoodOf(text));
    this.nearest = this.neighbourhoods.map(({ texts: [text, other] }) => ({
      cosine: Math.asinh(cosines[text][other] / USUAL.cosine),
      score: this.score(text, other),
    }));
    const anchors = spreadSample(texts, ANCHORS);
    this.profiles = texts.map((text) =>
      toUnitDeviation(
        anchors.map((other) => (other === text ? this.nearest[text].score : this.score(text, other))),
      ),
    );
    const [fewest, most] = BOUNDS.words;
    this.lengths = likeness.words.map((words) =>
      Math.log(Math.min(Math.max(words, fewest), most) / USUAL.words),
    );
    this.ofPile = {
      size: Math.log(Math.min(texts.length, BOUNDS.texts) / USUAL.texts),
      within: Number(isStratified),
      ownGrammar: ownGrammarOf(likeness, strata),
      profileSpread: Math.sqrt(
        mean(anchors.flatMap((a, i) => anchors.slice(0, i).map((b) => this.sameProfile(a, b) ** 2))),
      ),
      spread: Math.asinh(spread / USUAL.cosine),
    };
  }

  /** Writes a pair's LINK_TERMS. */
  read(first: number, second: number, terms: Float64Array): Float64Array {
    const { nearest, ofPile } = this;
    const score = 2 * Math.asinh(this.score(first, second) / 2);
    const length = (this.lengths[first] + this.lengths[second]) / 2;
    const profile = this.sameProfile(first, second);
    const via = Math.asinh((this.viaNeighbours(first, second) + this.viaNeighbours(second, first)) / 2);
    const shared = this.sharedNeighbours(first, second);
    let at = 0;
    terms[at++] = 1;
    terms[at++] = score;
    terms[at++] = score * ofPile.size;
    terms[at++] = score * length;
    terms[at++] = score * ofPile.within;
    terms[at++] = Math.asinh(this.cosines[first][second] / USUAL.cosine);
    terms[at++] = via;
    terms[at++] = via * ofPile.size;
    terms[at++] = shared;
    terms[at++] = shared * length;
    terms[at++] = profile;
    terms[at++] = profile * ofPile.size;
    terms[at++] = (nearest[first].cosine + nearest[second].cosine) / 2;
    terms[at++] = Math.asinh((nearest[first].score + nearest[second].score) / 2);
    terms[at++] = ofPile.size;
    terms[at++] = length;
    terms[at++] = ofPile.within;
    terms[at++] = ofPile.ownGrammar;
    terms[at++] = ofPile.profileSpread;
    terms[at++] = ofPile.spread;
    terms[at++] = ofPile.spread * length;
    terms[at++] = ofPile.profileSpread * length;
    terms[at++] = ofPile.profileSpread * ofPile.spread;
    terms[at++] = shared * ofPile.spread;
    return terms;
  }

  /** How far these texts' nearest stand out from the rest of the pile, in the mean. */
  prominenceOf(texts: number[]): number {
    return mean(texts.map((text) => Math.asinh(this.nearest[text].score)));
  }

  score(first: number, second: number): number {
    const { slopes, offsets } = this;
    return this.cosines[first][second] * (slopes[first] + slopes[second]) - offsets[first] - offsets[second];
  }

  private neighbourhoodOf(text: number): Neighbourhood {
    const best: { other: number; score: number }[] = [];
    for (let other = 0; other < this.cosines.length; other++) {
      const score = this.score(text, other);
      if (other === text || (best.length === NEIGHBOURS && score <= best[NEIGHBOURS - 1].score)) continue;
      best.push({ other, score });
      best.sort((a, b) => b.score - a.score).splice(NEIGHBOURS);
    }
    const weights = best.map(({ score }) => Math.max(score, 1e-6));
    const [total, length] = [weights.length * mean(weights), Math.hypot(weights[0], ...weights)];
    return {
      texts: [text, ...best.map(({ other }) => other)],
      direction: [weights[0], ...weights].map((weight) => weight / length),
      shares: weights.map((weight) => weight / total),
    };
  }

  /** The mean score of one text with the other's neighbours. */
  private viaNeighbours(text: number, other: number): number {
    const { texts, shares } = this.neighbourhoods[other];
    let total = 0;
    for (let i = 1; i < texts.length; i++)
      if (texts[i] !== text) total += shares[i - 1] * this.score(text, texts[i]);
    return total;
  }

  private sharedNeighbours(first: number, second: number): number {
    const a = this.neighbourhoods[first];
    const b = this.neighbourhoods[second];
    let total = 0;
    for (let i = 0; i < a.texts.length; i++)
      for (let j = 0; j < b.texts.length; j++)
        if (a.texts[i] === b.texts[j]) total += a.direction[i] * b.direction[j];
    return total;
  }

  /** The correlation of two texts' scores with the anchors. */
  private sameProfile(first: number, second: number): number {
    return dot(this.profiles[first], this.profiles[second]);
  }
}

/** That two texts have one writer. */
export type LinkProbability = (first: number, second: number) => number;

export function linkProbability(evidence: LinkEvidence): LinkProbability {
  const weights = Float64Array.from(LINK_TERMS, (term) => LIKENESS.links[term]);
  const terms = new Float64Array(weights.length);
  return (first, second) => 1 / (1 + Math.exp(-weigh(weights, evidence.read(first, second, terms))));
}

function momentsOfRow(row: Float32Array, text: number): { mean: number; deviation: number } {
  let [total, squares] = [-row[text], -(row[text] ** 2)];
  for (let i = 0; i < row.length; i++) {
    total += row[i];
    squares += row[i] * row[i];
  }
  const centre = total / (row.length - 1);
  return { mean: centre, deviation: Math.sqrt(Math.max(0, squares / (row.length - 1) - centre * centre)) };
}

/**
 * Centring leaves the cosines within a stratum below 0 in the mean, and its narrower subjects spread them more widely.
 * This brings them to the scale of the rest.
 */
function levelStrata(cosines: Square, strata?: Strata): void {
  const isWithin = (i: number, j: number): boolean => shareStratum(strata, i, j);
  const [within, across] = [momentsOf(cosines, isWithin), momentsOf(cosines, (i, j) => !isWithin(i, j))];
  const shrink = across.pairs > 0 ? Math.min(1, across.deviation / (within.deviation || 1)) : 1;
  cosines.forEach((row, i) => {
    for (let j = 0; j < row.length; j++)
      row[j] = isWithin(i, j) ? (row[j] - within.mean) * shrink : row[j] - across.mean;
  });
}

/** Two texts on one subject must be more alike than others to count. False if there are no such pairs, or no others. */
function discountStrata(cosines: Square, strata: Strata | undefined, discount: number): boolean {
  if (new Set(strata).size < 2) return false;
  cosines.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) if (shareStratum(strata, i, j)) row[j] -= discount;
  });
  return true;
}

/** How alike the two halves of a text are in grammar, in the mean. It is lowest where one writer wrote them all. */
function ownGrammarOf({ lexicon, texts }: Likeness, strata?: Strata): number {
  const chosen = spreadSample(range(texts.length), MOST_HALVED);
  const halves = chosen.flatMap((i) => halvesOf(texts[i]));
  const ofHalves =
    strata && strataOf(chosen.flatMap((i) => [i, i].map(() => (strata[i] < 0 ? null : strata[i]))));
  const { cosines } = new Likeness(lexicon, halves).compare(ofHalves, undefined, ['masked']);
  const usual = momentsOf(cosines, (i, j) => !strata || shareStratum(ofHalves, i, j)).mean;
  return Math.asinh((mean(chosen.map((_, i) => cosines[2 * i][2 * i + 1])) - usual) / (4 * USUAL.cosine));
}

/** Centred and at unit length, so that a product is a correlation. */
function toUnitDeviation(values: number[]): Float32Array {
  const centre = mean(values);
  const length = Math.hypot(...values.map((value) => value - centre)) || 1;
  return Float32Array.from(values, (value) => (value - centre) / length);
}

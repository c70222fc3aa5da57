import { cutPassages } from '../corpus/passages.ts';
import { concatenate, quantile, range, spreadSample, sum } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { NgramTable, commonest } from './ngram-table.ts';
import { addScaledSquare, centreWithin, spreadOf, squareOf, type Square, type Strata } from './square.ts';
import { StyleSpace } from './style-space.ts';
import { LIKENESS } from './tuning.ts';
import { piecesOf, shrinkVariation } from './variation.ts';
import { VIEW_NAMES, viewsOf, type StyleView, type ViewName } from './views.ts';

const MOST_FEATURES = 20_000;
/** In a text, in the mean. Texts with fewer are alike in what they lack. */
const FEWEST_FEATURES = 5;
/** A longer text is sampled evenly, in passages of PASSAGE_WORDS. */
const MOST_WORDS = 20_000;
const PASSAGE_WORDS = 500;
/** Counts are scaled to the length that this share of the texts falls short of. */
const SHORT_SHARE = 0.1;
/** How the work falls on the views, for a bar that moves evenly. */
const EFFORT: Record<ViewName, number> = { characters: 12, words: 3, masked: 3, skeleton: 1, content: 1 };

export interface Alikeness {
  /** A weighted mean of the views' cosines. Around 0 for a pair that is as alike as any two of the texts. */
  cosines: Square;
  /** The standard deviation of each view's cosines. */
  spreads: Partial<Record<ViewName, number>>;
}

/**
 * How alike texts are, judged against the other texts at hand. In each view a text is a point of a style space that is
 * centred on these texts, so what they all share counts for nothing. The order of the texts breaks ties.
 */
export class Likeness {
  readonly texts: Tokens[];
  /** Of each text, as far as it is read. */
  readonly words: number[];
  private readonly views: Record<ViewName, StyleView>;
  private readonly tables = new Map<ViewName, NgramTable>();

  constructor(
    readonly lexicon: Lexicon,
    texts: Tokens[],
  ) {
    this.texts = texts.map((tokens) => sampleOf(lexicon, tokens));
    this.words = this.texts.map((tokens) => lexicon.countWords(tokens));
    this.views = viewsOf(lexicon, this.texts);
  }

  /** With `strata`, what the texts of one stratum share is taken out too. */
  compare(
    strata?: Strata,
    progress: (share: number) => void = () => {},
    names: readonly ViewName[] = VIEW_NAMES,
  ): Alikeness {
    const [cosines, ofView] = [squareOf(this.texts.length), squareOf(this.texts.length)];
    const spreads: Alikeness['spreads'] = {};
    const pieces = piecesOf(this.texts);
    const effort = sum(names.map((name) => EFFORT[name]));
    let [done, weights] = [0, 0];
    for (const name of names) {
      const space = this.space(name);
      space.fillCosines(ofView, (share) => progress((done + share * EFFORT[name]) / effort));
      shrinkVariation(ofView, space, pieces);
      done += EFFORT[name];
      centreWithin(ofView, strata);
      const spread = (spreads[name] = spreadOf(ofView, strata));
      // The skeleton of texts without marks has no say, nor has the content of a few short ones.
      const isTelling =
        spread > 1e-6 && this.table(name).rows.columns.length >= FEWEST_FEATURES * ofView.length;
      const weight = isTelling ? LIKENESS.views[name] / spread : 0;
      addScaledSquare(cosines, weight, ofView);
      weights += weight;
    }
    addScaledSquare(cosines, 1 / (weights || 1) - 1, cosines);
    return { cosines, spreads };
  }

  /** The counts of the n-grams that most texts have, and two at least. */
  table(name: ViewName): NgramTable {
    if (!this.tables.has(name)) {
      const { analyzer, orders } = this.views[name];
      this.tables.set(
        name,
        new NgramTable(analyzer, this.texts, { orders, select: commonest(MOST_FEATURES) }),
      );
    }
    return this.tables.get(name)!;
  }

  /** Not kept, since it is twice the size of its table. */
  space(name: ViewName): StyleSpace {
    const length = Math.max(
      1,
      quantile(
        this.texts.map((tokens) => tokens.length),
        SHORT_SHARE,
      ),
    );
    const space = new StyleSpace(this.table(name), {
      shareOf: (tokens) => length / Math.max(1, tokens.length),
      scaleOf: (variance) => variance ** (-LIKENESS.deviationPower / 2),
    });
    space.standardiseOver(range(this.texts.length));
    return space;
  }
}

export function halvesOf(tokens: Tokens): Tokens[] {
  return [tokens.subarray(0, tokens.length >> 1), tokens.subarray(tokens.length >> 1)];
}

function sampleOf(lexicon: Lexicon, tokens: Tokens): Tokens {
  if (tokens.length <= MOST_WORDS) return tokens.subarray();
  const passages = cutPassages(lexicon, tokens, PASSAGE_WORDS);
  return concatenate(spreadSample(passages, MOST_WORDS / PASSAGE_WORDS));
}

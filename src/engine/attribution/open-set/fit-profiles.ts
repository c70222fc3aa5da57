import { cutPassages } from '../../corpus/passages.ts';
import {
  sizeOf,
  textsByAuthor,
  worksOf,
  type LabelledText,
  type TrainingSet,
} from '../../corpus/training-set.ts';
import { Tally } from '../../features/tally.ts';
import { concatenate, dot, mapLazily, mean, range, spreadSample } from '../../numeric/arrays.ts';
import { cutShards } from '../../numeric/shards.ts';
import { RowCounter } from '../../numeric/sparse-rows.ts';
import { WORD, type Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { authorBaselines } from './author-baselines.ts';
import { StyleCounter, chooseStyleFeatures } from './style-features.ts';
import { strayingOf, windowsOf, type Baseline, type Profile, type TypicalProfiles } from './typicality.ts';

const WINDOW_LENGTHS = [8, 16, 32, 64, 128, 256, 384, 512];
const WINDOWS_A_LENGTH = 300;
const FEWEST_WINDOWS_AN_AUTHOR = 10;
const FEWEST_WINDOWS = 8;
/** An author's works are held out in at most this many runs, and an only work in this many blocks. */
const MOST_RUNS = 10;
const BLOCKS = 4;
/** As a share of the mean variance, so that a feature which hardly varies does not decide alone. */
const VARIANCE_FLOOR = 0.1;

/** Each run of an author's works is held out in turn, by subtracting its counts from the author's. */
export function fitProfiles(set: TrainingSet): TypicalProfiles {
  const { lexicon } = set;
  const runsByAuthor = textsByAuthor(set).map((texts) => runsOf(lexicon, texts));
  const forms = new Tally();
  const formsOf = (runs: Tokens[]): Tally =>
    runs.reduce((tally, run) => tally.addForms(run, lexicon), forms.clear());
  const features = chooseStyleFeatures(lexicon, mapLazily(runsByAuthor, formsOf));
  const counter = new StyleCounter(lexicon, features);
  const quota = Math.max(FEWEST_WINDOWS_AN_AUTHOR, WINDOWS_A_LENGTH / runsByAuthor.length);
  const reader = { lexicon, counter, precisions: precisionsOf(runsByAuthor, counter) };

  const centroids = new RowCounter();
  const vocabularies: Int32Array[] = [];
  const unseenShares: number[] = [];
  const strayings = WINDOW_LENGTHS.map(() => runsByAuthor.map((): number[][] => []));
  const [whole, heldOut, nothing] = range(3).map(() => new FeatureUse(lexicon, counter));
  runsByAuthor.forEach((runs, author) => {
    const { centroid, unseenShare } = whole.read(formsOf(runs)).without(nothing);
    centroid.forEach((root, column) => root > 0 && centroids.add(column, root));
    centroids.endRow();
    vocabularies.push(whole.words.met().toSorted());
    unseenShares.push(unseenShare);
    for (const run of runs.length > 1 ? runs : []) {
      const profile = whole.without(heldOut.read(formsOf([run])));
      WINDOW_LENGTHS.forEach((length, i) => {
        const windows = windowsOf(run, length, Math.ceil(quota / runs.length));
        strayings[i][author].push(...windows.map((window) => strayingOf(window, profile, reader)));
      });
    }
  });

  let end = 0;
  const starts = Int32Array.from([0, ...vocabularies.map(({ length }) => (end += length))]);
  return {
    features,
    precisions: reader.precisions,
    centroids: centroids.finish(),
    vocabularies: { starts, words: concatenate(vocabularies) },
    unseenShares,
    baselines: WINDOW_LENGTHS.flatMap((tokens, i) =>
      strayings[i].flat().length < FEWEST_WINDOWS ? [] : baselineOf(tokens, strayings[i]),
    ),
  };
}

/** Neighbours in a long list of works share a time and a topic, so they are held out together. */
function runsOf(lexicon: Lexicon, texts: LabelledText[]): Tokens[] {
  const works = worksOf(texts);
  const join = (parts: Tokens[]): Tokens => (parts.length === 1 ? parts[0] : concatenate(parts));
  if (works.length === 1)
    return cutShards(
      texts.flatMap(({ tokens }) => cutPassages(lexicon, tokens, 100)),
      () => 1,
      BLOCKS,
    ).map(join);
  return cutShards(works, sizeOf, MOST_RUNS).map((run) => join(run.flat().map(({ tokens }) => tokens)));
}

/** What some texts use. */
class FeatureUse {
  readonly words = new Tally();
  private counts: Float64Array;
  private tokens = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly counter: StyleCounter,
  ) {
    this.counts = new Float64Array(counter.size);
  }

  read(forms: Tally): this {
    const { kinds, lowerCase } = this.lexicon;
    const { ofForm } = lowerCase;
    const words = this.words.clear().reserve(lowerCase.vocabulary.size);
    for (const form of forms.met()) if (kinds[form] === WORD) words.add(ofForm[form], forms.counts[form]);
    this.counts = this.counter.count(forms);
    this.tokens = forms.total();
    return this;
  }

  /** The profile of these texts less a part of them. It is good until either is read again. */
  without(part: FeatureUse): Profile {
    const usesOf = (word: number): number => this.words.counts[word] - (part.words.counts[word] ?? 0);
    const usedOnce = this.words.met().reduce((count, word) => count + Number(usesOf(word) === 1), 0);
    const tokens = Math.max(1, this.tokens - part.tokens);
    return {
      centroid: this.counts.map((count, column) => Math.sqrt((count - part.counts[column]) / tokens)),
      unseenShare: (usedOnce + 1) / (this.words.total() - part.words.total() + 1),
      knows: (word) => usesOf(word) > 0,
    };
  }
}

function precisionsOf(runsByAuthor: Tokens[][], counter: StyleCounter): Float32Array {
  const squares = new Float64Array(counter.size);
  const authors = spreadSample(runsByAuthor, WINDOWS_A_LENGTH / 4);
  for (const runs of authors) {
    const length = Math.min(WINDOW_LENGTHS.at(-1)!, ...runs.map((run) => run.length));
    const windows = runs.flatMap((run) =>
      windowsOf(run, length, Math.ceil(WINDOWS_A_LENGTH / authors.length / runs.length)),
    );
    const sums = new Float64Array(counter.size);
    for (const window of windows) {
      const rates = counter.ratesOf(window);
      for (let column = 0; column < rates.length; column++) {
        sums[column] += Math.sqrt(rates[column]);
        squares[column] += rates[column];
      }
    }
    sums.forEach((total, column) => (squares[column] -= total ** 2 / (windows.length || 1)));
  }
  const typical = mean(squares);
  return Float32Array.from(squares, (square) =>
    typical > 1e-12 ? 1 / (square / typical + VARIANCE_FLOOR) : 1,
  );
}

function baselineOf(tokens: number, byAuthor: number[][][]): Baseline {
  const measures = range(3).map((i) =>
    authorBaselines(byAuthor.map((windows) => windows.map((values) => -values[i]))),
  );
  const weights = measures.map(({ deviation }) => 1 / deviation / measures.length);
  const usual = byAuthor.map(
    (_, author) =>
      -dot(
        measures.map(({ means }) => means[author]),
        weights,
      ),
  );
  return { tokens, weights, usual };
}

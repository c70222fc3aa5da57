import { baselineOf, windowsOf } from '../../distances/novelty.ts';
import { countMatrix, poolColumns, poolRows } from '../../features/count-matrix.ts';
import { concatenate, joined, mean, range, spreadSample, startsOf, sum } from '../../numeric/arrays.ts';
import { RowCounter, rowOf, sumRows, type SparseRow } from '../../numeric/sparse-rows.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { runsOfWorks } from '../../selection/splitters.ts';
import { formAnalyzer } from '../../text/analyzers.ts';
import { WORD, type Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';
import { fitClauseHabits } from './clause-habits.ts';
import { StyleCounter, chooseStyleFeatures } from './style-features.ts';
import { fitSubjects } from '../../distances/subjects.ts';
import { strayingFrom, type Profile, type TypicalProfiles } from './typicality.ts';

const WINDOW_LENGTHS = [8, 16, 32, 64, 128, 256, 384, 512];
const FEWEST_WINDOWS_AN_AUTHOR = 10;
const FEWEST_WINDOWS = 8;

/** Each run of an author's works is held out in turn, by subtracting its counts from the author's. */
export function fitProfiles(counted: CountedSet, romanised = false): TypicalProfiles {
  const { lexicon, passages } = counted;
  const { mostRuns, blocks } = TUNING.profiles;
  const runsByAuthor = counted.byAuthor.map((rows) =>
    runsOfWorks(rows, (row) => passages[row], mostRuns, blocks).map((run) =>
      joined(run.map((row) => passages[row].tokens)),
    ),
  );
  const counts = countMatrix(runsByAuthor.flat(), formAnalyzer(lexicon));
  const formsByRun = counts.rows;
  let nextRun = 0;
  const runIds = runsByAuthor.map((runs) => runs.map(() => nextRun++));
  const formsByAuthor = sumRows(formsByRun, runIds);
  const features = chooseStyleFeatures(counted, formsByAuthor, romanised);
  const counter = new StyleCounter(lexicon, features);
  const quota = Math.max(FEWEST_WINDOWS_AN_AUTHOR, TUNING.profiles.windows / runsByAuthor.length);
  const precisions = precisionsOf(runsByAuthor, counter);

  const centroids = new RowCounter('fractions');
  const vocabularies: Int32Array[] = [];
  const unseenShares: number[] = [];
  const strayings = WINDOW_LENGTHS.map(() => runsByAuthor.map((): number[][] => []));
  const [whole, heldOut, nothing] = range(3).map(() => new FeatureUse(lexicon, counter));
  runsByAuthor.forEach((runs, author) => {
    const { centroid, unseenShare } = whole.read(rowOf(formsByAuthor, author)).without(nothing);
    centroid.forEach((root, column) => root > 0 && centroids.add(column, root));
    centroids.endRow();
    vocabularies.push(whole.words.toSorted());
    unseenShares.push(unseenShare);
    for (const [place, run] of runs.length > 1 ? runs.entries() : []) {
      const profile = whole.without(heldOut.read(rowOf(formsByRun, runIds[author][place])));
      WINDOW_LENGTHS.forEach((length, i) => {
        const windows = windowsOf(run, length, Math.ceil(quota / runs.length));
        strayings[i][author].push(
          ...windows.map((window) => strayingFrom(profile, window, counter, precisions)),
        );
      });
    }
  });

  // The blocks of an only work have one subject.
  const works = counted.byAuthor.map((rows, author) =>
    rows.some((row) => passages[row].work !== passages[rows[0]].work)
      ? runIds[author].map((run) => [run])
      : [runIds[author]],
  );
  const wordOfForm = counter.terms.ofForm.map((term, form) => (lexicon.kinds[form] === WORD ? term : -1));
  const wordsByWork = poolColumns(poolRows(counts, works.flat()), wordOfForm).rows;

  const starts = startsOf(vocabularies.map(({ length }) => length));
  return {
    features,
    precisions,
    centroids: centroids.finish(),
    vocabularies: { starts, words: concatenate(vocabularies) },
    unseenShares,
    baselines: WINDOW_LENGTHS.flatMap((tokens, i) =>
      strayings[i].flat().length < FEWEST_WINDOWS ? [] : baselineOf(tokens, strayings[i]),
    ),
    clauses: romanised ? null : fitClauseHabits(lexicon, features.terms, runsByAuthor),
    subjects: fitSubjects(
      wordsByWork,
      works.map(({ length }) => length),
    ),
  };
}

/** What some texts use. */
class FeatureUse {
  /** The distinct ones, and by word its uses. */
  words = new Int32Array(0);
  private readonly uses: Float32Array;
  private counts: Float64Array;
  private tokens = 0;
  private wordCount = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly counter: StyleCounter,
  ) {
    this.counts = new Float64Array(counter.size);
    this.uses = new Float32Array(counter.terms.vocabulary.size);
  }

  read(forms: SparseRow): this {
    const [{ kinds }, { ofForm }, { uses }] = [this.lexicon, this.counter.terms, this];
    this.words.forEach((word) => (uses[word] = 0));
    const words: number[] = [];
    this.wordCount = 0;
    forms.columns.forEach((form, i) => {
      if (kinds[form] !== WORD) return;
      if (uses[ofForm[form]] === 0) words.push(ofForm[form]);
      uses[ofForm[form]] += forms.values[i];
      this.wordCount += forms.values[i];
    });
    this.words = new Int32Array(words);
    this.counts = this.counter.count(forms);
    this.tokens = sum(forms.values);
    return this;
  }

  /** The profile of these texts less a part of them. It is good until either is read again. */
  without(part: FeatureUse): Profile {
    const usesOf = (word: number): number => this.uses[word] - part.uses[word];
    const usedOnce = this.words.reduce((count, word) => count + Number(usesOf(word) === 1), 0);
    const tokens = Math.max(1, this.tokens - part.tokens);
    return {
      centroid: this.counts.map((count, column) => Math.sqrt((count - part.counts[column]) / tokens)),
      unseenShare: (usedOnce + 1) / (this.wordCount - part.wordCount + 1),
      knows: (word) => usesOf(word) > 0,
    };
  }
}

function precisionsOf(runsByAuthor: Tokens[][], counter: StyleCounter): Float32Array {
  const squares = new Float64Array(counter.size);
  const authors = spreadSample(runsByAuthor, TUNING.profiles.windows / 4);
  for (const runs of authors) {
    const length = Math.min(WINDOW_LENGTHS.at(-1)!, ...runs.map((run) => run.length));
    const windows = runs.flatMap((run) =>
      windowsOf(run, length, Math.ceil(TUNING.profiles.windows / authors.length / runs.length)),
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
    typical > 1e-12 ? 1 / (square / typical + TUNING.profiles.varianceFloor) : 1,
  );
}

import { notice } from '../../../notice.ts';
import { choicesOf } from '../../../options/settings.ts';
import { centroidTable } from '../../distances/centroids.ts';
import { FORMULAS } from '../../distances/formulas.ts';
import type { FrequencyTable } from '../../distances/frequency-table.ts';
import { TABLE_MEASURES, type TableMeasure } from '../../../options/distances.ts';
import { TableDistances } from '../../distances/table-distances.ts';
import { countMatrix } from '../../features/count-matrix.ts';
import { GramColumns, digestGrams } from '../../features/gram-digests.ts';
import { NgramIndex } from '../../features/ngram-index.ts';
import { placesOf, rowsToSurviveCulling, selectFeatures } from '../../features/select-features.ts';
import { range, sum } from '../../numeric/arrays.ts';
import { wordAnalyzer, characterAnalyzer } from '../../text/analyzers.ts';
import type { Digests } from '../../text/digests.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { Method } from '../method.ts';
import { placeAbsentLast } from './absent.ts';
import { weightsFromGrams, weightsFromWords, weightsOfPlaces } from './token-weights.ts';

type DeltaSettings = {
  measure: TableMeasure;
  unit: 'words' | 'characters';
  n: number;
  top: number;
  culling: number;
};

export interface Centroids extends DeltaSettings {
  /** A row for each author. Its features are lower-cased words, or places in `grams`. */
  table: FrequencyTable;
  grams: Digests | null;
  absent: number[];
}

export const delta: Method<Centroids, DeltaSettings> = {
  id: 'delta',
  name: notice('Delta'),
  summary: notice('The distance from each author’s average use of the most frequent words, as in R stylo.'),
  scale: 'distance',
  effort: 0.2,
  settings: {
    measure: {
      kind: 'choice',
      label: notice('Distance'),
      initial: 'cosine-delta',
      choices: choicesOf(TABLE_MEASURES),
    },
    unit: {
      kind: 'choice',
      label: notice('Features'),
      initial: 'words',
      choices: choicesOf({ words: notice('Words'), characters: notice('Character n-grams') }),
    },
    n: { kind: 'integer', label: notice('Characters in an n-gram'), initial: 3, min: 1, max: 10 },
    top: { kind: 'integer', label: notice('Most frequent features'), initial: 1000, min: 1, max: 20_000 },
    culling: {
      kind: 'number',
      label: notice('Culling (%)'),
      help: notice('Keeps only the features found in at least this share of the texts.'),
      initial: 0,
      min: 0,
      max: 100,
    },
  },

  train({ lexicon, authors, texts }, settings) {
    const index = new NgramIndex();
    const tokens = texts.map((text) => text.tokens);
    const counts =
      settings.unit === 'words'
        ? countMatrix(tokens, wordAnalyzer(lexicon))
        : countMatrix(tokens, characterAnalyzer(lexicon), { n: settings.n, index });
    const fewestRows = rowsToSurviveCulling(counts, settings.culling);
    const features = selectFeatures(counts, { top: settings.top, fewestRows });
    const owners = texts.map(({ author }) => author);
    const table = centroidTable(counts, features, owners, authors.length);
    const grams = settings.unit === 'characters' ? digestGrams(table.features, index) : null;
    if (grams) table.features = grams.columns;
    const present = new Set(owners.filter((_, text) => counts.totals[text] > 0));
    const absent = range(authors.length).filter((author) => !present.has(author));
    const { measure, unit, n, top, culling } = settings;
    return { measure, unit, n, top, culling, table, grams: grams?.digests ?? null, absent };
  },

  scorer({ measure, n, table, grams, absent }, lexicon) {
    const known = grams && new GramColumns(grams);
    const placeOf = placesOf(
      table.features,
      known ? table.features.length : lexicon.lowerCase.vocabulary.size,
    );
    const distances = new TableDistances(table, measure);
    const percentages = new Float64Array(table.features.length);

    /** Fills `percentages`, and gives the place in the table of each word or n-gram, or -1. */
    function read(tokens: Tokens): Int32Array {
      const places = known ? known.read(lexicon.characters(tokens), n) : lexicon.lowerCase.words(tokens);
      percentages.fill(0);
      for (let i = 0; i < places.length; i++) {
        const feature = known ? known.of(places[i]) : places[i];
        places[i] = feature < placeOf.length ? placeOf[feature] : -1;
        if (places[i] >= 0) percentages[places[i]] += 100 / places.length;
      }
      return places;
    }

    function score(tokens: Tokens): Float64Array {
      read(tokens);
      return placeAbsentLast(distances.from(percentages), absent);
    }

    function explain(tokens: Tokens, first: number, second: number): Float64Array {
      const places = read(tokens);
      const [toFirst, toSecond] = [first, second].map((author) =>
        distances.contributions(percentages, author),
      );
      let weights = weightsOfPlaces(places, (place) => toFirst[place] - toSecond[place]);
      if (FORMULAS[measure].centred) {
        // Each word also lowers the z-scores of all the features that it is not, and all by the same amount.
        const scores = distances.from(percentages);
        const dilution = (scores[first] - scores[second] - sum(weights)) / weights.length;
        weights = weights.map((weight) => weight + dilution);
      }
      return known
        ? weightsFromGrams(lexicon, tokens, weights, n)
        : weightsFromWords(lexicon, tokens, weights);
    }

    return FORMULAS[measure].linear ? { score, explain } : { score };
  },
};

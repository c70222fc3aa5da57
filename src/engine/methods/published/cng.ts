import { notice } from '../../../notice.ts';
import { choicesOf } from '../../../options/settings.ts';
import { CNG_MEASURES, type CngMeasure } from '../../../options/distances.ts';
import { ProfileDistances, UNSHARED, cutProfiles, type Profiles } from '../../distances/profiles.ts';
import { poolRows, countMatrix } from '../../features/count-matrix.ts';
import { NgramIndex } from '../../features/ngram-index.ts';
import { range } from '../../numeric/arrays.ts';
import { RowCounter, sortColumns } from '../../numeric/sparse-rows.ts';
import { characterAnalyzer, CODE_POINTS } from '../../text/analyzers.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { Method } from '../method.ts';
import { placeAbsentLast } from './absent.ts';
import { copyGrams } from './gram-ids.ts';
import { weightsFromGrams, weightsOfPlaces } from './token-weights.ts';

/** A scorer forgets the n-grams that no profile has, once it has met this many. */
const MOST_STRANGE_GRAMS = 50_000;

type CngSettings = { n: number; profileLength: number; measure: CngMeasure };

interface AuthorProfiles extends CngSettings {
  profiles: Profiles;
  /** The stored NgramIndex that numbers the profiles' n-grams. */
  grams: Int32Array;
  /** How many n-grams each author's profile lacks of the common length. */
  shortfalls: number[];
  absent: number[];
}

export const cng: Method<AuthorProfiles, CngSettings> = {
  id: 'cng',
  name: notice('Common n-grams (CNG)'),
  summary: notice('Compares profiles of the most frequent character n-grams, after Kešelj et al. (2003).'),
  scale: 'distance',
  settings: {
    n: { kind: 'integer', label: notice('Characters in an n-gram'), initial: 3, min: 1, max: 10 },
    profileLength: {
      kind: 'integer',
      label: notice('N-grams in a profile'),
      initial: 2000,
      min: 1,
      max: 100_000,
    },
    measure: { kind: 'choice', label: notice('Distance'), initial: 'cng', choices: choicesOf(CNG_MEASURES) },
  },

  train({ lexicon, authors, texts }, settings) {
    const [index, kept] = [new NgramIndex(), new NgramIndex()];
    const tokens = texts.map((text) => text.tokens);
    const groups = authors.map((): number[] => []);
    texts.forEach(({ author }, text) => groups[author].push(text));
    const counts = poolRows(
      countMatrix(tokens, characterAnalyzer(lexicon), { n: settings.n, index }),
      groups,
    );

    const { starts } = counts.rows;
    const sizes = authors.map((_, author) =>
      Math.min(settings.profileLength, starts[author + 1] - starts[author]),
    );
    const length = commonLength(sizes);
    const { rows, totals } = cutProfiles(counts, length);
    rows.columns = copyGrams(rows.columns, index, kept);
    return {
      ...settings,
      profiles: { rows, totals, size: kept.size },
      grams: kept.toStored(),
      shortfalls: sizes.map((size) => Math.max(0, length - size)),
      absent: range(authors.length).filter((author) => sizes[author] === 0),
    };
  },

  forStorage(model) {
    const [index, sorted] = [new NgramIndex(model.grams), new NgramIndex()];
    const { rows } = model.profiles;
    const alphabetical = [...new Set(rows.columns)].sort((a, b) => index.compare(a, b));
    // Copying them in this order settles their new ids.
    copyGrams(Int32Array.from(alphabetical), index, sorted);
    const renumbered = { ...rows, columns: copyGrams(rows.columns, index, sorted) };
    return {
      ...model,
      profiles: { ...model.profiles, rows: sortColumns(renumbered) },
      grams: sorted.toStored(),
    };
  },

  scorer({ n, profileLength, measure, profiles, grams, shortfalls, absent }, lexicon) {
    const distances = new ProfileDistances(profiles, measure);
    const counter = new RowCounter();
    // Numbers the profiles' n-grams as they do, and any others after them.
    let index = new NgramIndex(grams);

    function gramsOf(tokens: Tokens): Int32Array {
      if (index.size > profiles.size + MOST_STRANGE_GRAMS) index = new NgramIndex(grams);
      return index.addAll(lexicon.characters(tokens), n);
    }

    function profileOf(text: Int32Array): Profiles {
      counter.addAll(text);
      counter.endRow();
      const counts = { rows: counter.finish(), totals: [text.length], size: index.size };
      if (counts.rows.columns.length <= profileLength) return counts;
      return cutProfiles({ ...countMatrix([], CODE_POINTS, { n, index }), ...counts }, profileLength);
    }

    return {
      score(tokens) {
        const toProfiles = distances.from(profileOf(gramsOf(tokens)), 0);
        return placeAbsentLast(
          toProfiles.map((distance, author) => distance + UNSHARED * shortfalls[author]),
          absent,
        );
      },

      explain(tokens, first, second) {
        const text = gramsOf(tokens);
        const profile = profileOf(text);
        const [toFirst, toSecond] = [first, second].map((author) =>
          distances.contributions(profile, 0, author),
        );
        const leads = new Map(
          Array.from(profile.rows.columns, (gram, i) => [gram, toFirst[i] - toSecond[i]]),
        );
        const ofGrams = weightsOfPlaces(text, (gram) => leads.get(gram) ?? 0);
        return weightsFromGrams(lexicon, tokens, ofGrams, n);
      },
    };
  },
};

/**
 * A short profile attracts everything, so all are cut to the shortest. One under half the median would throw
 * the others' evidence away, so it is charged for the n-grams that it lacks instead.
 */
function commonLength(sizes: number[]): number {
  const rising = sizes.filter((size) => size > 0).sort((a, b) => a - b);
  return rising.find((size) => 2 * size >= rising[rising.length >> 1]) ?? 1;
}

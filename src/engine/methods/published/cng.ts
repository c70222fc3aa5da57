import { notice } from '../../../notice.ts';
import { CNG_MEASURES, type CngMeasure } from '../../../options/distances.ts';
import { choicesOf } from '../../../options/settings.ts';
import { ProfileDistances, UNSHARED, cutProfiles, type Profiles } from '../../distances/profiles.ts';
import { countMatrix } from '../../features/count-matrix.ts';
import { GramColumns, digestGrams } from '../../features/gram-digests.ts';
import { NgramIndex } from '../../features/ngram-index.ts';
import { range } from '../../numeric/arrays.ts';
import { RowCounter, sortColumns } from '../../numeric/sparse-rows.ts';
import { characterAnalyzer, CODE_POINTS } from '../../text/analyzers.ts';
import type { Digests } from '../../text/digests.ts';
import { countByAuthor } from '../count-by-author.ts';
import type { Method } from '../method.ts';
import { placeAbsentLast } from './absent.ts';
import { weightsFromGrams, weightsOfPlaces } from './token-weights.ts';

type CngSettings = { n: number; profileLength: number; measure: CngMeasure };

export interface AuthorProfiles extends CngSettings {
  profiles: Profiles;
  /** The profiles' columns. */
  grams: Digests;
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

  train(set, { n, profileLength, measure }) {
    const { authors, lexicon } = set;
    const index = new NgramIndex();
    const counts = countByAuthor(set, characterAnalyzer(lexicon), { n, index });

    const { starts } = counts.rows;
    const sizes = authors.map((_, author) => Math.min(profileLength, starts[author + 1] - starts[author]));
    const length = commonLength(sizes);
    const { rows, totals } = cutProfiles(counts, length);
    const { digests, columns } = digestGrams(rows.columns, index);
    return {
      n,
      profileLength,
      measure,
      profiles: { rows: sortColumns({ ...rows, columns }), totals, size: digests.keys.length / 2 },
      grams: digests,
      shortfalls: sizes.map((size) => Math.max(0, length - size)),
      absent: range(authors.length).filter((author) => sizes[author] === 0),
    };
  },

  scorer({ n, profileLength, measure, profiles, grams, shortfalls, absent }, lexicon) {
    const distances = new ProfileDistances(profiles, measure);
    const counter = new RowCounter();
    const known = new GramColumns(grams);
    const inColumns = ({ rows, ...profile }: Profiles): Profiles => ({
      ...profile,
      rows: { ...rows, columns: rows.columns.map((gram) => known.of(gram)) },
    });

    function profileOf(text: Int32Array): Profiles {
      const { index } = known;
      counter.addAll(text);
      counter.endRow();
      const counts = { rows: counter.finish(), totals: [text.length], size: index.size };
      if (counts.rows.columns.length <= profileLength) return counts;
      return cutProfiles({ ...countMatrix([], CODE_POINTS, { n, index }), ...counts }, profileLength);
    }

    return {
      score(tokens) {
        const toProfiles = distances.from(inColumns(profileOf(known.read(lexicon.characters(tokens), n))), 0);
        return placeAbsentLast(
          toProfiles.map((distance, author) => distance + UNSHARED * shortfalls[author]),
          absent,
        );
      },

      explain(tokens, first, second) {
        const text = known.read(lexicon.characters(tokens), n);
        const profile = profileOf(text);
        const [toFirst, toSecond] = [first, second].map((author) =>
          distances.contributions(inColumns(profile), 0, author),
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

import type { SparseRows } from '../../features/sparse-rows.ts';
import { notice } from '../../notice.ts';
import { mean, range, sum } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import { fitBlend } from '../logistic.ts';
import { oncePerSide, type Side, type Verifier } from '../verifier.ts';
import { GramTable } from './gram-table.ts';
import { asCharacters } from './readings.ts';

/**
 * Features are dealt at random into blocks, and a round draws half of the blocks. Two texts are then compared
 * once, block by block, and not once a round.
 */
const BLOCKS = 64;

interface Round {
  blocks: number[];
  impostors: number[];
}

/** For each block, the sum of the smaller and of the larger of two texts' frequencies. */
interface Comparison {
  smaller: Float64Array;
  larger: Float64Array;
}

export const impostors: Verifier<{ rounds: number }> = {
  id: 'impostors',
  name: notice('Impostors'),
  summary: notice(
    'Counts the rounds, each on half the features and half the reference texts, in which a known text is the nearest to the questioned one.',
  ),
  settings: { rounds: { kind: 'integer', label: notice('Rounds'), initial: 100, min: 10, max: 1000 } },

  prepare(lexicon, passages, settings, seed) {
    const reference = passages.map(({ tokens }) => tokens);
    const table = new GramTable(asCharacters(lexicon), reference, { orders: [4, 4], most: 10_000 });
    const blockOf = new Random(seed).shuffle(new Uint8Array(table.size).map((_, i) => i % BLOCKS));
    const frequenciesOf = (side: Side): Float64Array => {
      const counts = table.totals(side);
      const total = sum(counts) || 1;
      return counts.map((count) => count / total);
    };

    return {
      score(cohort, pairs) {
        const rounds = drawRounds(settings.rounds, cohort.length, new Random(seed));
        const contestOf = oncePerSide((questioned) => {
          const compare = comparerOf(frequenciesOf(questioned), blockOf);
          const rivals = cohort.map((row) => compare(table.count(reference[row])));
          return {
            compare,
            toBeat: rounds.map(({ blocks, impostors }) => nearest(rivals, impostors, blocks)),
          };
        });
        return pairs.map(({ known, questioned }) => {
          const { compare, toBeat } = contestOf(questioned);
          const own = known.map((passage) => compare(table.count(passage)));
          const all = range(own.length);
          return [mean(rounds.map(({ blocks }, round) => Number(nearest(own, all, blocks) > toBeat[round])))];
        });
      },
      explain(cohort, pair) {
        const [known, questioned] = [frequenciesOf(pair.known), frequenciesOf(pair.questioned)];
        const lead = known.map((frequency, i) => Math.min(frequency, questioned[i]));
        for (const row of cohort) {
          const rival = frequenciesOf([reference[row]]);
          for (let i = 0; i < lead.length; i++) lead[i] -= Math.min(rival[i], questioned[i]) / cohort.length;
        }
        return table.weighMost(lead, pair);
      },
    };
  },

  fit: (trials) => fitBlend(trials, [1]),
};

function drawRounds(count: number, cohortSize: number, random: Random): Round[] {
  const half = (size: number): number[] => random.shuffle(range(size)).slice(0, Math.ceil(size / 2));
  return range(count).map(() => ({ blocks: half(BLOCKS), impostors: half(cohortSize) }));
}

function comparerOf(frequencies: Float64Array, blockOf: Uint8Array): (counts: SparseRows) => Comparison {
  const totals = new Float64Array(BLOCKS);
  frequencies.forEach((frequency, i) => (totals[blockOf[i]] += frequency));
  return ({ columns, values }) => {
    const [smaller, larger] = [new Float64Array(BLOCKS), totals.slice()];
    const scale = 1 / sum(values);
    for (let entry = 0; entry < columns.length; entry++) {
      const frequency = scale * values[entry];
      // Twice the minimum, without a branch that the processor would mispredict half of the time.
      const both =
        frequency + frequencies[columns[entry]] - Math.abs(frequency - frequencies[columns[entry]]);
      smaller[blockOf[columns[entry]]] += both / 2;
      larger[blockOf[columns[entry]]] += frequency - both / 2;
    }
    return { smaller, larger };
  };
}

/** The highest minmax similarity among the chosen texts, on some blocks. */
function nearest(comparisons: Comparison[], chosen: number[], blocks: number[]): number {
  let best = 0;
  for (const text of chosen) {
    const { smaller, larger } = comparisons[text];
    let shared = 0;
    let total = 0;
    for (let i = 0; i < blocks.length; i++) {
      shared += smaller[blocks[i]];
      total += larger[blocks[i]];
    }
    if (shared > best * total) best = shared / total;
  }
  return best;
}

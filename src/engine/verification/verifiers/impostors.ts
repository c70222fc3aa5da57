import { notice } from '../../../notice.ts';
import { groupBy, mean, range, sum } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Tokens } from '../../text/tokens.ts';
import { fitRising, spreadOf } from '../logistic.ts';
import { oncePerSide, type Pair, type Side, type Verifier } from '../verifier.ts';
import { GramTable } from './gram-table.ts';
import { LANES, MinmaxRounds } from './minmax-rounds.ts';
import { asCharacters } from './readings.ts';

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
    const minmax = new MinmaxRounds(table, settings.rounds, new Random(seed));
    const rounds = range(settings.rounds);
    const nearest = (texts: Tokens[], roundsOf: (text: number) => number[]): Float64Array => {
      const best = new Float64Array(LANES * rounds.length);
      texts.forEach((tokens, text) => minmax.challenge(best, tokens, roundsOf(text)));
      return best;
    };
    const frequenciesOf = (side: Side): Float64Array => {
      const counts = table.totals(side);
      const total = sum(counts) || 1;
      return counts.map((count) => count / total);
    };

    return {
      score(cohort, pairs) {
        const rivals = cohort.map((row) => reference[row]);
        const roundsOfRival = drawImpostors(cohort.length, rounds.length, new Random(seed + 1));
        const byQuestioned = [...groupBy(pairs, ({ questioned }) => questioned).values()];
        const shares = new Map<Pair, number>();
        for (let first = 0; first < byQuestioned.length; first += LANES) {
          const lanes = byQuestioned.slice(first, first + LANES);
          minmax.load(lanes.map(([{ questioned }]) => frequenciesOf(questioned)));
          const toBeat = nearest(rivals, (rival) => roundsOfRival[rival]);
          const nearestKnown = oncePerSide((known) => nearest(known, () => rounds));
          lanes.forEach((own, lane) => {
            for (const pair of own) {
              const best = nearestKnown(pair.known);
              const wins = rounds.map((round) => best[LANES * round + lane] > toBeat[LANES * round + lane]);
              shares.set(pair, mean(wins.map(Number)));
            }
          });
        }
        return pairs.map((pair) => [shares.get(pair)!]);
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

  fit(trials) {
    const { means, deviations } = spreadOf(trials);
    return { logRatio: fitRising(trials, ([share]) => (share - means[0]) / deviations[0], true) };
  },
};

/** The rounds in which each reference text takes part. */
function drawImpostors(cohortSize: number, rounds: number, random: Random): number[][] {
  const roundsOf = range(cohortSize).map((): number[] => []);
  for (const round of range(rounds))
    for (const text of random.shuffle(range(cohortSize)).slice(0, Math.ceil(cohortSize / 2)))
      roundsOf[text].push(round);
  return roundsOf;
}

import { groupBy, mean, range, sum } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import type { Tokens } from '../../text/tokens.ts';
import { fitRising, standardiserOf } from '../calibration.ts';
import { oncePerSide, type Pair, type Side, type Verifier } from '../verifier.ts';
import { chosenTable } from './chosen-table.ts';
import { LANES, MinmaxRounds } from './minmax-rounds.ts';

export const impostors: Verifier = {
  isPublished: true,

  prepare(lexicon, passages, settings) {
    const { seed } = settings;
    const reference = passages.map(({ tokens }) => tokens);
    const table = chosenTable(lexicon, passages, settings);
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

  fit(pairs) {
    const standardise = standardiserOf(pairs);
    return { logRatio: fitRising(pairs, (scores) => standardise(scores)[0], true) };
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

import { placesOf, topFeatures } from '../../features/select-features.ts';
import { isTerm, rhythmsIn, tokenGrams } from '../../features/token-grams.ts';
import { renumbered } from '../../features/view.ts';
import { gather, range, sum } from '../../numeric/arrays.ts';
import { PairIndex, orderOfKeys, selectKeys } from '../../numeric/pair-index.ts';
import { sortByByte } from '../../numeric/select.ts';
import { Arena } from '../../numeric/wasm.ts';
import type { CountedSet, PassageMask } from '../../selection/counted-set.ts';
import { fromCounts, type Estimator, type Learner, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { TUNING } from '../../tuning.ts';
import { wordKernels, wordScorer, type WordEvidence, type WordTables } from './word-scorer.ts';
import { GRADES, GRADES_PER_DOUBLING, LOGGED, RATES_PER_DOUBLING } from './word-weights.ts';

const LEVELS = 256;

type WordSettings = { dispersionPower: number; mostFeatures: number };

export const wordEvidence: Estimator<WordEvidence, WordSettings> = {
  id: 'words',
  scale: 'log-product',
  readsTokenGrams: true,
  ...fromCounts(learn),
  scorer,
  forStorage,
};

function learn(counted: CountedSet, settings: WordSettings): Learner<WordEvidence> {
  const { arena, lexicon } = counted;
  const { view } = counted.tokenGrams;
  const parameters = arena.scoped(() => {
    const { kept, starts, entries, levels, denominators } = weigh(counted, counted.whole, settings);
    const numerators = { starts: starts.array.slice(), entries: entries.array.slice() };
    return { keys: view.index.select(kept), numerators, levels: levels.array.slice(), denominators };
  });
  return {
    parameters,
    refit(fold) {
      const { kept, ...tables } = weigh(counted, fold, settings);
      return wordScorer(arena, tables, [renumbered(view, placesOf(kept, view.size), kept.length)], lexicon).score;
    },
  };
}

/** `kept` are the features, in the order of the tables' rows. */
function weigh({ arena, tokenGrams: { view, usage } }: CountedSet, fold: PassageMask, { dispersionPower, mostFeatures }: WordSettings): WordTables & { kept: Int32Array } {
  const kernels = wordKernels(arena);
  const { uses, cells, byAuthor } = usage.of(fold);
  const writers = byAuthor.filter(({ total }) => total > 0);
  for (const { from, to, total } of writers) kernels.addRates(cells, from, to, 1 / (total * writers.length), uses);
  const [levelOf, passages] = [arena.allocate(Uint8Array, view.size), arena.reserve(Int32Array, view.size)];
  kernels.writeLevels(uses, view.size, TUNING.dispersion.priorFreedom, levelOf.address, passages.address);

  // Common features come first, so that they share the processor's cache.
  const kept = sortByByte(worthKeeping(view.index, passages.array, mostFeatures), levelOf.array);
  const [starts, levels] = [arena.allocate(Int32Array, kept.length + 1), arena.reserve(Uint8Array, kept.length)];
  const summed = arena.allocate(Float64Array, LEVELS);
  const count = kernels.placeRows(uses, arena.copy(kept).address, kept.length, levelOf.address, starts.address, levels.address, summed.address);
  const entries = arena.reserve(Int32Array, count);
  const masses = summed.array.slice(0, 1 + (levels.array.at(-1) ?? 0));

  const { smoothing } = TUNING.words;
  const trust = masses.map((_, level) => 2 ** ((-dispersionPower * (level % GRADES)) / GRADES_PER_DOUBLING));
  const rateOf = masses.map((_, level) => 2 ** (-Math.floor(level / GRADES) / RATES_PER_DOUBLING));
  const logs = new Float64Array(LOGGED).map((_, used) => Math.log(1 + used / smoothing));
  const [logsAt, trustAt] = [logs, trust].map((table) => arena.copy(table).address);
  const inverses = arena.reserve(Float64Array, masses.length);
  const denominators = range(masses.length).map(() => new Float64Array(byAuthor.length));
  byAuthor.forEach(({ from, to, total }, author) => {
    const expected = rateOf.map((rate) => total * rate + smoothing);
    inverses.array.set(expected.map((own) => 1 / own));
    // Scales the author's weights to a distribution over the kept features, so that a large author gains nothing.
    const mass =
      kernels.writeNumerators(cells, from, to, uses, author, smoothing, logsAt, trustAt, inverses.address, entries.address) +
      sum(masses.map((rate, level) => (rate * smoothing) / expected[level]));
    expected.forEach((own, level) => {
      denominators[level][author] = Math.fround(trust[level] * Math.log((own * (mass || 1)) / smoothing));
    });
  });
  return { kept, starts, entries, levels, denominators };
}

/** At most `most`, by how many passages have them. A rare word says more than a pair as rare, and goes later. */
function worthKeeping(index: PairIndex, passages: Int32Array, most: number): Int32Array {
  if (passages.length > most)
    for (let gram = 0; gram < passages.length; gram++) if (isTerm(index, gram)) passages[gram] *= TUNING.words.worthOfTerm;
  return topFeatures(passages, most);
}

function scorer({ keys, numerators, levels, denominators }: WordEvidence, lexicon: Lexicon): Scorer {
  const [arena, index] = [new Arena(), new PairIndex(keys, { batched: true })];
  arena.expect(2 * (numerators.starts.byteLength + numerators.entries.byteLength));
  const tables = { starts: arena.copy(numerators.starts), entries: arena.copy(numerators.entries), levels: arena.copy(levels), denominators };
  return wordScorer(arena, tables, [tokenGrams(lexicon, index), ...rhythmsIn(lexicon, keys, index)], lexicon);
}

/** Within a level, in order of key. */
function forStorage({ keys, numerators, levels, denominators }: WordEvidence): WordEvidence {
  const order = sortByByte(orderOfKeys(keys), levels);
  const [starts, entries] = [new Int32Array(order.length + 1), new Int32Array(numerators.entries.length)];
  for (let row = 0, end = 0; row < order.length; starts[++row] = end)
    for (let at = numerators.starts[order[row]]; at < numerators.starts[order[row] + 1]; at++) entries[end++] = numerators.entries[at];
  return { keys: selectKeys(keys, order), numerators: { starts, entries }, levels: gather(levels, order), denominators };
}

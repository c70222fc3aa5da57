import { centredLogs } from '../../corpus/class-sizes.ts';
import { meritAtCut } from '../../features/select-features.ts';
import { tokenGrams } from '../../features/token-grams.ts';
import { usageOf } from '../../features/usage.ts';
import { renumbered } from '../../features/view.ts';
import { dot, gather, range, sum } from '../../numeric/arrays.ts';
import { PairIndex, orderOfKeys, selectKeys } from '../../numeric/pair-index.ts';
import { sortByByte } from '../../numeric/select.ts';
import { Arena, type Block } from '../../numeric/wasm.ts';
import type { CountedSet, PassageMask } from '../../selection/counted-set.ts';
import { fromCounts, type Estimator, type Learner, type Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { TUNING } from '../../tuning.ts';
import { wordKernels, wordScorer, type WordEvidence, type WordTables } from './word-scorer.ts';
import { GRADES, GRADES_PER_DOUBLING, LOGGED, RATES_PER_DOUBLING } from './word-weights.ts';

const LEVELS = 256;

type WordSettings = { dispersionPower: number; rarityPower?: number; mostFeatures: number };

export const wordEvidence: Estimator<WordEvidence, WordSettings> = {
  id: 'words',
  scale: 'log-product',
  readsTokenGrams: true,
  ...fromCounts(learn),
  scorer,
  forStorage,
};

/** The same model with a `rarityPower`, under an id of its own. In a page, common words drown the few rare ones. */
export const rareWords: typeof wordEvidence = { ...wordEvidence, id: 'rare-words' };

function learn(counted: CountedSet, settings: WordSettings): Learner<WordEvidence> {
  const { arena, lexicon } = counted;
  const { view } = counted.tokenGrams;
  return (fold) => {
    const { rowOf, ...tables } = weigh(counted, fold, settings);
    const { starts, entries, levels, denominators } = tables;
    return {
      scorer: () => wordScorer(arena, tables, [renumbered(view, rowOf, levels.length)], lexicon),
      parameters: () => ({
        keys: view.index.select(invert(rowOf.array, levels.length)),
        numerators: { starts: starts.array.slice(), entries: entries.array.slice() },
        levels: levels.array.slice(),
        denominators,
      }),
    };
  };
}

/** `rowOf` has each feature's row in the tables, or -1. */
function weigh(
  counted: CountedSet,
  fold: PassageMask,
  { dispersionPower, rarityPower = 0, mostFeatures }: WordSettings,
): WordTables & { rowOf: Block<Int32Array> } {
  const { arena } = counted;
  const { view, rows } = counted.tokenGrams;
  const kernels = wordKernels(arena);
  const { uses, cells, byAuthor } = usageOf(arena, rows, view.size, counted.rowsIn(fold), true);
  const writers = byAuthor.filter(({ total }) => total > 0);
  for (const { from, to, total } of writers)
    kernels.addRates(cells, from, to, 1 / (total * writers.length), uses);
  const { masses, ...tables } = placeRows(arena, uses, view.index, mostFeatures);

  const { smoothing } = TUNING.words;
  const totals = byAuthor.map(({ total }) => total);
  const rateOf = masses.map((_, level) => 2 ** (-Math.floor(level / GRADES) / RATES_PER_DOUBLING));
  const allUses = sum(totals);
  const rarity = rateOf.map((rate) => Math.max(1, rate * allUses) ** -rarityPower);
  const meanRarity = dot(masses, rarity) / sum(masses) || 1;
  const trust = rarity.map(
    (own, level) => own * 2 ** ((-dispersionPower * (level % GRADES)) / GRADES_PER_DOUBLING),
  );
  const logs = new Float64Array(LOGGED).map((_, used) => Math.log(1 + used / smoothing));
  const [logsAt, trustAt] = [logs, trust].map((table) => arena.copy(table).address);
  const inverses = arena.reserve(Float64Array, masses.length);
  const handicaps = handicapsOf(totals, tables.levels.length);
  const denominators = range(masses.length).map(() => new Float64Array(byAuthor.length));
  byAuthor.forEach(({ from, to, total }, author) => {
    const expected = rateOf.map((rate) => total * rate + smoothing);
    inverses.array.set(expected.map((own, level) => rarity[level] / meanRarity / own));
    // Scales the author's weights to a distribution over the kept features.
    const mass =
      kernels.writeNumerators(
        cells,
        from,
        to,
        uses,
        author,
        smoothing,
        logsAt,
        trustAt,
        inverses.address,
        tables.entries.address,
      ) +
      smoothing * dot(masses, inverses.array);
    expected.forEach((own, level) => {
      denominators[level][author] = Math.fround(
        trust[level] * (Math.log((own * (mass || 1)) / smoothing) + handicaps[author]),
      );
    });
  });
  return { ...tables, denominators };
}

/** By chance alone, a larger author has more of any new text's rare features, and the less text there is, the more are rare. */
function handicapsOf(totals: number[], features: number): number[] {
  const variety = features / (sum(totals) || 1);
  return centredLogs(totals).map((size) => TUNING.words.sizeBias * variety * size);
}

/** Rows for at most `most` features, by level: the common come first, so that they share the processor's cache. */
function placeRows(
  arena: Arena,
  uses: number,
  index: PairIndex,
  most: number,
): Omit<WordTables, 'denominators'> & { rowOf: Block<Int32Array>; masses: Float64Array } {
  const kernels = wordKernels(arena);
  const rowOf = arena.allocate(Int32Array, index.size);
  let tooLittle = 0;
  if (index.size > most) {
    // A rare word says more than a pair as rare, and goes later.
    arena.scoped(() =>
      kernels.writeMerits(
        uses,
        index.size,
        arena.copy(index.toStored()).address,
        TUNING.words.worthOfTerm,
        rowOf.address,
      ),
    );
    tooLittle = meritAtCut(rowOf.array, most + 1);
  }
  const [nextRows, nextEntries] = range(2).map(() => arena.allocate(Int32Array, LEVELS));
  const masses = arena.allocate(Float64Array, LEVELS);
  kernels.writeLevels(
    uses,
    index.size,
    TUNING.dispersion.priorFreedom,
    TUNING.words.hiddenDispersion,
    rowOf.address,
    tooLittle,
    nextRows.address,
    nextEntries.address,
    masses.address,
  );
  const levelCount = Math.max(1, nextRows.array.findLastIndex((count) => count > 0) + 1);
  const [rowCount, entryCount] = [nextRows, nextEntries].map(({ array }) => toStarts(array));
  const [starts, levels] = [arena.allocate(Int32Array, rowCount + 1), arena.reserve(Uint8Array, rowCount)];
  kernels.placeRows(
    uses,
    index.size,
    rowOf.address,
    nextRows.address,
    nextEntries.address,
    starts.address,
    levels.address,
  );
  return {
    rowOf,
    starts,
    levels,
    entries: arena.reserve(Int32Array, entryCount),
    masses: masses.array.slice(0, levelCount),
  };
}

/** Replaces each count by the sum of those before it, and gives the sum of all. */
function toStarts(counts: Int32Array): number {
  return counts.reduce((start, count, i) => (counts[i] = start) + count, 0);
}

function invert(rowOf: Int32Array, rows: number): Int32Array {
  const features = new Int32Array(rows);
  for (let feature = 0; feature < rowOf.length; feature++)
    if (rowOf[feature] >= 0) features[rowOf[feature]] = feature;
  return features;
}

function scorer(
  { keys, numerators, levels, denominators }: WordEvidence,
  lexicon: Lexicon,
  arena = new Arena(),
): Scorer {
  const index = new PairIndex(keys, { batched: true });
  arena.expect(2 * (numerators.starts.byteLength + numerators.entries.byteLength));
  const tables = {
    starts: arena.copy(numerators.starts),
    entries: arena.copy(numerators.entries),
    levels: arena.copy(levels),
    denominators,
  };
  return wordScorer(arena, tables, [tokenGrams(lexicon, index)], lexicon);
}

/** Within a level, in order of key. */
function forStorage({ keys, numerators, levels, denominators }: WordEvidence): WordEvidence {
  const order = sortByByte(orderOfKeys(keys), levels);
  const [starts, entries] = [new Int32Array(order.length + 1), new Int32Array(numerators.entries.length)];
  for (let row = 0, end = 0; row < order.length; starts[++row] = end)
    for (let at = numerators.starts[order[row]]; at < numerators.starts[order[row] + 1]; at++)
      entries[end++] = numerators.entries[at];
  return {
    keys: selectKeys(keys, order),
    numerators: { starts, entries },
    levels: gather(levels, order),
    denominators,
  };
}

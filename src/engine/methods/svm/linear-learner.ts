import { centredLogs } from '../../corpus/class-sizes.ts';
import { meritAtCut, placesOf } from '../../features/select-features.ts';
import { placesAbove } from '../../numeric/select.ts';
import { usageOf } from '../../features/usage.ts';
import { renumbered, type PackedRows, type View } from '../../features/view.ts';
import { concatenate, gather, startsOf, sum, totalLength } from '../../numeric/arrays.ts';
import type { Arena, Block } from '../../numeric/wasm.ts';
import type { Counted, CountedSet, PassageMask } from '../../selection/counted-set.ts';
import { NEVER, type Learner } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import { UnitRows, type LinearModel } from './linear-model.ts';
import { LinearSpace, lanesFor, linearKernels } from './linear-space.ts';
import { solve } from './solver.ts';

const MOST_WEIGHTS = 16_000_000;
const MOST_COLUMNS = 1_000_000;
/** Past this, the largest authors give up training passages. */
export const MOST_TOKENS = 5_000_000;

/** The features that one view offers. */
export interface Offer {
  counted: Counted;
  /** Those that may be stored, if not all. */
  isAllowed?(feature: number): boolean;
  /** Puts the features that get a weight in the order of their columns. It may add some that get none. */
  arrange?(features: Int32Array): Int32Array;
  /** As how many equal columns all of them count, or each. */
  copies?: number | Float32Array;
}

export interface LinearSettings {
  /** A feature gets a weight if so many passages and authors have it, and it is among the commonest `mostFeatures`. */
  fewestPassages: number;
  fewestUsers: number;
  mostFeatures: number;
  /** A column's scale is its smoothed inverse document frequency over its overdispersion, each to a power. */
  idfPower: number;
  dispersionPower: number;
  damping: number;
  cost: number;
  /** The intercept, for each unit of centred log class size. */
  sizeBias: number;
}

/** A view's features in the order of their columns, and by feature its column or -1. */
interface Columns {
  view: View;
  features: Int32Array;
  columnOf: Block<Int32Array>;
}

interface Table {
  views: Columns[];
  rows: PackedRows;
  /** By column. */
  copies: Block<Float32Array>;
  fewestPassages: number;
}

/**
 * A linear SVM on the passages `among` a set's, through the views that `offer` counts. The rows are written once, with
 * the columns that the whole set earns. A fold leaves out rows, and gives the scale 0 to each column that its own rows
 * would not have earned.
 */
export function learnLinear(
  counted: CountedSet,
  among: PassageMask,
  offer: () => Offer[],
  settings: LinearSettings,
): { learner: Learner<LinearModel>; features: Int32Array[] } {
  const { passages, lexicon, arena } = counted;
  const table = tabulate(counted, offer, settings);
  const { views, rows } = table;
  const width = table.copies.length;
  const labels = passages.map(({ author }) => author);
  const tokens = passages.map((passage) => passage.tokens.length);
  const { damping, cost, sizeBias } = settings;

  const learner: Learner<LinearModel> = (fold, run) => {
    const own = counted.rowsIn(fold.map((isIn, row) => isIn & among[row]));
    const scales = arena.reserve(Float32Array, width);
    arena.scoped(() => writeScales(arena, table, own, settings, scales));
    const space = new LinearSpace(arena, own.length, scales, damping);
    arena.scoped(() => solve({ ...rows, space, labels, tokens }, own.flat(), cost, run));
    space.settle([...own.keys()].filter((author) => own[author].length > 0));
    const sizes = centredLogs(counted.rowsIn(fold).map((all) => sum(all.map((row) => tokens[row]))));
    const offsets = own.map(({ length }, author) => (length > 0 ? -sizeBias * sizes[author] : NEVER));
    return {
      scorer() {
        const reader = new UnitRows(
          space,
          views.map(({ view, columnOf }) => renumbered(view, columnOf, width)),
        );
        return { score: (text) => reader.score(lexicon, text, offsets) };
      },
      parameters: () => ({ ...space.copyWeights(), scales: scales.array.slice(), damping, offsets }),
    };
  };
  return { learner, features: views.map(({ features }) => features) };
}

/** Chooses the columns, and keeps the views' rows side by side with those alone. The matrices that were offered are freed. */
function tabulate(counted: CountedSet, offer: () => Offer[], settings: LinearSettings): Table {
  const { arena, byAuthor } = counted;
  const { views, starts, entries, fewestPassages } = arena.scoped(() => {
    const offers = offer();
    const merits = offers.map((own) => meritsOf(counted, own, settings));
    const most = Math.min(
      settings.mostFeatures,
      MOST_COLUMNS,
      Math.floor(MOST_WEIGHTS / lanesFor(byAuthor.length)),
    );
    const fewest = Math.max(settings.fewestPassages, 1 + meritAtCut(concatenate(merits), most + 1));
    let first = 0;
    const chosen = offers.map(({ counted: { view }, arrange, copies = 1 }, i) => {
      const earned = placesAbove(merits[i], fewest - 1);
      const features = arrange?.(earned) ?? earned;
      const columnOf = placesOf(features, view.size, first);
      if (arrange) for (const feature of features) if (merits[i][feature] < fewest) columnOf[feature] = -1;
      first += features.length;
      return { view, copies, features, columnOf };
    });
    return { views: chosen, fewestPassages: fewest, ...joinRows(arena, offers, chosen) };
  });
  const rows = { starts, entries: arena.rescue(entries) };
  const firsts = startsOf(views.map(({ features }) => features.length));
  const byColumn = arena.reserve(Float32Array, firsts[views.length]);
  views.forEach(({ copies, features }, i) =>
    typeof copies === 'number'
      ? byColumn.array.fill(copies, firsts[i], firsts[i + 1])
      : byColumn.array.set(gather(copies, features), firsts[i]),
  );
  return {
    views: views.map(({ view, features, columnOf }) => ({ view, features, columnOf: arena.copy(columnOf) })),
    rows,
    copies: byColumn,
    fewestPassages,
  };
}

/** How many passages have each feature, or 0 if it cannot get a weight. */
function meritsOf(
  { arena, byAuthor }: CountedSet,
  { counted: { view, rows }, isAllowed }: Offer,
  { fewestPassages, fewestUsers }: LinearSettings,
): Int32Array {
  const kernels = linearKernels(arena);
  const merits = arena.scoped(() => {
    const spreads = arena.allocate(Int32Array, 2 * view.size);
    byAuthor.forEach((own, author) => {
      const start = rows.starts[own[0]];
      if (own.length > 0)
        kernels.addSpread(
          rows.entries.at(start),
          rows.starts[own[0] + own.length] - start,
          author + 1,
          spreads.address,
        );
    });
    kernels.writeMerits(spreads.address, view.size, fewestPassages, fewestUsers);
    return spreads.array.slice(0, view.size);
  });
  return isAllowed ? merits.map((merit, feature) => (isAllowed(feature) ? merit : 0)) : merits;
}

/** Call it just before the last of several views is counted. The joined rows can then overwrite that view's own. */
export function leaveRoomFor(arena: Arena, earlier: Counted[]): void {
  arena.reserve(Int32Array, totalLength(earlier.map(({ rows }) => rows.entries)));
}

function joinRows(arena: Arena, offers: Offer[], chosen: { columnOf: Int32Array }[]): PackedRows {
  const { renumber } = linearKernels(arena);
  const matrices = offers.map(({ counted }) => counted.rows);
  const maps = chosen.map(({ columnOf }) => arena.copy(columnOf).address);
  const last = matrices.at(-1)!;
  const entries = last.entries.withEarlier(totalLength(matrices.slice(0, -1).map((own) => own.entries)));
  const starts = [0];
  for (let row = 0, end = 0; row + 1 < last.starts.length; row++, starts.push(end))
    matrices.forEach(
      (own, i) =>
        (end = renumber(
          own.entries.address,
          own.starts[row],
          own.starts[row + 1],
          maps[i],
          entries.address,
          end,
        )),
    );
  return { starts, entries: entries.first(starts.at(-1)!) };
}

function writeScales(
  arena: Arena,
  { rows, copies, fewestPassages }: Table,
  rowsByAuthor: number[][],
  settings: LinearSettings,
  scales: Block<Float32Array>,
): void {
  const { fewestUsers, idfPower, dispersionPower } = settings;
  const { uses } = usageOf(arena, rows, copies.length, rowsByAuthor);
  const passages = totalLength(rowsByAuthor);
  const idfs = new Float32Array(passages + 1);
  for (let count = fewestPassages; count <= passages; count++)
    idfs[count] = (1 + Math.log(passages / count)) ** (2 * idfPower);
  linearKernels(arena).writeScales(
    uses,
    copies.address,
    copies.length,
    arena.copy(idfs).address,
    fewestUsers,
    TUNING.dispersion.priorFreedom,
    2 * dispersionPower,
    scales.address,
  );
}

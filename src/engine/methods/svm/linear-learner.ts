import { centredLogs } from '../../corpus/class-sizes.ts';
import { meritAtCut, placesOf } from '../../features/select-features.ts';
import { placesAbove } from '../../numeric/select.ts';
import { renumbered, type PackedRows } from '../../features/view.ts';
import { concatenate, sum, totalLength } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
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
  /** A factor on their scale. */
  boost?: number;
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
interface Columns extends Offer {
  features: Int32Array;
  columnOf: Int32Array;
  copy: Block<Int32Array>;
}

/**
 * A linear SVM on the passages `among` a set's. The rows are written once, with the columns that the whole set earns.
 * A fold leaves out rows, and gives the scale 0 to each column that its own rows would not have earned.
 */
export function learnLinear(
  counted: CountedSet,
  among: PassageMask,
  offers: Offer[],
  settings: LinearSettings,
  run: Run,
): Learner<LinearModel> & { features: Int32Array[] } {
  const { passages, byAuthor, lexicon, arena } = counted;
  const { views, fewestPassages } = chooseColumns(counted, offers, among, settings);
  const width = totalLength(views.map(({ features }) => features));
  const rows = writeRows(arena, views, among);
  const space = new LinearSpace(arena, byAuthor.length, width, settings.damping);
  const training = { ...rows, space, labels: passages.map(({ author }) => author) };

  function fit(fold: PassageMask, stage: Run): { offsets: number[]; writers: number[] } {
    const read = among === counted.whole ? fold : fold.map((isIn, row) => isIn & among[row]);
    const own = byAuthor.map((all) => all.filter((row) => read[row]));
    arena.scoped(() => {
      for (const view of views) writeScales(space, view, read, totalLength(own), { ...settings, fewestPassages });
      solve(training, own.flat(), settings.cost, stage);
    });
    const sizes = centredLogs(byAuthor.map((all) => sum(all.map((row) => fold[row] * passages[row].tokens.length))));
    const offsets = own.map(({ length }, author) => (length > 0 ? -settings.sizeBias * sizes[author] : NEVER));
    return { offsets, writers: [...own.keys()].filter((author) => own[author].length > 0) };
  }

  const { offsets, writers } = fit(counted.whole, run);
  const columns = views.map(({ counted: { view }, columnOf }) => renumbered(view, columnOf, width));
  return {
    features: views.map(({ features }) => features),
    parameters: { ...space.takeWeights(writers), scales: space.scales.array.slice(), damping: settings.damping, offsets },
    refit(fold) {
      const own = fit(fold, { ...run, progress: () => {} });
      const [factors, reader] = [space.even(own.writers), new UnitRows(space, columns)];
      return (tokens) => reader.score(lexicon, tokens, own.offsets, factors);
    },
  };
}

function chooseColumns({ arena, byAuthor }: CountedSet, offers: Offer[], among: PassageMask, settings: LinearSettings): { views: Columns[]; fewestPassages: number } {
  const merits = offers.map((offer) => meritsOf(arena, offer, among, settings));
  const most = Math.min(settings.mostFeatures, MOST_COLUMNS, Math.floor(MOST_WEIGHTS / lanesFor(byAuthor.length)));
  const fewestPassages = Math.max(settings.fewestPassages, 1 + meritAtCut(concatenate(merits), most + 1));
  let first = 0;
  const views = offers.map((offer, i) => {
    const chosen = placesAbove(merits[i], fewestPassages - 1);
    const features = offer.arrange?.(chosen) ?? chosen;
    const columnOf = placesOf(features, merits[i].length, first);
    if (offer.arrange) for (const feature of features) if (merits[i][feature] < fewestPassages) columnOf[feature] = -1;
    first += features.length;
    return { ...offer, features, columnOf, copy: arena.copy(columnOf) };
  });
  return { views, fewestPassages };
}

/** How many passages have each feature, or 0 if it cannot get a weight. */
function meritsOf(arena: Arena, { counted: { view, usage }, isAllowed }: Offer, among: PassageMask, { fewestPassages, fewestUsers }: LinearSettings): Int32Array {
  const merits = arena.scoped(() => {
    const block = arena.reserve(Int32Array, view.size);
    linearKernels(arena).writeMerits(usage.of(among).uses, view.size, fewestPassages, fewestUsers, block.address);
    return block.array.slice();
  });
  return isAllowed ? merits.map((merit, feature) => (isAllowed(feature) ? merit : 0)) : merits;
}

/** The views' rows side by side, with only the columns that were chosen. */
function writeRows(arena: Arena, views: Columns[], among: PassageMask): PackedRows {
  const { renumber } = linearKernels(arena);
  const entries = arena.reserve(Int32Array, sum(views.map(({ counted }) => counted.rows.entries.length)) + 1);
  const starts = [0];
  among.forEach((isIn, row) => {
    let end = starts[row];
    for (const { counted: { rows }, copy } of isIn ? views : [])
      end = renumber(rows.entries.address, rows.starts[row], rows.starts[row + 1], copy.address, entries.address, end);
    starts.push(end);
  });
  return { starts, entries: arena.resize(entries, starts[among.length]) };
}

function writeScales(space: LinearSpace, { counted, copy, boost = 1 }: Columns, fold: PassageMask, passages: number, settings: LinearSettings): void {
  const { fewestPassages, fewestUsers, idfPower, dispersionPower } = settings;
  const ofPassages = new Float32Array(passages + 1);
  for (let count = fewestPassages; count <= passages; count++) ofPassages[count] = (boost * (1 + Math.log(passages / count)) ** idfPower) ** 2;
  space.kernels.writeScales(
    counted.usage.of(fold).uses,
    counted.view.size,
    copy.address,
    space.arena.copy(ofPassages).address,
    fewestUsers,
    TUNING.dispersion.priorFreedom,
    2 * dispersionPower,
    space.scales.address,
  );
}

import { UserError, notice } from '../../../notice.ts';
import { COUNTING, SCATTER, type Counting, type ScatterSettings } from '../../../options/exploration.ts';
import { pickSettings } from '../../../options/settings.ts';
import { ProfileDistances, cutProfiles } from '../../distances/profiles.ts';
import { countMatrix, type CountMatrix } from '../../features/count-matrix.ts';
import { range } from '../../numeric/arrays.ts';
import { CODE_POINTS } from '../../text/analyzers.ts';
import { chooseLength, countItems, readSymbols } from '../counting.ts';
import { cutToLength } from '../equal-length.ts';
import type { Explorer, Stage } from '../explorer.ts';
import { filterDocuments, firstGroup } from '../groups.ts';
import { itemOf, type Charted, type Item } from '../items.ts';
import { findComponents, nearestNeighbours, neighbourEdges, type Edge } from '../neighbours.ts';
import { covers, leaveOut } from '../reference.ts';
import { defineView } from '../view.ts';

/** The distance to a reference, at one n. */
export interface ScatterAxis {
  reference: string;
  n: number;
}

export interface ScatterPlot {
  axes: [ScatterAxis, ScatterAxis];
  xs: number[];
  ys: number[];
  edges: Edge[];
  /** Each item's cluster for 1 neighbour, for 2, and so on. */
  clustersByK: number[][];
}

export interface ScatterView extends Charted {
  plots: ScatterPlot[];
}

/** The table of clusters goes at least this far. */
const TABLED_K = 5;
const STUDY_NS = [3, 4, 5, 6, 7, 8];

const READING: Stage = { keeps: 1 };
const MEASURING: Stage = { keeps: 2 };
/** The last two references, counted into the columns of the items' counts, and so kept only as long as those. */
const REFERENCES = new WeakMap<CountMatrix, Map<string, { versionOf: number[]; counts: CountMatrix[] }>>();

/** The plots of the CNG study: distances to a reference, with each point joined to its nearest on the plot. */
export const scatter = defineView(SCATTER, async (explorer, settings): Promise<ScatterView> => {
  const { documents } = explorer;
  const atN = (ngram: number): ScatterSettings & Counting => ({ ...settings, features: 'characters', ngram });
  const key = pickSettings(COUNTING, atN(1));
  const reader = await explorer.remember(READING, key, () => explorer.vectoriser(atN(1)));
  const charactersOf = (text: Item): Int32Array => [...readSymbols([text], reader, atN(1))][0];

  const axes = axesOf(explorer, settings);
  const longestN = Math.max(...axes.map(({ n }) => n));
  const references = axes.map(({ reference }) =>
    itemOf(documents, filterDocuments(documents, settings, reference), reference),
  );
  const lengths: { name: string; length: number }[] = [];
  for (const reference of references) {
    const { name } = reference;
    const length = await explorer.remember(MEASURING, [key, name], () => charactersOf(reference).length);
    if (length < longestN)
      throw new UserError('The reference, {{name}}, has fewer than {{n}} characters. Choose another.', {
        name,
        n: longestN,
      });
    lengths.push({ name, length });
  }
  const pasted = reader.analyzer.symbols(settings.pasted);
  const visitors = pasted.length < longestN ? [] : [itemOf(documents, [], 'Pasted text')];
  const cut = await chooseLength(explorer, atN(1), [
    ...lengths,
    ...visitors.map(({ name }) => ({ name, length: pasted.length })),
  ]);

  // The longest n leaves out the most texts. A reference's distance to itself would only squash the plot.
  const counted = await countItems(explorer, atN(longestN), cut.length);
  const own = counted.items.filter((item) => !references.some((reference) => covers(item, reference)));
  if (own.length + visitors.length === 0)
    throw new UserError('There is no text besides the reference. Add one, or paste one.');

  const columns: number[][] = [];
  for (const [i, { n, reference }] of axes.entries()) {
    const { items, counts, vectoriser } = await countItems(explorer, atN(n), cut.length);
    const count = (characters: Int32Array, parts: number): CountMatrix =>
      countMatrix([cutToLength(characters, cut.length, parts || 1)], CODE_POINTS, vectoriser.ngrams);
    const known = REFERENCES.get(counts) ?? REFERENCES.set(counts, new Map()).get(counts)!;
    if (!known.has(reference)) {
      const { versions, versionOf } = leaveOut(references[i], items);
      if (known.size > 1) known.delete(known.keys().next().value!);
      known.set(reference, {
        versionOf,
        counts: versions.map((text) => count(charactersOf(text), text.documents.length)),
      });
    }
    const { versionOf, counts: ofVersions } = known.get(reference)!;
    const profiles = cutProfiles(counts, settings.L);
    const versions = ofVersions.map(
      (version) => new ProfileDistances(cutProfiles(version, settings.L), settings.cng),
    );
    const rows = new Map(items.map((item, row) => [identify(item), row]));
    columns.push([
      ...own
        .map((item) => rows.get(identify(item))!)
        .map((row) => versions[versionOf[row]].from(profiles, row)[0]),
      ...visitors.map(() => versions[0].from(cutProfiles(count(pasted, 1), settings.L), 0)[0]),
    ]);
  }

  const isPastedTooShort = settings.pasted.trim() !== '' && visitors.length === 0;
  const tooShort = notice('The pasted text needs at least {{n}} characters to be drawn.', { n: longestN });
  return {
    items: [...own, ...visitors],
    notes: [...counted.notes, ...cut.notes, ...(isPastedTooShort ? [tooShort] : [])],
    plots: range(axes.length / 2).map((i) => ({
      axes: [axes[2 * i], axes[2 * i + 1]],
      ...join(columns[2 * i], columns[2 * i + 1], settings.k),
    })),
  };
});

/** Across and up, for each plot in turn. */
function axesOf({ documents }: Explorer, settings: ScatterSettings): ScatterAxis[] {
  const { plots, n1, n2 } = settings;
  const reference = settings.reference || firstGroup(documents, settings);
  if (plots !== 'references') return (plots === 'study' ? STUDY_NS : [n1, n2]).map((n) => ({ reference, n }));
  const other =
    settings.reference2 || firstGroup(documents, settings, filterDocuments(documents, settings, reference));
  return [reference, other].map((name) => ({ reference: name, n: n1 }));
}

function identify({ documents, span }: Item): string {
  return `${documents.join()} ${span?.[0]}`;
}

function join(xs: number[], ys: number[], k: number): Omit<ScatterPlot, 'axes'> {
  const size = xs.length;
  const squares = new Float64Array(size * size);
  for (let a = 0; a < size; a++)
    for (let b = 0; b < size; b++) squares[a * size + b] = (xs[a] - xs[b]) ** 2 + (ys[a] - ys[b]) ** 2;
  const neighbours = nearestNeighbours(squares, Math.max(k, TABLED_K));
  const edgesFor = (count: number): Edge[] =>
    neighbourEdges(neighbours.map((nearest) => nearest.slice(0, count)));
  const clustersByK = range(Math.max(k, TABLED_K)).map((i) => findComponents(size, edgesFor(i + 1)));
  return { xs, ys, edges: edgesFor(k), clustersByK };
}

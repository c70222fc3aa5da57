import { UserError, notice } from '../../../notice.ts';
import type { CngMeasure } from '../../../options/distances.ts';
import { ProfileDistances, cutProfiles } from '../../distances/profiles.ts';
import { countMatrix, type CountMatrix } from '../../features/count-matrix.ts';
import { range } from '../../numeric/arrays.ts';
import { CODE_POINTS } from '../../text/analyzers.ts';
import { canonicise } from '../canonicise.ts';
import type { Corpus } from '../corpus.ts';
import { chooseLength, countItems, type Charted, type Texts } from '../counting.ts';
import { cutToLength } from '../equal-length.ts';
import type { Item, Source } from '../items.ts';
import { findComponents, nearestNeighbours, neighbourEdges, type Edge } from '../neighbours.ts';
import { covers, leaveOut, readReference, type ReadItem, type Reference } from '../reference.ts';

/** The distance to a reference, at one n. */
export interface ScatterAxis {
  reference: Source;
  n: number;
}

export interface ScatterRequest extends Texts {
  measure: CngMeasure;
  top: number;
  wholeTexts: boolean;
  k: number;
  plots: [across: ScatterAxis, up: ScatterAxis][];
  /** A text from outside the corpus. Its item comes last, and has no documents. */
  pasted: { name: string; text: string };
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

/** The plots of the CNG study: distances to a reference, with each point joined to its nearest on the plot. */
export async function scatter(corpus: Corpus, request: ScatterRequest): Promise<ScatterView> {
  const { cleaning, measure, top } = request;
  const axes = request.plots.flat();
  const longestN = Math.max(...axes.map(({ n }) => n));
  const references: Reference[] = [];
  for (const { reference, n } of axes) references.push(await readReference(corpus, cleaning, reference, n));
  const visitors = readPasted(request, longestN);

  const lengths = [...references, ...visitors].map(({ name, characters }) => ({
    name,
    length: characters.length,
  }));
  const cut =
    request.wholeTexts || cleaning.asIs
      ? { length: null, notes: [] }
      : await chooseLength(corpus, request, 1, lengths);

  // The longest n leaves out the most texts. A reference's distance to itself would only squash the plot.
  const counted = await countItems(corpus, request, longestN, cut.length);
  const own = counted.items.filter((item) => !references.some((reference) => covers(item, reference)));
  const items = [...own, ...visitors.map(({ name }) => ({ name, author: null, documents: [] }))];
  if (items.length === 0)
    throw new UserError('There is no text besides the reference. Add one, or paste one.');

  const columns: number[][] = [];
  for (const [i, axis] of axes.entries()) {
    const atN = await countItems(corpus, request, axis.n, cut.length);
    const count = ({ characters, documents }: ReadItem): CountMatrix =>
      countMatrix([cutToLength(characters, cut.length, documents.length || 1)], CODE_POINTS, {
        n: axis.n,
        index: atN.index,
      });
    const { versionOf, counts } = await atN.references.get(axis.reference, () => {
      const versions = leaveOut(references[i], atN.items);
      return { versionOf: versions.versionOf, counts: Array.from(versions.texts, count) };
    });
    const profiles = await atN.profiles.get(top, () => cutProfiles(atN.counts, top));
    const versions = counts.map((version) => new ProfileDistances(cutProfiles(version, top), measure));
    const rows = new Map(atN.items.map((item, row) => [identify(item), row]));
    columns.push([
      ...own
        .map((item) => rows.get(identify(item))!)
        .map((row) => versions[versionOf[row]].from(profiles, row)[0]),
      ...visitors.map((visitor) => versions[0].from(cutProfiles(count(visitor), top), 0)[0]),
    ]);
  }

  const isPastedTooShort = request.pasted.text.trim() !== '' && visitors.length === 0;
  const tooShort = notice('The pasted text needs at least {{n}} characters to be drawn.', { n: longestN });
  return {
    items,
    notes: [...counted.notes, ...cut.notes, ...(isPastedTooShort ? [tooShort] : [])],
    plots: request.plots.map((pair, i) => ({
      axes: pair,
      ...join(columns[2 * i], columns[2 * i + 1], request.k),
    })),
  };
}

function readPasted({ pasted, cleaning }: ScatterRequest, n: number): ReadItem[] {
  const characters = canonicise(pasted.text, cleaning);
  return characters.length < n ? [] : [{ name: pasted.name, author: null, documents: [], characters }];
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

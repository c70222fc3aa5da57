import { LinkEvidence, linkProbability, type LinkProbability } from '../../likeness/links.ts';
import { range } from '../../numeric/arrays.ts';
import { kthLargest } from '../../numeric/select.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import { agglomerate } from '../linkage.ts';
import { classicalScaling } from '../projection.ts';
import type { Tree } from '../tree.ts';
import { lookCloser } from './broad-groups.ts';
import type { Pile } from './pile.ts';

/** Between two texts of a pile's likeness. */
export interface Link {
  texts: [number, number];
  probability: number;
}

export interface LinkedPile {
  /** Of the likeness's texts, by average linkage. A height is one less the mean probability of the pairs that it joins. */
  tree: Tree;
  /** The strongest first. */
  links: Link[];
  /** By text, its place on a map. Empty for a pile too large to draw. */
  points: [across: number, up: number][];
}

const LINKS_A_TEXT = 10;
const MOST_ON_A_MAP = 1000;

export function linkPile({ likeness, strata }: Pile, run: Run): LinkedPile {
  const size = likeness.texts.length;
  const evidence = new LinkEvidence(likeness, strata, stageOf(run, 0, 0.7).progress);
  const linked = linkBy(linkProbability(evidence), size, stageOf(run, 0.7, 0.9));
  // A field that is taken out has levelled the pile already.
  const closer = !strata && lookCloser(likeness, evidence, linked.tree);
  return closer ? linkBy(closer, size, stageOf(run, 0.9, 1)) : linked;
}

function linkBy(probabilityOf: LinkProbability, size: number, run: Run): LinkedPile {
  const distances = new Float32Array(size * size);
  for (let i = 1; i < size; i++) {
    for (let j = 0; j < i; j++) distances[i * size + j] = distances[j * size + i] = 1 - probabilityOf(i, j);
    run.progress((i / size) ** 2);
  }
  const links = strongestLinks(distances, size);
  const points = size <= MOST_ON_A_MAP ? mapOf(distances) : [];
  return { tree: agglomerate(distances, 'average'), links, points };
}

function strongestLinks(distances: Float32Array, size: number): Link[] {
  const most = LINKS_A_TEXT * size;
  let links: Link[] = [];
  let least = 0;
  for (const i of range(size)) {
    for (let j = 0; j < i; j++) {
      const probability = 1 - distances[i * size + j];
      if (probability >= least) links.push({ texts: [j, i], probability });
    }
    if (links.length < 2 * most) continue;
    least = kthLargest(
      Float64Array.from(links, ({ probability }) => probability),
      most,
    );
    links = links.filter(({ probability }) => probability >= least);
  }
  return links.sort((a, b) => b.probability - a.probability).slice(0, most);
}

/** Nearly all pairs are improbable, so their logarithms are scaled: those still tell the far from the very far. */
function mapOf(distances: Float32Array): LinkedPile['points'] {
  const [across, up] = classicalScaling(
    distances.map((distance) => Math.sqrt(-Math.log(Math.max(1 - distance, 1e-6)))),
    2,
  );
  return across.scores.map((score, i) => [score, up.scores[i]]);
}

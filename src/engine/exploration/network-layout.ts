import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Edge } from './neighbours.ts';

/** Node moves in all: a large network gets fewer steps, which its start from a map makes up for. */
const MOVES = 100_000;

/** A force-directed layout that starts from the given coordinates. It is the same on every run. */
export function layOutNetwork(xs: number[], ys: number[], edges: readonly Edge[]): number[][] {
  const scale = (25 * Math.sqrt(xs.length)) / (Math.max(...xs.map(Math.abs), ...ys.map(Math.abs)) || 1);
  const nodes = xs.map((x, i) => ({ x: scale * x, y: scale * ys[i] }));
  const steps = Math.ceil(Math.min(150, MOVES / nodes.length));
  const heaviest = edges.reduce((most, { weight }) => Math.max(most, weight), 1);
  const springs = forceLink(edges.map((edge) => ({ ...edge })))
    .distance(24)
    .strength(({ weight }) => 0.6 * (weight / heaviest) ** 1.5);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / steps))
    .force('springs', springs)
    .force('charge', forceManyBody().strength(-110).theta(1.2))
    .force('x', forceX().strength(0.07))
    .force('y', forceY().strength(0.11))
    .tick(steps);
  return [nodes.map(({ x }) => x), nodes.map(({ y }) => y)];
}

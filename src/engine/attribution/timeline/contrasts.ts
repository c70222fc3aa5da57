import { sum } from '../../numeric/arrays.ts';
import type { HeldOutLeads, BlockScores } from './blocks.ts';
import { lengthOf, noiseOf, type BlockRange } from './change-points.ts';

/** The writer of a stretch that is unlike every candidate. */
export const NOBODY = -1;
/** What parts two authors, in standard deviations of a block, where held-out works do not say. */
const USUAL_SEPARATION = 3.5;

/** A series that is higher for one of two writers, its variance by block, and the shift that a real change makes. */
interface Contrast {
  values: number[];
  noise: number;
  separation: number;
}

/** Gives each pair of writers' contrast, made once. */
export function contrasts(
  blocks: BlockScores[],
  leads: HeldOutLeads | null,
): (writer: number, rival: number) => Contrast {
  const made = new Map<string, Contrast>();
  const make = (writer: number, rival: number): Contrast => {
    const values = blocks.map(({ logs, fit }) =>
      writer === NOBODY ? -fit : rival === NOBODY ? fit : logs[writer] - logs[rival],
    );
    const noise = noiseOf(values);
    if (!leads || writer === NOBODY || rival === NOBODY)
      return { values, noise, separation: USUAL_SEPARATION * Math.sqrt(noise) };
    return {
      values,
      noise: (noise + leads.variance) / 2,
      separation: leads.means[writer] + leads.means[rival],
    };
  };
  return (writer, rival) => {
    const key = `${writer} ${rival}`;
    if (!made.has(key)) made.set(key, make(writer, rival));
    return made.get(key)!;
  };
}

/** The log-likelihood ratio of a shift between a hand and all of another writer's, with drift as a random effect. */
export function gainOf(
  { values, noise, separation }: Contrast,
  hand: BlockRange,
  others: BlockRange[],
  drift: number,
): number {
  const levelOf = (spans: BlockRange[]): number =>
    sum(spans.map(({ from, to }) => sum(values.slice(from, to)))) / lengthOf(spans);
  const shift = Math.max(0, levelOf([hand]) - levelOf(others));
  const variance = noise / lengthOf([hand]) + noise / lengthOf(others) + (drift * separation) ** 2;
  return shift ** 2 / variance / 2;
}

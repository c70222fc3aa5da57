import type { ReactNode } from 'react';
import type { Item } from '../../../../engine/exploration/items.ts';
import type { Edge } from '../../../../engine/exploration/neighbours.ts';
import { marksOf, type LegendEntry } from '../../../charts/marks.ts';
import { t } from '../../../i18n.ts';
import { useMarks } from '../marks.ts';

interface EdgesProps {
  edges: readonly Edge[];
  items: readonly Item[];
  places: readonly [number, number][];
  /** The width of the heaviest line. */
  boldest: number;
}

const BETWEEN_GROUPS = 'var(--edge)';

export function edgeKey(): LegendEntry {
  return { label: t('Tie between different colours'), colour: BETWEEN_GROUPS, shape: 'line' };
}

/** Lines as thick as their weight, coloured within a group. Lines that look alike are one path. */
export function Edges({ edges, items, places, boldest }: EdgesProps): ReactNode {
  const { colourBy } = useMarks(items);
  const marks = marksOf(colourBy);
  const heaviest = edges.reduce((most, { weight }) => Math.max(most, weight), 1);
  const paths = new Map<string, { stroke: string; share: number; d: string }>();
  for (const { source, target, weight } of edges) {
    const stroke =
      colourBy.groups[source] === colourBy.groups[target] ? marks[source].colour : BETWEEN_GROUPS;
    const key = `${stroke} ${weight}`;
    const d = `${paths.get(key)?.d ?? ''}M${places[source]}L${places[target]}`;
    paths.set(key, { stroke, share: weight / heaviest, d });
  }
  return [...paths].map(([key, { stroke, share, d }]) => (
    <path
      key={key}
      d={d}
      fill="none"
      stroke={stroke}
      strokeWidth={0.3 + boldest * share ** 1.5}
      strokeOpacity={0.35 + 0.4 * share}
    />
  ));
}

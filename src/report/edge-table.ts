import type { NetworkView } from '../engine/exploration/views/network.ts';
import { labelled, type Table } from './table.ts';

/** Gephi knows the columns by these English names. */
export function edgeTable({ edges, ids }: NetworkView): Table {
  return {
    columns: labelled('Source', 'Target', 'Weight', 'Type'),
    rows: edges.map(({ source, target, weight }) => [ids[source], ids[target], weight, 'Undirected']),
  };
}

import { addRow } from '../../numeric/sparse-rows.ts';
import { GROUP, rotate } from './rotation.ts';
import { classOfLeaf, leafOf } from './tree.ts';
import type { Member } from './trees.task.ts';

export interface Ensemble {
  classes: number;
  /** Whether a tree votes with its leaf's class shares, or wholly for the largest. */
  voting: 'shares' | 'winner';
  members: Member[];
}

/** The share of the vote that each class gets for one row of features. */
export function vote({ classes, voting, members }: Ensemble, row: Float32Array): Float64Array {
  const votes = new Float64Array(classes);
  const rotated = new Float32Array(row.length + GROUP);
  for (const { tree, say, rotation } of members) {
    const leaf = leafOf(tree, rotation ? rotate(rotation, row, 1, rotated) : row);
    if (voting === 'winner') votes[classOfLeaf(tree, leaf)] += say;
    else addRow(tree.leaves, leaf, votes, say);
  }
  return votes;
}

import type { Branch, Tree } from '../engine/exploration/tree.ts';
import { notice } from '../notice.ts';
import type { Column } from './table.ts';

/** For a table of the leaves in their order: the branch at which each meets the next. That fixes the whole tree. */
export function treeColumns({ leaves, branches }: Tree): Column<number>[] {
  const lastLeaf = Array.from({ length: leaves }, (_, leaf) => leaf);
  const meeting: (Branch | undefined)[] = [];
  for (const branch of branches) {
    for (const child of branch.children.slice(0, -1)) meeting[lastLeaf[child]] = branch;
    lastLeaf.push(lastLeaf[branch.children.at(-1)!]);
  }
  const columns: Column<number>[] = [
    { label: notice('Meets the next text at'), value: (leaf) => meeting[leaf]?.height ?? null },
    { label: notice('Support'), value: (leaf) => meeting[leaf]?.support ?? null, percent: true, digits: 0 },
  ];
  return branches[0].support === undefined ? columns.slice(0, 1) : columns;
}

/**
 * A rooted tree, kept flat so that no depth overflows a stack. Nodes 0 to `leaves - 1` are the texts; node
 * `leaves + i` is `branches[i]`. Children come before their parent, so the root is last.
 */
export interface Tree {
  leaves: number;
  branches: Branch[];
}

export interface Branch {
  children: number[];
  /** Leaves are at height 0. */
  height: number;
  /** In a consensus tree, how far the trees agree on this group, from 0 to 1. */
  support?: number;
}

/** The leaves as they are drawn, from first to last. Every branch's leaves stand together. */
export function leafOrder({ leaves, branches }: Tree): number[] {
  const order: number[] = [];
  const waiting = [leaves + branches.length - 1];
  while (waiting.length > 0) {
    const node = waiting.pop()!;
    if (node < leaves) order.push(node);
    else waiting.push(...branches[node - leaves].children.toReversed());
  }
  return order;
}

/** The leaves that stay together when the branches above `height` are cut, and the branches that join them. */
export function cutTree(
  { leaves, branches }: Tree,
  height: number,
): { leaves: number[]; branches: number[] }[] {
  const clusters: { leaves: number[]; branches: number[] }[] = [];
  const waiting: [node: number, cluster?: (typeof clusters)[number]][] = [[leaves + branches.length - 1]];
  while (waiting.length > 0) {
    let [node, cluster] = waiting.pop()!;
    const branch = branches[node - leaves];
    if (!cluster && (!branch || branch.height <= height))
      clusters.push((cluster = { leaves: [], branches: [] }));
    if (branch) cluster?.branches.push(node - leaves);
    else cluster!.leaves.push(node);
    for (const child of branch?.children ?? []) waiting.push([child, cluster]);
  }
  return clusters;
}

/** The tree in Newick format. A consensus tree has percentages of support in place of branch lengths. */
export function toNewick({ leaves, branches }: Tree, names: readonly string[]): string {
  const written = names.map(quote);
  for (const { children, height, support } of branches) {
    const lengthOf = (child: number): string =>
      `:${Number((height - (branches[child - leaves]?.height ?? 0)).toPrecision(7))}`;
    const parts = children.map((child) => written[child] + (support === undefined ? lengthOf(child) : ''));
    written.push(`(${parts.join(',')})${support === undefined ? '' : Math.round(100 * support)}`);
  }
  return `${written.at(-1)};\n`;
}

/** Unquoted, an underscore would be read as a space. */
function quote(name: string): string {
  return /^[\p{L}\p{M}\p{N}.-]+$/u.test(name) ? name : `'${name.replace(/\s/g, ' ').replaceAll("'", "''")}'`;
}

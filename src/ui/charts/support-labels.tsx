import type { ReactNode } from 'react';
import type { Tree } from '../../engine/exploration/tree.ts';
import { formatPercent } from '../format.ts';
import { overlaps, type Box } from './place-labels.ts';
import { textWidth } from './text-width.ts';
import type { TreeNode, TreeShape } from './tree-layout.ts';

const SIZE = 10.5;
/** The places to try along a branch, as shares of its length. */
const PLACES = [0.5, 0.25, 0.75, 0];

/** Each branch's support, written on it. The nearer the root, the sooner; one without room keeps its tooltip. */
export function SupportLabels({
  tree,
  nodes,
  shape,
}: {
  tree: Tree;
  nodes: TreeNode[];
  shape: TreeShape;
}): ReactNode {
  const labels: (Box & { text: string })[] = [];
  for (let branch = tree.branches.length - 1; branch >= 0; branch--)
    for (const child of tree.branches[branch].children) {
      const support = tree.branches[child - tree.leaves]?.support;
      if (support === undefined) continue;
      const text = formatPercent(support, 0);
      const [width, height] = [textWidth(text, SIZE) + 2, SIZE + 2];
      const { position, height: foot } = nodes[child];
      const free = PLACES.map((share) => {
        const [x, y] = shape.point(position, foot + share * (nodes[tree.leaves + branch].height - foot));
        return { left: x - width / 2, top: y - height / 2, width, height, text };
      }).find((box) => !labels.some((other) => overlaps(box, other)));
      if (free) labels.push(free);
    }
  return (
    <g className="support" fontSize={SIZE} textAnchor="middle">
      {labels.map(({ left, top, width, height, text }, i) => (
        <text key={i} x={left + width / 2} y={top + height / 2} dy="0.33em">
          {text}
        </text>
      ))}
    </g>
  );
}

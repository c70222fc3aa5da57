import { ticks } from 'd3-array';
import { use, type MouseEvent, type ReactNode } from 'react';
import type { Tree } from '../../engine/exploration/tree.ts';
import { formatNumber, formatPercent } from '../format.ts';
import { t, tn } from '../i18n.ts';

import { UNGROUPED, drawMark, type LegendEntry } from './marks.ts';
import { NameLabel, fullName, markOf, widestLabel, type Named } from './name-label.tsx';
import { DRAWING_HEIGHT, IsPrinted, useShown, useWidening } from './print.ts';
import { Stage } from './stage.tsx';
import { SupportLabels } from './support-labels.tsx';
import { circleShape, placeNodes, rowHeight, rowsShape, type TreeShape } from './tree-layout.ts';

interface TreeChartProps {
  tree: Tree;
  /** The leaves as they are drawn, from first to last. */
  order: readonly number[];
  leaves: readonly Named[];
  onSelect(leaves: number[], event: MouseEvent): void;
  isCircle: boolean;
  label: string;
  /** What the heights measure. A consensus tree has no scale, and shows support on its branches. */
  scale?: string;
}

const SIZE = 12.5;
const NEUTRAL = 'var(--edge)';

/** The key to a tree's grey, which no label explains. */
export function treeKey(leaves: readonly Named[]): LegendEntry[] {
  const mixed = {
    label: t('Branch of several authors, or unresolved'),
    colour: NEUTRAL,
    shape: 'line',
  } as const;
  return leaves.some(({ author }) => author === null)
    ? [mixed, { label: t('Unknown'), ...UNGROUPED }]
    : [mixed];
}

export function TreeChart({
  tree,
  order,
  onSelect,
  isCircle,
  label,
  scale,
  ...props
}: TreeChartProps): ReactNode {
  const leaves = useShown(props.leaves);
  const nodes = placeNodes(tree, order, leaves);
  const marks = leaves.map(markOf);
  const row = rowHeight(leaves.length, use(IsPrinted) && !isCircle ? DRAWING_HEIGHT : Infinity);
  const fontSize = Math.min(SIZE, row - 1);
  const labelWidth = useWidening() * widestLabel(leaves, fontSize);

  const drawBranches = (shape: TreeShape): ReactNode =>
    tree.branches.map(({ children, height, support }, i) => {
      const { position, height: level, first, last } = nodes[tree.leaves + i];
      const joined =
        support === undefined
          ? t('Joined at {{height}}', { height })
          : t('Support of {{share}}', { share: formatPercent(support, 0) });
      const [x, y] = shape.point(position, level);
      // The order in which three or more join is not known, so the line between them belongs to none.
      const isUnresolved = children.length > 2;
      const [from, to] = [children[0], children.at(-1)!].map((child) => nodes[child].position);
      return (
        <g
          key={i}
          className="branch"
          data-tip={`${tn(last - first + 1, '{{count}} text', '{{count}} texts')}\n${joined}`}
          onClick={(event) => onSelect(order.slice(first, last + 1), event)}
        >
          {isUnresolved && (
            <path d={`M${shape.point(from, level)}${shape.along(from, to, level)}`} stroke={NEUTRAL} />
          )}
          {children.map((child) => {
            const below = nodes[child];
            const strength = tree.branches[child - tree.leaves]?.support;
            const elbow = isUnresolved
              ? shape.point(below.position, level)
              : `${x},${y}${shape.along(position, below.position, level)}`;
            return (
              <path
                key={child}
                d={`M${elbow}L${shape.point(below.position, below.height)}`}
                stroke={below.author === undefined ? NEUTRAL : marks[order[below.first]].colour}
                strokeWidth={strength === undefined ? 1.5 : 5.5 * strength - 2}
              />
            );
          })}
          <circle cx={x} cy={y} r={7} />
        </g>
      );
    });

  const drawLeaves = (shape: TreeShape): ReactNode =>
    order.map((leaf, position) => {
      const { isSelected, onClick } = leaves[leaf];
      const { transform, isFlipped } = shape.label(position);
      return (
        <g key={leaf} data-tip={fullName(leaves[leaf])}>
          <path
            {...drawMark(marks[leaf], shape.point(position, 0), isSelected ? 5 : 4)}
            className={isSelected ? 'mark selected' : 'mark'}
            onClick={onClick}
          />
          <NameLabel of={leaves[leaf]} transform={transform} textAnchor={isFlipped ? 'end' : 'start'} />
        </g>
      );
    });

  return (
    <Stage label={label}>
      {(room) => {
        const shape = isCircle
          ? circleShape(leaves.length, room, labelWidth)
          : rowsShape(leaves.length, room, labelWidth, row);
        return (
          <svg width={shape.width} height={shape.height} fontSize={fontSize} aria-label={label}>
            {scale && (
              <Scale
                {...{ shape, isCircle, leaves: leaves.length, title: scale }}
                top={tree.branches.at(-1)!.height}
              />
            )}
            {drawBranches(shape)}
            <SupportLabels {...{ tree, nodes, shape }} />
            {drawLeaves(shape)}
          </svg>
        );
      }}
    </Stage>
  );
}

function Scale({
  shape,
  isCircle,
  leaves,
  top,
  title,
}: {
  shape: TreeShape;
  isCircle: boolean;
  leaves: number;
  top: number;
  title: string;
}): ReactNode {
  const [[rootX], [leafX, leafY]] = [shape.point(-0.5, 1), shape.point(-0.5, 0)];
  return (
    <g className="tree-scale" textAnchor="middle">
      {ticks(0, top, isCircle ? 4 : Math.max(2, (leafX - rootX) / 100)).map((tick) => {
        const level = top > 0 ? tick / top : 0;
        const [x, y] = shape.point(-0.5, level);
        return (
          <g key={tick}>
            <path d={`M${x},${y}${shape.along(-0.5, leaves - 0.5, level)}`} />
            <text
              x={isCircle ? shape.width / 2 : x}
              y={y + (isCircle ? 3 : -7)}
              fontSize={isCircle ? 10.5 : undefined}
              fill="var(--muted)"
            >
              {formatNumber(tick)}
            </text>
          </g>
        );
      })}
      {isCircle ? (
        <text
          transform={`translate(${shape.width / 2 + 4},${leafY - 12}) rotate(-90)`}
          textAnchor="start"
          fill="var(--muted)"
        >
          {t('Distance')}
        </text>
      ) : (
        <text x={(rootX + leafX) / 2} y={16}>
          {title}
        </text>
      )}
    </g>
  );
}

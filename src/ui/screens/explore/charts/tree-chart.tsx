import type { ReactNode } from 'react';
import type { TreeView } from '../../../../engine/exploration/views/trees.ts';
import { formatNumber, formatPercent } from '../../../format.ts';
import { t, tn } from '../../../i18n.ts';
import { authorColour } from '../../../palette.ts';
import { describeItem } from '../describe.ts';
import { isAdding, pick, select, useIsSelected } from '../selection.ts';
import { ItemLabel, widestLabel } from './item-label.tsx';
import { Stage } from './stage.tsx';
import { ticksBetween } from './ticks.ts';
import { circleShape, placeNodes, rowsShape, type TreeShape } from './tree-layout.ts';

interface Props {
  view: TreeView;
  isCircle: boolean;
  label: string;
  /** What the heights measure. A consensus tree has no scale, and shows support by the weight of its lines. */
  scale?: string;
}

const SIZE = 12.5;

export function TreeChart({ view, isCircle, label, scale }: Props): ReactNode {
  const { items, order, tree } = view;
  const isSelected = useIsSelected();
  const nodes = placeNodes(view);
  const labelWidth = widestLabel(items, SIZE);

  const drawBranches = (shape: TreeShape): ReactNode =>
    tree.branches.map(({ children, height, support }, i) => {
      const { position, height: level, first, last } = nodes[tree.leaves + i];
      const joined =
        support === undefined
          ? t('Joined at {{height}}', { height })
          : t('Together in {{share}} of the trees', { share: formatPercent(support, 0) });
      const [x, y] = shape.point(position, level);
      return (
        <g
          key={i}
          className="branch"
          data-tip={`${tn(last - first + 1, '{{count}} text', '{{count}} texts')}\n${joined}`}
          onClick={(event) =>
            select(
              order.slice(first, last + 1).map((leaf) => items[leaf]),
              isAdding(event),
            )
          }
        >
          {children.map((child) => {
            const below = nodes[child];
            const strength = tree.branches[child - tree.leaves]?.support;
            return (
              <path
                key={child}
                d={`M${x},${y}${shape.along(position, below.position, level)}L${shape.point(below.position, below.height)}`}
                stroke={below.author === undefined ? 'var(--edge)' : authorColour(below.author)}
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
      const item = items[leaf];
      const [x, y] = shape.point(position, 0);
      const { transform, isFlipped } = shape.label(position);
      return (
        <g key={leaf} data-tip={describeItem(item)}>
          <circle
            className={isSelected(item) ? 'mark selected' : 'mark'}
            cx={x}
            cy={y}
            r={isSelected(item) ? 5 : 4}
            fill={authorColour(item.author)}
            onClick={(event) => pick(item, event)}
          />
          <ItemLabel
            item={item}
            isSelected={isSelected(item)}
            transform={transform}
            textAnchor={isFlipped ? 'end' : 'start'}
          />
        </g>
      );
    });

  return (
    <Stage label={label}>
      {(room) => {
        const shape = (isCircle ? circleShape : rowsShape)(items.length, room, labelWidth);
        return (
          <svg width={shape.width} height={shape.height} fontSize={SIZE} aria-label={label}>
            {scale && (
              <Scale
                {...{ shape, isCircle, leaves: items.length, title: scale }}
                top={tree.branches.at(-1)!.height}
              />
            )}
            {drawBranches(shape)}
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
      {ticksBetween(0, top, isCircle ? 4 : (leafX - rootX) / 90).map((tick) => {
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

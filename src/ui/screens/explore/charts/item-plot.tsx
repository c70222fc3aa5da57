import type { ReactNode } from 'react';
import type { Item } from '../../../../engine/exploration/items.ts';
import type { Mark } from '../../../charts/marks.ts';
import { Scatter, type ScatterProps } from '../../../charts/scatter.tsx';
import { describeItem } from '../describe.ts';
import { isDisputed, useMarks } from '../marks.ts';
import { useSelectable } from '../selection.ts';

interface ItemPlotProps extends Omit<ScatterProps, 'points' | 'onSelect'> {
  items: readonly Item[];
  xs: readonly number[];
  ys: readonly number[];
  /** Across and up. Without them the plot has no axes. */
  titles?: [string, string];
  /** The tooltip's second line. */
  detail?(item: number): string;
  spokes?: boolean;
}

const PASTED_MARK: Mark = { colour: 'var(--bad)', shape: 'diamond', isHollow: true };

/** Texts as points that are named, selected and opened. */
export function ItemPlot({ items, xs, ys, titles, detail, spokes, ...plot }: ItemPlotProps): ReactNode {
  const { named, onSelect } = useSelectable(items);
  const marks = useMarks(items);
  const points = items.map((item, i) => ({
    ...named[i],
    isDisputed: isDisputed(item),
    ...(item.documents.length === 0 && { mark: PASTED_MARK, isFeatured: true }),
    x: xs[i],
    y: ys[i],
    tip: [describeItem(item), detail?.(i)].filter(Boolean).join('\n'),
  }));
  return (
    <Scatter
      {...{ points, onSelect }}
      x={{ title: titles?.[0] }}
      y={{ title: titles?.[1] }}
      {...marks}
      centres={plot.rows ? undefined : spokes ? 'spokes' : 'names'}
      {...plot}
    />
  );
}

/** Props to spread on Recharts' axes, grid and tooltip, so that all charts look alike in both themes. */
export const AXIS = { stroke: 'var(--edge)', tick: { fill: 'var(--muted)' } };

export const GRID = { stroke: 'var(--line)' };

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { fill: 'var(--sunken)', stroke: 'var(--line)' },
  itemStyle: { color: 'var(--ink)' },
  contentStyle: {
    background: 'var(--surface)',
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius)',
    whiteSpace: 'normal',
  },
} as const;

/** For `<XAxis {...xTitle(text)} />`: the title, and the room that it needs. */
export function xTitle(value: string): { height: number; label: object } {
  return { height: 46, label: { value, position: 'insideBottom', offset: 2, fill: 'var(--ink)' } };
}

export function yTitle(value: string): { width: number; label: object } {
  const label = { value, position: 'insideLeft', angle: -90, textAnchor: 'middle', fill: 'var(--ink)' };
  return { width: 68, label: { ...label, offset: 8 } };
}

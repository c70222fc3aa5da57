import { memo, useMemo, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import type { Evaluation } from '../../../engine/evaluation/evaluation.ts';
import { formatNumber, formatPercent } from '../../format.ts';
import { t, tn } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { heatColour, heatTextColour } from '../../palette.ts';
import { LABEL_GAP, layOutMatrix, type MatrixLayout } from './matrix-layout.ts';

/** The texts by author `row` that were attributed to author `column`. */
export interface MatrixCell {
  row: number;
  column: number;
  texts: number;
  share: number;
}

interface Props {
  evaluation: Evaluation;
  width: number;
  asShares: boolean;
  onOpen(cell: MatrixCell): void;
}

/** Only cells that hold texts are drawn. They are one stop for Tab, and the arrow keys move among them. */
export function MatrixGrid({ evaluation, width, asShares, onOpen }: Props): ReactNode {
  const { authors, confusion, perAuthor } = evaluation;
  const layout = useMemo(() => layOutMatrix(authors, width), [authors, width]);
  const cells = useMemo(
    () =>
      confusion.flatMap((counts, row) =>
        counts.flatMap((texts, column) =>
          texts > 0 ? { row, column, texts, share: texts / perAuthor[row].texts } : [],
        ),
      ),
    [confusion, perAuthor],
  );
  const [focused, setFocused] = useState(0);
  const [pointed, setPointed] = useState<number | null>(null);
  const { side, left, top, fontSize } = layout;
  const extent = side * authors.length;
  const shown = pointed === null ? undefined : cells[pointed];

  const indexOf = ({ target }: SyntheticEvent): number =>
    Number((target as Element).closest<SVGElement>('[data-cell]')!.dataset.cell);
  const onKeyDown = (event: KeyboardEvent<SVGGElement>): void => {
    const next = step(cells, focused, event.key);
    if (event.key === 'Enter' || event.key === ' ') onOpen(cells[focused]);
    else if (next !== undefined) (event.currentTarget.children[next] as SVGElement).focus();
    else return;
    event.preventDefault();
  };

  return (
    <div className="stack matrix">
      <div className="chart-scroll">
        <svg width={left + extent + 2} height={top + extent + 2} fontSize={fontSize}>
          <Axes authors={authors} layout={layout} shown={shown} />
          <g
            role="toolbar"
            aria-label={t('Cells of the confusion matrix')}
            transform={`translate(${left} ${top})`}
            onKeyDown={onKeyDown}
            onClick={(event) => onOpen(cells[indexOf(event)])}
            onFocus={(event) => [setFocused, setPointed].forEach((set) => set(indexOf(event)))}
            onPointerOver={(event) => setPointed(indexOf(event))}
            onPointerLeave={() => setPointed(null)}
            onBlur={() => setPointed(null)}
          >
            {cells.map((cell, i) => (
              <Cell key={i} {...{ authors, cell, side, asShares }} index={i} isStop={i === focused} />
            ))}
          </g>
        </svg>
      </div>
      <p className="small readout" aria-hidden="true">
        {shown ? describeCell(authors, shown) : t('Choose a cell to read its texts and their evidence.')}
      </p>
    </div>
  );
}

export function describeCell(authors: string[], { row, column, texts, share }: MatrixCell): string {
  const values = { author: authors[row], predicted: authors[column], share: formatPercent(share) };
  return tn(
    texts,
    '{{count}} text by {{author}} attributed to {{predicted}} ({{share}})',
    '{{count}} texts by {{author}} attributed to {{predicted}} ({{share}})',
    values,
  );
}

/** Left and right go in reading order, which reaches every cell. */
function step(cells: MatrixCell[], from: number, key: string): number | undefined {
  const { row, column } = cells[from];
  const nearestIn = (other: MatrixCell | undefined): number => {
    const distance = (i: number): number =>
      cells[i].row === other?.row ? Math.abs(cells[i].column - column) : Infinity;
    return [...cells.keys()].reduce((best, i) => (distance(i) < distance(best) ? i : best), from);
  };
  if (key === 'ArrowLeft') return Math.max(0, from - 1);
  if (key === 'ArrowRight') return Math.min(cells.length - 1, from + 1);
  if (key === 'ArrowUp') return nearestIn(cells.findLast((cell) => cell.row < row));
  if (key === 'ArrowDown') return nearestIn(cells.find((cell) => cell.row > row));
  return key === 'Home' ? 0 : key === 'End' ? cells.length - 1 : undefined;
}

function Axes({
  authors,
  layout,
  shown,
}: {
  authors: string[];
  layout: MatrixLayout;
  shown?: MatrixCell;
}): ReactNode {
  const { side, left, top, level, inView } = layout;
  const extent = side * authors.length;
  const rules = [...Array(authors.length + 1).keys()].map(
    (i) => `M${left} ${top + i * side}h${extent}M${left + i * side} ${top}v${extent}`,
  );
  const ink = (lit: boolean): string => (shown && !lit ? 'var(--muted)' : 'var(--ink)');
  return (
    <g dominantBaseline="central">
      <g textAnchor="middle" fontSize={13} fontWeight={600}>
        <text x={left + inView / 2} y={10}>
          {t('Attributed to')}
        </text>
        <text transform={`translate(10 ${top + extent / 2}) rotate(-90)`}>{t('True author')}</text>
      </g>
      {shown && (
        <g fill="var(--sunken)">
          <rect x={20} y={top + shown.row * side} width={left + extent - 20} height={side} />
          <rect x={left + shown.column * side} y={20} width={side} height={top + extent - 20} />
        </g>
      )}
      <path d={rules.join('')} stroke="var(--line)" strokeWidth={side > 16 ? 1 : 0.5} fill="none" />
      {authors.map((name, i) => (
        <g key={i}>
          <text x={left - LABEL_GAP} y={top + (i + 0.5) * side} textAnchor="end" fill={ink(i === shown?.row)}>
            {name}
          </text>
          <text
            transform={`translate(${left + (i + 0.5) * side} ${top - (level ? 2 : 1) * LABEL_GAP}) rotate(${level ? 0 : -90})`}
            textAnchor={level ? 'middle' : 'start'}
            fill={ink(i === shown?.column)}
          >
            {name}
          </text>
        </g>
      ))}
    </g>
  );
}

interface CellProps {
  authors: string[];
  cell: MatrixCell;
  index: number;
  side: number;
  asShares: boolean;
  isStop: boolean;
}

const Cell = memo(function Cell({ authors, cell, index, side, asShares, isStop }: CellProps): ReactNode {
  useLanguage();
  const { row, column, texts, share } = cell;
  // The root keeps a rare confusion visible beside a full diagonal.
  const heat = 0.06 + 0.94 * Math.sqrt(share);
  const label = !asShares
    ? formatNumber(texts)
    : share < 0.005
      ? `<${formatPercent(0.01, 0)}`
      : formatPercent(share, 0);
  const fontSize = Math.min(Math.max(side / 2.6, 10), side / 2, 16, (1.7 * side) / label.length);
  return (
    <g
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- SVG has no button
      role="button"
      tabIndex={isStop ? 0 : -1}
      data-cell={index}
      transform={`translate(${column * side} ${row * side})`}
    >
      <title>{describeCell(authors, cell)}</title>
      <rect x={0.5} y={0.5} width={side - 1} height={side - 1} fill={heatColour(heat)} />
      {fontSize >= 8 && (
        <text
          x={side / 2}
          y={side / 2}
          fontSize={fontSize}
          textAnchor="middle"
          dominantBaseline="central"
          fill={heatTextColour(heat)}
          aria-hidden="true"
        >
          {label}
        </text>
      )}
    </g>
  );
});

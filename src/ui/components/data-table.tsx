import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { worded, type Label } from '../../report/table.ts';
import { say, t } from '../i18n.ts';
import {
  formatCell,
  sortKey,
  sortRows,
  tableSavers,
  type PageColumn,
  type Sort,
  type TableData,
} from './columns.ts';
import { ExportButtons } from './export-buttons.tsx';

export type { PageColumn };

/** Up to here every row is in the page, where the browser's search and print can reach it. */
const MOST_PLAIN_ROWS = 100;
const USUAL_ROW_HEIGHT = 35;

interface DataTableProps<Row> extends TableData<Row> {
  /** Names the table for screen readers, and its exported files. */
  title: Label;
  /** Names the files, if the title does not tell enough. */
  name?: string;
  sortBy?: Sort;
  /** For rows that are part of a longer list: asks for that to be sorted, and takes `sortBy` as how it is. */
  onSort?(sort: Sort): void;
  exportable?: boolean;
}

/** A table under its title and note. */
export function TableCard<Row>({ table }: { table: DataTableProps<Row> }): ReactNode {
  return (
    <section className="card stack chart-frame">
      <div className="heading">
        <h3>{worded(table.title, say)}</h3>
      </div>
      {table.note && <p className="muted small">{worded(table.note, say)}</p>}
      <DataTable {...table} />
    </section>
  );
}

export function DataTable<Row>({
  title: label,
  name,
  note,
  rows,
  columns,
  sortBy,
  onSort,
  exportable = true,
}: DataTableProps<Row>): ReactNode {
  const title = worded(label, say);
  const [ownSort, setOwnSort] = useState(onSort ? undefined : sortBy);
  const [sort, setSort] = onSort ? [sortBy, onSort] : [ownSort, setOwnSort];
  const sorted = useMemo(() => sortRows({ rows, columns }, ownSort), [rows, columns, ownSort]);
  const scroller = useRef<HTMLDivElement>(null);
  const { indices, above, below, measure } = useRowsInView(scroller, sorted.length);
  const numeric = columns.map((_, column) =>
    rows.slice(0, 20).some((row) => typeof sortKey(columns, row, column) === 'number'),
  );
  const alignment = (column: number): string | undefined => (numeric[column] ? 'numeric' : undefined);
  const sortOn = (column: number): void =>
    setSort({ column, descending: sort?.column === column ? !sort.descending : numeric[column] });

  return (
    <div className="data-table stack">
      <div ref={scroller} className="table-scroll">
        <table aria-label={title} aria-rowcount={rows.length + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {columns.map(({ label, header }, i) => (
                <th
                  key={i}
                  scope="col"
                  className={alignment(i)}
                  aria-sort={sort?.column === i ? (sort.descending ? 'descending' : 'ascending') : undefined}
                >
                  {header ?? (
                    <button type="button" className="sort" onClick={() => sortOn(i)}>
                      {worded(label, say)}
                    </button>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {above > 0 && <tr aria-hidden="true" style={{ height: above }} />}
            {indices.map((index) => (
              <tr key={index} ref={measure} data-index={index} aria-rowindex={index + 2}>
                {columns.map((column, i) => (
                  <td key={i} className={alignment(i)}>
                    {column.render ? (
                      column.render(sorted[index])
                    ) : (
                      <bdi>{formatCell(columns, sorted[index], i)}</bdi>
                    )}
                  </td>
                ))}
              </tr>
            ))}
            {below > 0 && <tr aria-hidden="true" style={{ height: below }} />}
            {rows.length === 0 && (
              <tr>
                <td colSpan={columns.length} className="muted">
                  {t('Nothing to show.')}
                </td>
              </tr>
            )}
          </tbody>
        </table>
      </div>
      {exportable && rows.length > 0 && (
        <ExportButtons
          title={title}
          formats={tableSavers(name ?? title, () => ({ title, note, columns, rows: sorted }))}
        />
      )}
    </div>
  );
}

interface RowsInView {
  indices: number[];
  /** The heights of the rows left out. */
  above: number;
  below: number;
  measure?(row: Element | null): void;
}

function useRowsInView(scroller: { current: Element | null }, count: number): RowsInView {
  const enabled = count > MOST_PLAIN_ROWS;
  // oxlint-disable-next-line react/incompatible-library -- the build has no React Compiler
  const virtualizer = useVirtualizer({
    count,
    enabled,
    overscan: 8,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
  });
  if (!enabled) return { indices: [...Array(count).keys()], above: 0, below: 0 };
  const items = virtualizer.getVirtualItems();
  return {
    indices: items.map(({ index }) => index),
    above: items[0]?.start ?? 0,
    below: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
    measure: virtualizer.measureElement,
  };
}

import type { ReactNode } from 'react';
import type { ResultCell, ResultTable } from '../../../engine/evaluation/result-table.ts';
import type { Cell } from '../../../report/table.ts';
import type { TableData } from '../../components/columns.ts';
import { DataTable } from '../../components/data-table.tsx';
import { say } from '../../i18n.ts';

export function TableCard({ table }: { table: ResultTable }): ReactNode {
  const title = say(table.title);
  return (
    <section className="card stack chart-frame">
      <div className="heading">
        <h3>{title}</h3>
      </div>
      {table.note && <p className="muted small">{say(table.note)}</p>}
      <DataTable title={title} {...toTableData(table)} />
    </section>
  );
}

export function toTableData({ columns, rows }: ResultTable): TableData<ResultCell[]> {
  return {
    rows,
    columns: columns.map(([label, digits], i) => ({
      label: String(translate(label)),
      digits,
      value: (row) => translate(row[i]),
    })),
  };
}

export function translate(cell: ResultCell): Cell {
  return typeof cell === 'object' && cell !== null ? say(cell) : cell;
}

import type { ReactNode } from 'react';
import type { Habit } from '../../index.ts';
import { worded, type Table } from '../../report/table.ts';
import { say } from '../i18n.ts';
import { DataTable } from './data-table.tsx';
import './habit-table.css';

/** A `habitsTable` under its title, with each use marked in its example. */
export function HabitTable({ table: { title, note, columns, rows } }: { table: Table<Habit> }): ReactNode {
  const render = ({ passage: [before, use, after] }: Habit): ReactNode => (
    <bdi className="habit-example">
      …{before}
      <mark>{use}</mark>
      {after}…
    </bdi>
  );
  return (
    <section className="stack">
      <div>
        <h3>{worded(title!, say)}</h3>
        <p className="muted small">{worded(note!, say)}</p>
      </div>
      <DataTable
        title={title!}
        rows={rows}
        columns={[...columns.slice(0, -1), { ...columns.at(-1)!, render }]}
      />
    </section>
  );
}

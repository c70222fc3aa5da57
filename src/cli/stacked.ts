import { cellAt, type Table } from '../report/table.ts';

/** One table of all the texts' rows, each after its text's name. */
export function stacked<Result extends { name: string }, Row>(
  results: Result[],
  tableOf: (result: Result) => Table<Row>,
): Table {
  const tables = results.map(tableOf);
  return {
    columns: [{ label: 'Text' }, ...tables[0].columns.map((column) => ({ ...column, value: undefined }))],
    rows: tables.flatMap(({ columns, rows }, i) =>
      rows.map((row) => [results[i].name, ...columns.map((_, column) => cellAt(columns, row, column))]),
    ),
  };
}

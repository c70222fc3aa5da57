import { notice, type Notice } from '../../notice.ts';
import type { Cell, Column, Table } from '../table.ts';
import type { Outcome } from '../../engine/evaluation/evaluation.ts';

export type ResultTable = Table & { id: string; title: Notice };

export const COLUMNS = {
  author: { label: notice('Author') },
  method: { label: notice('Method') },
  texts: { label: notice('Texts'), digits: 0 },
  precision: { label: notice('Precision'), digits: 3 },
  recall: { label: notice('Recall'), digits: 3 },
  f1: { label: notice('F1'), digits: 3 },
  macroF1: { label: notice('Macro-F1'), digits: 3 },
  kappa: { label: notice('Kappa'), digits: 3 },
  accuracy: [
    { label: notice('Accuracy (%)'), digits: 1 },
    { label: notice('95% from'), digits: 1 },
    { label: notice('95% to'), digits: 1 },
  ],
} satisfies Record<string, Column | Column[]>;

export function table(id: string, title: Notice, columns: Table['columns'], rows: Cell[][]): ResultTable {
  return { id, title, columns, rows };
}

/** The cells under `COLUMNS.accuracy`. */
export function accuracyCells({
  accuracy,
  intervals,
}: Pick<Outcome, 'accuracy' | 'intervals'>): (number | null)[] {
  return [100 * accuracy, ...(intervals?.accuracy.map((bound) => 100 * bound) ?? [null, null])];
}

export function confusionTable(
  id: string,
  title: Notice,
  authors: string[],
  { confusion }: Outcome,
): ResultTable {
  return table(
    id,
    title,
    [
      { label: notice('True author / predicted') },
      ...authors.map((author): Column => ({ label: author, digits: 0 })),
    ],
    confusion.map((row, author) => [authors[author], ...row]),
  );
}

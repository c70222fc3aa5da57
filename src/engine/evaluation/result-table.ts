import { notice, type Notice } from '../../notice.ts';
import type { Outcome } from './evaluation.ts';

/** A string is the user's own text, which is never translated. Null is a value that does not exist. */
export type ResultCell = Notice | string | number | null;
/** A column with `digits` holds numbers, to show with that many decimals. */
export type ResultColumn = [label: Notice | string, digits?: number];

export interface ResultTable {
  id: string;
  title: Notice;
  columns: ResultColumn[];
  rows: ResultCell[][];
  /** What a publication reported in its own table. */
  note?: Notice;
}

export const COLUMNS = {
  author: [notice('Author')],
  method: [notice('Method')],
  texts: [notice('Texts'), 0],
  precision: [notice('Precision'), 3],
  recall: [notice('Recall'), 3],
  f1: [notice('F1'), 3],
  macroF1: [notice('Macro-F1'), 3],
  kappa: [notice('Kappa'), 3],
  accuracy: [
    [notice('Accuracy (%)'), 1],
    [notice('95% from'), 1],
    [notice('95% to'), 1],
  ],
} satisfies Record<string, ResultColumn | ResultColumn[]>;

export function table(id: string, title: Notice, columns: ResultColumn[], rows: ResultCell[][]): ResultTable {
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
    [[notice('True author / predicted')], ...authors.map((author): ResultColumn => [author, 0])],
    confusion.map((row, author) => [authors[author], ...row]),
  );
}

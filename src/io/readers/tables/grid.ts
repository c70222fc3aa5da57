import { LIMITS } from '../../../engine/corpus/limits.ts';
import { UserError, notice } from '../../../notice.ts';
import type { OpenFile, SourceTable } from '../source.ts';
import { filledCells, findLayout, type Layout } from './header-row.ts';

export { filledCells, namedHeaderRow, namesAuthorAndText } from './header-row.ts';

/** The table in a spreadsheet's cells: empty rows dropped, and the rows above the header cut. */
export function tableOfGrid(grid: string[][], file?: Pick<OpenFile, 'shape' | 'warn'>): SourceTable {
  if (!grid.some(filledCells)) throw new UserError('The table has no rows.');
  const { header, firstRow, isDoubtful } = chosenLayout(grid, file?.shape.headerRow) ?? findLayout(grid);
  const body = grid.slice(firstRow).filter(filledCells);
  const names =
    grid[header] ?? Array<string>(body.reduce((widest, { length }) => Math.max(widest, length), 0)).fill('');
  if (names.length > LIMITS.tableColumns)
    throw new UserError(
      'The table has more than the limit of {{limit}} columns. If it is one text, save it as .txt.',
      { limit: LIMITS.tableColumns },
    );
  if (isDoubtful)
    file?.warn(
      notice(
        'Row {{row}} was taken as the header, and the rows above it were left out. If that is wrong, set the header row.',
        {
          row: header + 1,
        },
      ),
    );

  const titles = grid.slice(0, header < 0 ? firstRow : header).filter(filledCells);
  const text = titles.map((row) => row.join(' ').trim()).join('\n');
  return {
    kind: 'table',
    header: names.map((name, i) => name.trim() || String(i + 1)),
    // Files joined end to end repeat their header.
    rows: header < 0 ? body : body.filter((row) => !names.every((name, i) => name === row[i])),
    headerRow: header + 1,
    cuts: text ? [{ reason: notice('Rows above the table'), text }] : [],
  };
}

export function checkCells(count: number): void {
  if (count > LIMITS.tableCells)
    throw new UserError('The table has more than the limit of {{limit}} cells. Split it.', {
      limit: LIMITS.tableCells,
    });
}

function chosenLayout(grid: string[][], row?: number): Layout | undefined {
  if (row === undefined) return undefined;
  if (row > 0 && filledCells(grid[row - 1] ?? []) === 0)
    throw new UserError('Row {{row}} is empty, so it cannot be the header.', { row });
  return { header: row - 1, firstRow: row, isDoubtful: false };
}

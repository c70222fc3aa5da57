import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { UserError, listNames, notice } from '../../../notice.ts';
import { outlineOf } from '../markup/outline.ts';
import type { OpenFile, Reader } from '../source.ts';
import { filledCells, namedHeaderRow, tableOfGrid } from '../tables/grid.ts';
import { openZip } from '../zip.ts';

/** Excel, and the libraries that write for it, cut a longer text to this. */
const LONGEST_CELL = 32_767;
const WORKBOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';

/** The largest sheet that has a header we know, joined by those with the same columns. */
export const read: Reader = async (file) => {
  const sheets = (await readWorkbook(await unpacked(file), { trim: false }))
    .map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(textOf)) }))
    .filter(({ grid }) => grid.some(filledCells));
  if (sheets.length === 0) throw new UserError('The table has no rows.');
  const tables = sheets.map(({ name, grid }) => ({
    name,
    named: namedHeaderRow(grid) >= 0,
    ...tableOfGrid(grid, file),
  }));
  const [{ header, headerRow, cuts }] = tables.toSorted(
    (a, b) => Number(b.named) - Number(a.named) || b.rows.length - a.rows.length,
  );
  const alike = tables.filter((table) => table.header.join('\n') === header.join('\n'));
  const others = tables.filter((table) => !alike.includes(table)).map(({ name }) => name);
  if (others.length > 0)
    file.warn(
      notice('Sheets with other columns were left out: {{names}}. Save each as a file of its own.', {
        names: others.join(', '),
      }),
    );

  const full = alike
    .flatMap(({ rows }) => rows)
    .filter((row) => row.some(({ length }) => length === LONGEST_CELL));
  if (full.length > 0)
    file.warn(
      notice(
        'Texts that fill a cell of Excel, and so were probably cut short: {{count}}. CSV has no such limit.',
        {
          count: full.length,
        },
      ),
    );

  if (alike.length === 1) return { kind: 'table', header, rows: alike[0].rows, headerRow, cuts };
  // The sheet's name can be the author's.
  const rows = alike.flatMap(({ name, rows }) => rows.map((row) => [...row, name]));
  return { kind: 'table', header: [...header, 'sheet'], rows, headerRow, cuts };
};

/** Unpacked by us, within the limits: the library would start a worker from a blob, which the page forbids. */
async function unpacked(file: OpenFile): Promise<Uint8Array<ArrayBuffer>> {
  const parts: Record<string, Uint8Array> = {};
  for (const { path, bytes } of await openZip(file.bytes))
    if (/\.(?:xml|rels)$/.test(path)) parts[path] = await bytes();
  const [workbook, links] = [WORKBOOK, LINKS].map((path) => parts[path] && strFromU8(parts[path]));
  if (workbook && links) parts[WORKBOOK] = strToU8(withVisibleWorksheets(workbook, links, file));
  return zipSync(parts, { level: 0 });
}

/** The library fails on a sheet that is a chart, and does not say which are hidden. */
function withVisibleWorksheets(workbook: string, links: string, file: OpenFile): string {
  const worksheets = outlineOf(links)
    .each('Relationship')
    .flatMap(({ attributes: { Id, Type } }) => (Type?.endsWith('/worksheet') ? Id : []));
  const hidden: string[] = [];
  const visible = workbook.replace(/<((?:\w+:)?sheet)\s(?:[^<>"]|"[^<"]*")*>(?:<\/\1>)?/g, (sheet) => {
    const { attributes } = outlineOf(sheet).within('sheet');
    const link = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
    if (!worksheets.includes(link)) return '';
    if (!/hidden/i.test(attributes.state ?? '')) return sheet;
    hidden.push(attributes.name);
    return '';
  });
  if (hidden.length > 0)
    file.warn(notice('Hidden sheets were left out: {{names}}.', { names: listNames(hidden) }));
  return visible;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // Excel writes a carriage return as _x000D_.
  return String(cell ?? '').replaceAll('_x000D_', '');
}

import Papa from 'papaparse';

export type Cell = string | number | null;

export interface Table {
  header: string[];
  rows: Cell[][];
  /** By column, how Markdown and LaTeX round. CSV keeps every digit. */
  styles?: { digits?: number; percent?: boolean }[];
}

const BYTE_ORDER_MARK = '\ufeff';
/** Spreadsheets run a cell that begins so, also after spaces. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

const LATEX_WORDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row, these would be read as options of the line break before it.
  '[': '{[}',
  '*': '{*}',
};

/** Excel reads UTF-8 only behind a byte order mark. Text that would run as a formula gets an apostrophe. */
export function toCsv({ header, rows }: Table): string {
  const cells = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? null : cell)));
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...cells], { escapeFormulae: FORMULA })}\r\n`;
}

export function toMarkdown(table: Table): string {
  const [header, ...rows] = typeset(table, (text) => text.replace(/[\\`*_[\]<>|~&$]/g, '\\$&'));
  const rule = numericColumns(table).map((numeric) => (numeric ? '--:' : '---'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

export function toLatex(table: Table): string {
  const escape = (text: string): string =>
    text.replace(/[\\~^<>|[*&%$#_{}]/g, (sign) => LATEX_WORDS[sign] ?? `\\${sign}`);
  const [header, ...rows] = typeset(table, escape).map((cells) => `${cells.join(' & ')} \\\\`);
  const alignment = numericColumns(table).map((numeric) => (numeric ? 'r' : 'l'));
  return [
    '% Needs \\usepackage{booktabs}. For scripts other than Latin, use XeLaTeX or LuaLaTeX with fontspec.',
    `\\begin{tabular}{${alignment.join('')}}`,
    '\\toprule',
    header,
    '\\midrule',
    ...rows,
    '\\bottomrule',
    '\\end{tabular}\n',
  ].join('\n');
}

/** The header and rows as rounded, escaped text, each cell on one line. */
function typeset({ header, rows, styles }: Table, escape: (text: string) => string): string[][] {
  const write = (cell: Cell, column: number): string => {
    if (cell === null || Number.isNaN(cell)) return '';
    if (typeof cell === 'string') return cell.replace(/[\s\p{Cc}]+/gu, ' ');
    const { digits, percent } = styles?.[column] ?? {};
    if (percent) return `${(100 * cell).toFixed(digits ?? 1)}%`;
    if (digits !== undefined) return cell.toFixed(digits);
    return String(Number(Math.abs(cell) < 1 ? cell.toPrecision(3) : cell.toFixed(3)));
  };
  return [header, ...rows].map((row) => row.map((cell, column) => escape(write(cell, column))));
}

function numericColumns({ header, rows }: Table): boolean[] {
  return header.map((_, column) => rows.every((row) => typeof row[column] !== 'string'));
}

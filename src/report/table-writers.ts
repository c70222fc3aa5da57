import Papa from 'papaparse';
import { gridOf, typeset, worded, type Label, type Say, type Table, type TableFormat } from './table.ts';

const BYTE_ORDER_MARK = '\ufeff';
/** Spreadsheets run a cell that begins so, also after spaces. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;
/** A probability above this is written as this, since a spreadsheet would show it as 1. */
const SUREST = 0.9999;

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
  // These would be set as other signs, and pdfLaTeX stops at the last four.
  '"': '\\texttt{"}',
  '`': '\\textasciigrave{}',
  '−': '$-$',
  '≥': '$\\geq$',
  '≤': '$\\leq$',
  '∞': '$\\infty$',
};
const LATEX_NEEDS = [
  '% Needs \\usepackage{booktabs}. With \\usepackage{graphicx} too, a wide table shrinks to the line.',
  '% For scripts other than Latin, use XeLaTeX or LuaLaTeX with fontspec.',
];

export function writeTable<Row>(table: Table<Row>, format: TableFormat, say?: Say): string {
  return { csv: toCsv, markdown: toMarkdown, latex: toLatex }[format](table, say);
}

/**
 * Keeps every digit. Excel reads UTF-8 only behind a byte order mark. Text that would run as a formula
 * gets an apostrophe.
 */
export function toCsv<Row>(table: Table<Row>, say?: Say): string {
  const grid = gridOf(table, say).map((row) =>
    row.map((cell, i) =>
      typeof cell === 'number' && table.columns[i].probability ? Math.min(cell, SUREST) : cell,
    ),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse(grid, { escapeFormulae: FORMULA })}\r\n`;
}

export function toMarkdown<Row>(table: Table<Row>, say?: Say): string {
  const escape = (text: Label): string => oneLine(text, say).replace(/[\\`*_[\]<>|~&$]/g, '\\$&');
  const { lines, numeric } = typeset(table, say);
  const [header, ...rows] = lines.map((line) => line.map(escape));
  const rule = numeric.map((right) => (right ? '--:' : '---'));
  const grid = [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  const { title, note } = table;
  return `${[title && `**${escape(title)}**`, grid, note && escape(note)].filter(Boolean).join('\n\n')}\n`;
}

/** A `tabular`, to `\input` in a float of the author's own. The title and note stand above as comments. */
export function toLatex<Row>(table: Table<Row>, say?: Say): string {
  const { lines, numeric } = typeset(table, say);
  const [header, ...rows] = lines.map((cells) => `${cells.map(escapeLatex).join(' & ')} \\\\`);
  return [
    ...[table.title, table.note].flatMap((text) => (text ? `% ${oneLine(text, say)}` : [])),
    ...LATEX_NEEDS,
    '\\providecommand{\\resizebox}[3]{#3}%',
    '\\noindent\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{${numeric.map((right) => (right ? 'r' : 'l')).join('')}}`,
    '\\toprule',
    header,
    '\\midrule',
    ...rows,
    '\\bottomrule',
    '\\end{tabular}}\n',
  ].join('\n');
}

function escapeLatex(text: string): string {
  return oneLine(text)
    .replace(/[\u2066-\u2069]/g, '')
    .replace(/^-(?=\d)/, '−')
    .replace(/[\\~^<>|[*&%$#_{}"`−≥≤∞]/g, (sign) => LATEX_WORDS[sign] ?? `\\${sign}`)
    .replace(/-(?=-)/g, '\\mbox{-}')
    .replace(/[₀-₉]+/g, (digits) => `\\textsubscript{${digits.normalize('NFKC')}}`);
}

function oneLine(text: Label, say?: Say): string {
  return worded(text, say).replace(/[\s\p{Cc}]+/gu, ' ');
}

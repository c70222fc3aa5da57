import { distances, type DistancesView } from '../../index.ts';
import { COMPARISON } from '../../options/exploration.ts';
import { labelled } from '../../report/table.ts';
import { printLine, printTable, type Format } from '../terminal.ts';
import { printItems, viewCommand } from '../view-command.ts';

/** A wider matrix would wrap on a terminal. */
const MOST_COLUMNS = 12;

export default viewCommand({
  name: 'distances',
  about: 'measure how far apart texts are in style',
  settings: COMPARISON,
  view: distances,
  json: ({ names, items, matrix }) => ({ names, authors: items.map(({ author }) => author), matrix }),
  print,
});

function print({ items, names, matrix, nearest }: DistancesView, format: Format = 'text'): void {
  const digits = matrix[0].some((distance) => distance >= 100) ? 1 : 4;
  if (format !== 'text' || items.length <= MOST_COLUMNS) {
    const columns = [...labelled(''), ...names.map((label) => ({ label, digits }))];
    printTable({ columns, rows: matrix.map((row, i) => [names[i], ...row]) }, format);
    if (format !== 'text') return;
    printLine();
  }
  printItems(items, [
    { label: 'Nearest', value: (i) => names[nearest[i]] },
    { label: 'Author', value: (i) => items[nearest[i]].author },
    { label: 'Distance', value: (i) => matrix[i][nearest[i]], digits },
  ]);
  const known = items.filter(({ author }) => author !== null);
  const alike = items.filter(({ author }, i) => author !== null && author === items[nearest[i]].author);
  printLine();
  if (new Set(known.map(({ author }) => author)).size < known.length)
    printLine(`${alike.length} of ${known.length} texts are nearest to one by the same author.`);
  if (items.length > MOST_COLUMNS) printLine('Add --json or --format csv for the whole matrix.');
}

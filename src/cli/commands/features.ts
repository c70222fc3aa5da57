import { featureTable } from '../../index.ts';
import { FEATURE_TABLE } from '../../options/exploration.ts';
import { toStyloLines } from '../../report/stylo-table.ts';
import { printLine } from '../terminal.ts';
import { printItems, viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'features',
  about: 'export the table of texts by features, as CSV unless --format says otherwise',
  settings: FEATURE_TABLE,
  view: featureTable,
  json: ({ names, items, features, matrix }) => ({
    names,
    authors: items.map(({ author }) => author),
    features,
    matrix,
  }),
  print({ items, features, matrix }, format = 'csv') {
    const columns = features.map((label, column) => ({ label, value: (i: number) => matrix[i][column] }));
    printItems(items, columns, format);
  },
  formats: { stylo: (table) => toStyloLines(table).forEach((line) => printLine(line)) },
});

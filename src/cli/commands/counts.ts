import { countTable } from '../../index.ts';
import { COUNTS } from '../../options/exploration.ts';
import { labelled } from '../../report/table.ts';
import { printTable } from '../terminal.ts';
import { viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'counts',
  about: 'count the words or word pairs of an author or a work',
  settings: COUNTS,
  view: countTable,
  json: (result) => result,
  print({ source, rows }, format) {
    const columns = labelled('Rank', 'Entry', `Count in ${source}`);
    printTable({ columns, rows: rows.map(({ rank, entry, count }) => [rank, entry, count]) }, format);
  },
});

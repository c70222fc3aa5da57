import { concordance } from '../../index.ts';
import { CONCORDANCE } from '../../options/exploration.ts';
import { labelled } from '../../report/table.ts';
import { printTable } from '../terminal.ts';
import { viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'concordance',
  about: 'list the lines of the word or phrase in --query',
  settings: CONCORDANCE,
  view: concordance,
  json: ({ matches, lines, rates }) => ({
    matches,
    lines: lines.map(({ name, author, before, match, after }) => ({ name, author, before, match, after })),
    rates: rates.map(({ name, author, count, perTenThousand }) => ({
      name,
      author,
      count,
      perTenThousand,
    })),
  }),
  print({ lines }, format) {
    const rows = lines.map(({ name, author, before, match, after }) => [name, author, before, match, after]);
    printTable({ columns: labelled('Text', 'Author', 'Before', 'Match', 'After'), rows }, format);
  },
});

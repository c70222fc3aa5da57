import { keywords } from '../../index.ts';
import { KEYWORDS } from '../../options/exploration.ts';
import { labelled } from '../../report/table.ts';
import { printTable } from '../terminal.ts';
import { viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'keywords',
  about: 'find the words that set two groups of texts apart',
  settings: KEYWORDS,
  view: keywords,
  json: (result) => result,
  print({ words, groups }, format) {
    const columns = labelled('Word', 'Score', ...groups.map(({ name }) => `Count in ${name || 'the rest'}`));
    printTable({ columns, rows: words.map(({ word, score, counts }) => [word, score, ...counts]) }, format);
  },
});

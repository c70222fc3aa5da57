import { textMeasures } from '../../index.ts';
import { TEXT_MEASURES } from '../../options/exploration.ts';
import { measureColumns } from '../../report/text-measures.ts';
import { printItems, viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'measures',
  about: 'tabulate sentence and word length, vocabulary richness, punctuation and register',
  settings: TEXT_MEASURES,
  view: textMeasures,
  json: ({ names, measures }) => ({ names, measures }),
  print: ({ items, measures }, format) => printItems(items, measureColumns(measures), format),
});

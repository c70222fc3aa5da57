import { scatter } from '../../index.ts';
import { SCATTER } from '../../options/exploration.ts';
import { printItems, viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'scatter',
  about: 'measure each text’s CNG distances to a reference',
  settings: SCATTER,
  view: scatter,
  json: ({ items, plots }) => ({ names: items.map(({ name }) => name), plots }),
  print({ items, plots }, format) {
    const columns = plots.flatMap(({ axes, xs, ys }) =>
      axes.map(({ n, reference }, axis) => ({
        label: `${n}-gram distance to ${reference}`,
        value: (i: number) => [xs, ys][axis][i],
        digits: 2,
      })),
    );
    printItems(items, columns, format);
  },
});

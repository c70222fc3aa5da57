import { project } from '../../index.ts';
import { MAP } from '../../options/exploration.ts';
import { printItems, viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'map',
  about: 'place texts on a plane, by PCA or MDS',
  settings: MAP,
  view: project,
  json: ({ names, points, explained, loadings }) => ({ names, points, explained, loadings }),
  print({ items, points }, format) {
    const columns = ['Across', 'Up'].map((label, axis) => ({
      label,
      value: (i: number) => points[i][axis],
    }));
    printItems(items, columns, format);
  },
});

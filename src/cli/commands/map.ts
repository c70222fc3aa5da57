import type { Command } from 'commander';
import { project } from '../../index.ts';
import { MAP } from '../../options/exploration.ts';
import { addViewCommand, printItems } from '../view-command.ts';

export default function register(program: Command): void {
  addViewCommand(program, {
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
}

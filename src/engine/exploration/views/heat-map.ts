import { HEAT_MAP } from '../../../options/exploration.ts';
import { range } from '../../numeric/arrays.ts';
import { compare, type Compared } from '../comparison.ts';
import { agglomerate } from '../linkage.ts';
import { leafOrder } from '../tree.ts';
import { defineView } from '../view.ts';

const MOST_ROWS = 160;

export interface HeatMapView extends Compared {
  /** The items of each row, in cluster order. Past a number of items, neighbours share a row. */
  rows: number[][];
  /** The mean distance between two rows' items, row by row. */
  cells: Float32Array;
  /** The ends of the colour scale. A text's distance to itself does not count. */
  lowest: number;
  highest: number;
}

/** The distances in cluster order, pooled to a size that can be drawn. */
export const heatMap = defineView(HEAT_MAP, async (explorer, settings): Promise<HeatMapView> => {
  const compared = await compare(explorer, settings);
  const { items, distances } = compared;
  const order = leafOrder(agglomerate(distances, settings.linkage));
  const perRow = Math.ceil(order.length / MOST_ROWS);
  const rows = range(Math.ceil(order.length / perRow)).map((row) =>
    order.slice(row * perRow, (row + 1) * perRow),
  );

  const cells = new Float32Array(rows.length ** 2);
  let [lowest, highest] = [Infinity, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    const [across, down] = [rows[cell % rows.length], rows[Math.floor(cell / rows.length)]];
    const pairs = across.length * (down.length - Number(across === down));
    if (pairs === 0) continue;
    let total = 0;
    for (const a of down) for (const b of across) total += distances[a * items.length + b];
    cells[cell] = total / pairs;
    lowest = Math.min(lowest, cells[cell]);
    highest = Math.max(highest, cells[cell]);
  }
  return { ...compared, rows, cells, lowest, highest };
});

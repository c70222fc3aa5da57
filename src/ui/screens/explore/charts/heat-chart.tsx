import { greatest, groups } from 'd3-array';
import type { ReactNode } from 'react';
import type { HeatMapView } from '../../../../engine/exploration/views/heat-map.ts';
import type { CellPosition } from '../../../charts/cell-buttons.tsx';
import { Matrix } from '../../../charts/matrix.tsx';
import { formatNumber } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { describeItem } from '../describe.ts';
import { useSelectable } from '../selection.ts';

export function HeatChart({
  view,
  label,
  scale,
}: {
  view: HeatMapView;
  label: string;
  scale: string;
}): ReactNode {
  const { items, cells, lowest, highest } = view;
  const { named, onSelect } = useSelectable(items);
  const rows = view.rows.map((members) => {
    const first = named[members[0]];
    if (members.length === 1) return first;
    return {
      name: t('{{name}} and {{others}} more', { name: first.name, others: members.length - 1 }),
      author: greatest(
        groups(members, (i) => items[i].author),
        ([, own]) => own.length,
      )![0],
      isSelected: members.some((i) => named[i].isSelected),
    };
  });
  const at = ({ row, column }: CellPosition): number => cells[row * rows.length + column];
  return (
    <Matrix
      {...{ label, rows }}
      hidesNames={rows.length < items.length}
      share={(cell) =>
        highest > lowest ? Math.max(0, Math.min(1, (highest - at(cell)) / (highest - lowest))) : 1
      }
      // Most distances lie at the far end, so the strong shades are kept for the few near ones.
      exponent={1.6}
      scale={[
        scale,
        t('{{distance}} (near)', { distance: lowest }),
        t('{{distance}} (far)', { distance: highest }),
      ]}
      text={(cell) => formatNumber(at(cell), highest >= 100 ? 0 : highest >= 0.1 ? 2 : 3)}
      describe={(cell) =>
        [describeItem(rows[cell.row]), describeItem(rows[cell.column]), formatNumber(at(cell))].join('\n')
      }
      onPick={({ row, column }, event) => onSelect([...view.rows[row], ...view.rows[column]], event!)}
    />
  );
}

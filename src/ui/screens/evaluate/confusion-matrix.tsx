import { useState, type ReactNode } from 'react';
import type { ResultTable } from '../../../report/evaluation/columns.ts';
import type { Report } from '../../../worker/services/evaluation.ts';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { useWidth } from '../../charts/use-width.ts';
import type { TableData } from '../../components/columns.ts';
import { Segmented } from '../../components/fields.tsx';
import { say, t } from '../../i18n.ts';
import { captionOf } from './figure.tsx';
import { MatrixGrid, type MatrixCell } from './matrix-grid.tsx';

interface Props {
  report: Report;
  table: ResultTable;
  onOpen(cell: MatrixCell): void;
}

export function ConfusionMatrix({ report, table, onOpen }: Props): ReactNode {
  const [unit, setUnit] = useState<'counts' | 'shares'>('counts');
  const [ref, width] = useWidth();
  const { authors, confusion, perAuthor } = report.evaluation;
  const shares = (): TableData<number> => ({
    rows: [...authors.keys()],
    columns: [
      { label: t('True author / predicted'), value: (row) => authors[row] },
      ...authors.map((label, column) => ({
        label,
        percent: true,
        value: (row: number) =>
          perAuthor[row].texts > 0 ? confusion[row][column] / perAuthor[row].texts : null,
      })),
    ],
  });

  return (
    <ChartFrame<never>
      title={say(table.title)}
      caption={`${captionOf(report)} ${t('Each cell is shaded by its share of the row.')}`}
      table={(unit === 'shares' ? shares : () => table) as () => TableData<never>}
      actions={
        <Segmented<typeof unit>
          label={t('Cells show')}
          hideLabel
          value={unit}
          options={[
            { value: 'counts', label: t('Counts') },
            { value: 'shares', label: t('Shares') },
          ]}
          onChange={setUnit}
        />
      }
    >
      <div ref={ref}>
        {width > 0 && (
          <MatrixGrid
            evaluation={report.evaluation}
            width={width}
            asShares={unit === 'shares'}
            onOpen={onOpen}
          />
        )}
      </div>
    </ChartFrame>
  );
}

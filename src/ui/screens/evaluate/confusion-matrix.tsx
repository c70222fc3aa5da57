import { useState, type ReactNode } from 'react';
import type { ResultTable } from '../../../engine/evaluation/tables.ts';
import { captionOf, nameOf } from '../../../report/evaluation/name.ts';
import type { Report } from '../../../report/evaluation/report.ts';
import type { CellPosition } from '../../charts/cell-buttons.tsx';
import { ChartFrame } from '../../charts/chart-frame.tsx';
import { Matrix } from '../../charts/matrix.tsx';
import type { TableData } from '../../components/columns.ts';
import { Segmented } from '../../components/fields.tsx';
import { formatNumber, formatPercent } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';

/** The texts by author `row` that were attributed to author `column`. */
export interface MatrixCell extends CellPosition {
  texts: number;
  share: number;
}

interface ConfusionMatrixProps {
  report: Report;
  table: ResultTable;
  onOpen(cell: MatrixCell): void;
}

export function ConfusionMatrix({ report, table, onOpen }: ConfusionMatrixProps): ReactNode {
  const [unit, setUnit] = useState<'counts' | 'shares'>('counts');
  const { authors, confusion, perAuthor } = report.evaluation;
  const cellAt = ({ row, column }: CellPosition): MatrixCell => ({
    row,
    column,
    texts: confusion[row][column],
    share: confusion[row][column] / perAuthor[row].texts,
  });
  const write = ({ texts, share }: MatrixCell): string => {
    if (unit === 'counts') return formatNumber(texts);
    return share < 0.005 ? `<${formatPercent(0.01, 0)}` : formatPercent(share, 0);
  };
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
      caption={captionOf(report, say)}
      name={`${nameOf(report, say)} ${unit === 'shares' ? t('Shares') : ''}`}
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
      <Matrix
        label={say(table.title)}
        rows={authors.map((name) => ({ name, author: name }))}
        titles={[t('True author'), t('Attributed to')]}
        share={(place) => cellAt(place).share || null}
        // The root keeps a rare confusion visible beside a full diagonal.
        exponent={0.5}
        scale={[t('Share of the row'), formatPercent(1, 0), formatPercent(0, 0)]}
        text={(place) => write(cellAt(place))}
        describe={(place) => describeCell(authors, cellAt(place))}
        onPick={(place) => onOpen(cellAt(place))}
        buttons={t('Cells of the confusion matrix')}
      />
      <p className="muted small">{t('Choose a cell to read its texts and their evidence.')}</p>
    </ChartFrame>
  );
}

export function describeCell(authors: string[], { row, column, texts, share }: MatrixCell): string {
  const values = { author: authors[row], predicted: authors[column], share: formatPercent(share) };
  return tn(
    texts,
    '{{count}} text by {{author}} attributed to {{predicted}} ({{share}})',
    '{{count}} texts by {{author}} attributed to {{predicted}} ({{share}})',
    values,
  );
}

import { useRef, type ReactNode } from 'react';
import { Swatch } from '../components/author-name.tsx';
import { saveTable, type TableData } from '../components/columns.ts';
import { DataTable } from '../components/data-table.tsx';
import { Disclosure } from '../components/disclosure.tsx';
import { ExportButtons } from '../components/export-buttons.tsx';
import { download, fileName } from '../download.ts';
import { t } from '../i18n.ts';
import type { LegendEntry } from './chart-image.ts';

interface Props<Row> {
  title: string;
  /** What produced the chart. */
  caption: string;
  /** A function, if the rows are costly to make: it is called only when they are opened or saved. */
  table: TableData<Row> | (() => TableData<Row>);
  legend?: readonly LegendEntry[];
  actions?: ReactNode;
  /** Every `svg` and `canvas` in here is exported, laid out as on the page. */
  children: ReactNode;
}

export function ChartFrame<Row>({
  title,
  caption,
  table,
  legend = [],
  actions,
  children,
}: Props<Row>): ReactNode {
  const chart = useRef<HTMLDivElement>(null);
  const data = typeof table === 'function' ? table : () => table;
  const saveImage = (extension: 'svg' | 'png') => async () => {
    const { toSvg, toPng } = await import('./chart-image.ts');
    const svg = await toSvg(chart.current!, { title, caption, legend });
    download(fileName(title, extension), extension === 'svg' ? svg : await toPng(svg));
  };
  const formats = {
    SVG: saveImage('svg'),
    PNG: saveImage('png'),
    CSV: () => saveTable(title, data(), 'csv'),
  };

  return (
    <figure className="chart-frame card stack" aria-label={title}>
      <div className="heading">
        <h2>{title}</h2>
        <div className="row">
          {actions}
          <ExportButtons title={title} formats={formats} />
        </div>
      </div>
      <div ref={chart} className="chart">
        {children}
      </div>
      {legend.length > 0 && (
        <ul className="legend row small">
          {legend.map(({ label, colour }, i) => (
            <li key={i}>
              <Swatch colour={colour} />
              <bdi>{label}</bdi>
            </li>
          ))}
        </ul>
      )}
      <p className="muted small">{caption}</p>
      <Disclosure summary={t('Show as a table')}>
        <ChartTable title={title} data={data} />
      </Disclosure>
    </figure>
  );
}

function ChartTable<Row>({ title, data }: { title: string; data(): TableData<Row> }): ReactNode {
  return <DataTable title={title} {...data()} />;
}

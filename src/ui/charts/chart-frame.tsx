import { useState, type ComponentProps, type ReactNode } from 'react';
import { saveTable, type TableData } from '../components/columns.ts';
import { CommandLine } from '../components/command-line.tsx';
import { DataTable } from '../components/data-table.tsx';
import { Disclosure } from '../components/disclosure.tsx';
import { ExportButtons } from '../components/export-buttons.tsx';
import { download, fileName } from '../download.ts';
import { t } from '../i18n.ts';
import { drawMark, type LegendEntry } from './marks.ts';
import { IsPrinted } from './print.ts';
import './charts.css';

interface ChartFrameProps<Row> {
  title: string;
  /** What produced the chart: its settings, and the length of its samples. */
  caption: string;
  /** What names saved files after the title, if not all of the caption. */
  name?: string;
  /** How to read it. */
  note?: string;
  /** What makes the same numbers on the command line. */
  command?: string;
  /** A function, if the rows are costly to make: it is called only when they are opened or saved. */
  table: TableData<Row> | (() => TableData<Row>);
  legend?: readonly LegendEntry[];
  actions?: ReactNode;
  /** Every `svg` in here is exported. For that it is drawn once more, unseen, at the width of print. */
  children: ReactNode;
}

export function ChartFrame<Row>({
  title,
  caption,
  name: brief = caption,
  note,
  command,
  table,
  legend = [],
  actions,
  children,
}: ChartFrameProps<Row>): ReactNode {
  const [printing, setPrinting] = useState<{ onLaidOut(sheet: HTMLDivElement | null): void }>();
  const data = typeof table === 'function' ? table : () => table;
  const name = `${title} ${brief}`;

  const saveImage = (extension: 'svg' | 'png') => async () => {
    const { toSvg, toPng } = await import('./chart-image.ts');
    const sheet = await new Promise<HTMLDivElement | null>((onLaidOut) => setPrinting({ onLaidOut }));
    const words = [caption, note].filter(Boolean).join(/[.।]$/.test(caption) ? ' ' : ' · ');
    const svg = await toSvg(sheet!, { title, caption: words, legend }).finally(() => setPrinting(undefined));
    download(fileName(name, extension), extension === 'svg' ? svg : await toPng(svg));
  };
  const formats = { SVG: saveImage('svg'), PNG: saveImage('png'), CSV: () => saveTable(name, data(), 'csv') };

  return (
    <figure className="chart-frame card stack" aria-label={title}>
      <div className="heading">
        <h2>{title}</h2>
        <div className="row">
          {actions}
          <ExportButtons title={title} formats={formats} />
        </div>
      </div>
      <div className="chart">{children}</div>
      {printing && (
        <div ref={printing.onLaidOut} className="chart print-sheet" inert>
          <IsPrinted value>{children}</IsPrinted>
        </div>
      )}
      {legend.length > 0 && (
        <ul className="legend row small">
          {legend.map((entry, i) => (
            <li key={i}>
              <svg width={18} height={16} aria-hidden="true">
                <path {...drawMark(entry, [9, 8], 5)} />
              </svg>
              <bdi>{entry.label}</bdi>
            </li>
          ))}
        </ul>
      )}
      <p className="muted small">
        {caption} {note && <br />}
        {note}
      </p>
      <Disclosure summary={t('Show as a table')}>
        <ChartTable data={() => ({ ...data(), title, name, note: caption })} />
      </Disclosure>
      {command && (
        <Disclosure summary={t('Reproduce this result')}>
          <CommandLine command={command} />
        </Disclosure>
      )}
    </figure>
  );
}

/** Apart, so that the rows are made only when the disclosure is open. */
function ChartTable<Row>({ data }: { data(): ComponentProps<typeof DataTable<Row>> }): ReactNode {
  return <DataTable {...data()} />;
}

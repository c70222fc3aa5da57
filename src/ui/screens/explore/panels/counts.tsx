import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import type { CountTableView } from '../../../../engine/exploration/views/count-table.ts';
import { COUNTS, type CountSettings } from '../../../../options/exploration.ts';
import { tableSavers, type TableData } from '../../../components/columns.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { ExportButtons } from '../../../components/export-buttons.tsx';
import { TextField } from '../../../components/fields.tsx';
import { Section } from '../../../components/page.tsx';
import { say, t, tn } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { Controls } from '../controls/controls.tsx';
import { GroupSelect } from '../controls/group-picker.tsx';
import { describeCounts } from '../descriptions.ts';
import { Outcome } from '../outcome.tsx';
import { Reproduce } from '../reproduce.tsx';
import { useListing, type ColumnOrder, type TableSorting } from '../use-listing.ts';
import { commandFor, fetchView, useChart, type ViewAnswer } from '../use-view.ts';
import { WordLink } from '../word-link.tsx';

const MOST_ROWS = 5000;
const ORDERS: ColumnOrder<CountSettings['sort']>[] = [['rank'], ['entry'], ['rank', true], ['rank', true]];

export function CountsPanel({ corpus }: { corpus: Overview }): ReactNode {
  const [{ search }, change] = useSettings(COUNTS);
  const [listing, sorting] = useListing(ORDERS, MOST_ROWS);
  const answer = useChart('countTable', COUNTS, listing);
  return (
    <>
      <Controls declared={COUNTS} corpus={corpus} main={['kind']}>
        <GroupSelect declared={COUNTS} name="source" corpus={corpus} empty={answer.result?.view.source} />
        <TextField
          type="search"
          label={say(COUNTS.search.label)}
          value={search}
          onChange={(value) => change({ search: value })}
        />
      </Controls>
      <Outcome of={answer}>{(result) => <Counts {...result} sorting={sorting} />}</Outcome>
    </>
  );
}

function Counts({
  view,
  request,
  sorting,
}: ViewAnswer<'countTable', CountSettings> & { sorting: TableSorting }): ReactNode {
  const { source: name, total, distinct, matches, rows } = view;
  const title =
    request.kind === 'words' ? t('Words of {{name}}', { name }) : t('Word pairs of {{name}}', { name });
  const lead = [
    t('{{total}} in all, {{distinct}} of them different.', { total, distinct }),
    matches < distinct &&
      tn(matches, '{{count}} of them matches the search.', '{{count}} of them match the search.'),
    rows.length < matches &&
      t('The first {{rows}} are shown; a saved file has them all.', { rows: rows.length }),
  ];
  const made = describeCounts({ view, request });
  const formats = tableSavers(`${title} ${made.name}`, async () => ({
    title,
    note: made.caption,
    ...tabulate(await fetchView('countTable', { ...request, limit: 'all' })),
  }));
  return (
    <Section
      title={title}
      lead={lead.filter(Boolean).join(' ')}
      actions={<ExportButtons title={title} formats={formats} />}
    >
      <DataTable title={title} {...tabulate(view)} {...sorting} exportable={false} />
      <Reproduce command={commandFor('counts', COUNTS, { ...request, limit: 'all' })} />
    </Section>
  );
}

function tabulate({ rows, total }: CountTableView): TableData<CountTableView['rows'][number]> {
  return {
    rows,
    columns: [
      { label: t('Rank'), value: ({ rank }) => rank },
      { label: t('Entry'), value: ({ entry }) => entry, render: ({ entry }) => <WordLink word={entry} /> },
      { label: t('Count'), value: ({ count }) => count },
      { label: t('Per 10,000'), value: ({ count }) => (10_000 * count) / total, digits: 2 },
    ],
  };
}

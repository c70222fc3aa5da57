import type { ReactNode } from 'react';
import type { CountTableView } from '../../../../engine/exploration/views/count-table.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { tableSavers, type TableData } from '../../../components/columns.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { ExportButtons } from '../../../components/export-buttons.tsx';
import { TextField } from '../../../components/fields.tsx';
import { Section } from '../../../components/page.tsx';
import { t } from '../../../i18n.ts';
import { ChoiceSetting, SourceSetting } from '../controls/setting-fields.tsx';
import { Outcome } from '../outcome.tsx';
import { changeSettings, useSettings } from '../settings.ts';
import { describeSource, listSources, readSources } from '../sources.ts';
import { fetchView, useView, type Answer } from '../use-view.ts';
import { WordLink } from '../word-link.tsx';

const MOST_ROWS = 5000;

export function CountsPanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const { kind, search } = settings;
  const [source = listSources(corpus)[0]] = readSources(settings.source, corpus);
  const answer = useView('countTable', { source, kind, search, mostRows: MOST_ROWS });
  return (
    <>
      <div className="card controls explore-controls">
        <SourceSetting name="source" label={t('Author or work')} value={source} corpus={corpus} />
        <ChoiceSetting
          name="kind"
          label={t('Counts of')}
          choices={{ words: t('Words'), pairs: t('Word pairs') }}
        />
        <TextField
          type="search"
          label={t('Search')}
          value={search}
          onChange={(value) => changeSettings({ search: value })}
        />
      </div>
      <Outcome of={answer}>{(result) => <Counts {...result} />}</Outcome>
    </>
  );
}

function Counts({ view, request }: Answer<'countTable'>): ReactNode {
  const { total, distinct, matches, rows } = view;
  const name = describeSource(request.source);
  const title =
    request.kind === 'words' ? t('Words of {{name}}', { name }) : t('Word pairs of {{name}}', { name });
  const lead = [
    t('{{total}} in all, {{distinct}} of them different.', { total, distinct }),
    matches < distinct && t('{{matches}} match the search.', { matches }),
    rows.length < matches &&
      t('The first {{rows}} are shown; a saved file has them all.', { rows: rows.length }),
  ];
  const formats = tableSavers(title, async () =>
    tabulate(await fetchView('countTable', { ...request, mostRows: matches })),
  );
  return (
    <Section
      title={title}
      lead={lead.filter(Boolean).join(' ')}
      actions={<ExportButtons title={title} formats={formats} />}
    >
      <DataTable title={title} {...tabulate(view)} exportable={false} />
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

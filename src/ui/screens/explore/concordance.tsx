import { useState, type ReactNode } from 'react';
import type { ConcordanceView } from '../../../engine/exploration/views/concordance.ts';
import { CONCORDANCE, type ConcordanceSettings } from '../../../options/exploration.ts';
import { resolveSettings } from '../../../options/settings.ts';
import { Swatch } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { tableSavers } from '../../components/columns.ts';
import { DataTable, type PageColumn } from '../../components/data-table.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { t, tn } from '../../i18n.ts';
import { authorColour } from '../../palette.ts';
import { describeItem } from './describe.ts';
import { describeConcordance } from './descriptions.ts';
import { Outcome } from './outcome.tsx';
import type { Opened } from './selection.ts';
import { TextDialog } from './text-dialog.tsx';
import { useListing, type ColumnOrder, type TableSorting } from './use-listing.ts';
import { fetchView, useView, type ViewAnswer } from './use-view.ts';

const MOST_LINES = 2000;
const ORDERS: ColumnOrder<ConcordanceSettings['sort']>[] = [['text'], ['before'], ['match'], ['after']];

type ConcordanceRow = ConcordanceView['lines'][number];

export function useLineListing(): [Partial<ConcordanceSettings>, TableSorting] {
  return useListing(ORDERS, MOST_LINES);
}

/** A word's lines in the open project's corpus. */
export default function Concordance({ word }: { word: string }): ReactNode {
  const [listing, sorting] = useLineListing();
  // A model's words end at a hyphen.
  const request = resolveSettings(CONCORDANCE, { ...listing, query: word, joinHyphens: false });
  const answer = useView('concordance', request, 'dialog');
  return <Outcome of={answer}>{({ view }) => <Lines {...{ view, request, sorting }} />}</Outcome>;
}

export function Lines({
  view,
  request,
  sorting,
}: ViewAnswer<'concordance', ConcordanceSettings> & { sorting: TableSorting }): ReactNode {
  const { lines, matches } = view;
  const made = describeConcordance({ view, request });
  const [opened, setOpened] = useState<Opened | null>(null);
  const { asIs, dropLines } = request;
  const open = ({ name, author, document, token, length }: ConcordanceRow): void =>
    setOpened({ name, author, documents: [document], at: { token, length, asIs, dropLines } });
  const columns: PageColumn<ConcordanceRow>[] = [
    {
      label: t('Text'),
      value: describeItem,
      render: (line) => (
        <span className="small">
          <Swatch colour={authorColour(line.author)} />
          <bdi>{describeItem(line)}</bdi>
        </span>
      ),
    },
    {
      label: t('Before'),
      value: ({ before }) => before,
      render: ({ before }) => <Context side="before" text={before} />,
    },
    {
      label: t('Match'),
      value: ({ match }) => match,
      render: (line) => (
        <Button kind="link" onClick={() => open(line)}>
          <bdi>{line.match}</bdi>
        </Button>
      ),
    },
    {
      label: t('After'),
      value: ({ after }) => after,
      render: ({ after }) => <Context side="after" text={after} />,
    },
  ];
  const title = t('Concordance');
  const savers = tableSavers(`${title} ${request.query} ${made.name}`, async () => ({
    title: `${title}: ${request.query}`,
    note: made.caption,
    columns,
    rows: (await fetchView('concordance', { ...request, limit: 'all' })).lines,
  }));
  return (
    <div className="concordance stack">
      <p className="muted">
        {tn(matches, '{{count}} match in the corpus.', '{{count}} matches in the corpus.')}{' '}
        {lines.length < matches &&
          (request.sort === 'corpus'
            ? t('{{lines}} of them are shown, spread evenly; a saved file has them all.', {
                lines: lines.length,
              })
            : t('The first {{rows}} are shown; a saved file has them all.', { rows: lines.length }))}
      </p>
      {matches > 0 && (
        <DataTable title={title} rows={lines} columns={columns} {...sorting} exportable={false} />
      )}
      {matches > 0 && <ExportButtons title={title} formats={savers} />}
      {opened && <TextDialog opened={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}

function Context({ side, text }: { side: 'before' | 'after'; text: string }): ReactNode {
  return (
    <span className={`context ${side}`}>
      <bdi>{text}</bdi>
    </span>
  );
}

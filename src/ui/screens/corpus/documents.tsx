import { useMemo, useState, type ReactNode } from 'react';
import type { DocumentEntry } from '../../../project/catalogue.ts';
import type { Project } from '../../../project/records.ts';
import type { AuditReport } from '../../../project/views/auditor.ts';
import type { DocumentQuery } from '../../../project/views/lists.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { ExportButtons } from '../../components/export-buttons.tsx';
import { TextField } from '../../components/fields.tsx';
import { Section } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { download, fileName } from '../../download.ts';
import { viewerClient } from '../../files/file-set.ts';
import { t } from '../../i18n.ts';
import { nameOf } from '../../projects/project-files.ts';
import { DocumentDialog } from './document-dialog.tsx';
import { DocumentTable } from './document-table.tsx';
import { SelectionActions } from './selection-actions.tsx';
import { useView } from './use-view.ts';

const PAGE_ROWS = 25;

interface DocumentsProps {
  project: Project;
  audit?: AuditReport;
  /** The names of the documents' fields. */
  fields: string[];
  query: DocumentQuery;
  onQuery(query: DocumentQuery): void;
  onOpenFile(fileId: number): void;
}

export function Documents({ project, audit, fields, query, onQuery, onOpenFile }: DocumentsProps): ReactNode {
  const [page, setPage] = useState({ query, from: 0 });
  const from = page.query === query ? page.from : 0;
  const { result: listing, error } = useView(
    (api, id) => api.documents(id, query, { from, count: PAGE_ROWS }),
    [query, from],
  );
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  // An action never reaches a document that the search hides.
  const selection = useMemo(
    () => [...(listing?.ids.filter((id) => ticked.has(id)) ?? [])],
    [listing, ticked],
  );
  const [open, setOpen] = useState<DocumentEntry | null>(null);

  const save = (format: 'zip' | 'jsonl') => async () =>
    download(fileName(nameOf(project), format), await viewerClient.api.exportCorpus(project.id, format));

  return (
    <Section
      title={t('Documents')}
      actions={
        <ExportButtons
          title={t('Cleaned corpus')}
          formats={{ ZIP: save('zip'), 'JSON Lines': save('jsonl') }}
        />
      }
    >
      <div className="row">
        <TextField
          type="search"
          label={t('Search by name, author, work or field')}
          placeholder={t('Search by name, author, work or field')}
          hideLabel
          size={36}
          value={query.search}
          onChange={(search) => onQuery({ ...query, search })}
        />
        {(query.author !== undefined || query.ids) && (
          <span className="small">
            {query.ids
              ? t('Only the documents of one finding.')
              : t('Only {{author}}.', { author: query.author ?? t('Unknown') })}{' '}
            <Button kind="link" onClick={() => onQuery({ search: query.search, sort: query.sort })}>
              {t('Show all')}
            </Button>
          </span>
        )}
      </div>
      <SelectionActions
        selection={selection}
        authors={project.authors}
        fields={fields}
        onDone={() => setTicked(new Set())}
      />
      <ErrorCallout error={error} />
      {listing && (
        <>
          <DocumentTable
            {...{ listing, ticked, audit }}
            sort={query.sort}
            isAllTicked={selection.length > 0 && selection.length === listing.total}
            onTick={setTicked}
            onSort={(sort) => onQuery({ ...query, sort })}
            onOpen={setOpen}
          />
          <Pager
            label={t('Documents')}
            from={listing.from}
            count={PAGE_ROWS}
            total={listing.total}
            onMove={(to) => setPage({ query, from: to })}
          />
        </>
      )}
      {open && (
        <DocumentDialog entry={open} fields={fields} onOpenFile={onOpenFile} onClose={() => setOpen(null)} />
      )}
    </Section>
  );
}

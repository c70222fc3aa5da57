import { useState, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { ErrorCallout } from '../components/callout.tsx';
import { TextField } from '../components/fields.tsx';
import { Pager } from '../components/pager.tsx';
import { Progress } from '../components/progress.tsx';
import { formatNumber } from '../format.ts';
import { t } from '../i18n.ts';
import { useFiles, type FileSet } from './file-set.ts';
import { sayRemarks } from './remarks.ts';

const PAGE_FILES = 25;

interface FileListProps {
  files: FileSet;
  onOpenFile(fileId: number): void;
}

export function FileList({ files, onOpenFile }: FileListProps): ReactNode {
  const [{ search, from }, setView] = useState({ search: '', from: 0 });
  const { result: listing, error } = useFiles(
    files,
    (api, place) => api.files(place, search, { from, count: PAGE_FILES }),
    [search, from],
  );
  if (!listing) return error ? <ErrorCallout error={error} /> : <Progress label={t('Reading files')} />;
  return (
    <>
      <div className="row">
        <TextField
          type="search"
          label={t('Search the files')}
          placeholder={t('Search the files')}
          hideLabel
          size={32}
          value={search}
          onChange={(typed) => setView({ search: typed, from: 0 })}
        />
      </div>
      <div className="table-scroll paged">
        <table aria-label={t('Files')}>
          <thead>
            <tr>
              <th scope="col">{t('File')}</th>
              <th scope="col">{t('Encoding')}</th>
              <th scope="col" className="numeric">
                {t('Documents')}
              </th>
              <th scope="col">{t('Notes')}</th>
            </tr>
          </thead>
          <tbody>
            {listing.rows.map(({ id, path, encoding, documents, remarks }) => (
              <tr key={id}>
                <td>
                  <Button kind="link" dir="auto" onClick={() => onOpenFile(id)}>
                    {path}
                  </Button>
                </td>
                <td>{encoding ?? '–'}</td>
                <td className="numeric">{formatNumber(documents)}</td>
                <td>{sayRemarks(...remarks)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager
        label={t('Files')}
        from={listing.from}
        count={PAGE_FILES}
        total={listing.total}
        onMove={(to) => setView({ search, from: to })}
      />
    </>
  );
}

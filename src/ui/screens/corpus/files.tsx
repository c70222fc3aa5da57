import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { TextField } from '../../components/fields.tsx';
import { formatNumber } from '../../format.ts';
import { t } from '../../i18n.ts';
import { changeCorpus } from '../../state/corpus.ts';
import { Pager } from './pager.tsx';
import { useView } from './use-view.ts';
import { sayRemarks } from './wording.ts';

const PAGE_PROBLEMS = 8;
const PAGE_FILES = 25;

interface FileProblemsProps {
  onOpenFile(fileId: number): void;
}

/** What went wrong or was guessed, file by file, until the user dismisses it. */
export function FileProblems({ onOpenFile }: FileProblemsProps): ReactNode {
  const [from, setFrom] = useState(0);
  const { result: listing } = useView((api, id) => api.problems(id, { from, count: PAGE_PROBLEMS }), [from]);
  if (!listing?.total) return null;
  return (
    <Callout
      tone="warning"
      actions={<Button onClick={() => changeCorpus({ kind: 'dismiss-problems' })}>{t('Dismiss')}</Button>}
    >
      <ul className="notes" aria-label={t('Notes on files')}>
        {listing.rows.map(({ id, path, remarks }) => (
          <li key={id}>
            <Button kind="link" dir="auto" onClick={() => onOpenFile(id)}>
              {path}
            </Button>
            : {sayRemarks(...remarks)}
          </li>
        ))}
      </ul>
      <Pager
        label={t('Notes on files')}
        from={listing.from}
        count={PAGE_PROBLEMS}
        total={listing.total}
        onMove={setFrom}
      />
    </Callout>
  );
}

export function Files({ onOpenFile }: FileProblemsProps): ReactNode {
  const [{ search, from }, setView] = useState({ search: '', from: 0 });
  const { result: listing } = useView(
    (api, id) => api.files(id, search, { from, count: PAGE_FILES }),
    [search, from],
  );
  if (!listing) return null;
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

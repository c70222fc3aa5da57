import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { Pager } from '../../components/pager.tsx';
import { sayRemarks } from '../../files/remarks.ts';
import { t } from '../../i18n.ts';
import { changeCorpus } from '../../state/corpus.ts';
import { useView } from './use-view.ts';

const PAGE_PROBLEMS = 8;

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

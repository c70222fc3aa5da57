import { useState, type ReactNode } from 'react';
import type { CutMessage, FilePreview } from '../../project/views/previews.ts';
import { Button } from '../components/button.tsx';
import { Pager } from '../components/pager.tsx';
import { say, t, tn } from '../i18n.ts';
import { useFiles, type FileSet } from './file-set.ts';

const PAGE_MESSAGES = 10;

type MessageCutsProps = { files: FileSet; fileId: number } & NonNullable<FilePreview['cutting']>;

/** Each message that lost something, and the means to have them whole. */
export function MessageCuts({ files, fileId, isUndone, share, others }: MessageCutsProps): ReactNode {
  const [from, setFrom] = useState(0);
  const { result: listing } = useFiles(
    files,
    (api, place) => api.cuts(place, fileId, { from, count: PAGE_MESSAGES }),
    [fileId, from],
  );
  return (
    <section className="stack" aria-label={t('What was cut')}>
      <div className="row">
        <strong>
          {isUndone
            ? t('Its messages are whole. {{share}}% of their words seem not to be the senders’ own.', {
                share,
              })
            : t('{{share}}% of its words were cut, as not the senders’ own.', { share })}
        </strong>
        <Button onClick={() => files.change({ kind: 'cutting', file: fileId, isUndone: !isUndone })}>
          {isUndone ? t('Cut them again') : t('Keep the messages whole')}
        </Button>
        {others > 0 && (
          <Button
            kind="link"
            onClick={() => files.change({ kind: 'cutting', file: fileId, isUndone, wholeDrop: true })}
          >
            {tn(
              others,
              'Do the same for the {{count}} other file added with it',
              'Do the same for the {{count}} other files added with it',
            )}
          </Button>
        )}
      </div>
      {listing && (
        <>
          <Pager
            label={t('What was cut')}
            from={listing.from}
            count={PAGE_MESSAGES}
            total={listing.total}
            onMove={setFrom}
          />
          <ul className="notes">
            {listing.rows.map(({ row, author, pieces }) => (
              <li key={row} className="excerpt message">
                <bdi className="muted small">{author ? `${row + 1} · ${author}` : row + 1}</bdi>
                {pieces.map((piece, i) => (
                  <MessagePiece key={i} {...piece} />
                ))}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function MessagePiece({ text, reason }: CutMessage['pieces'][number]): ReactNode {
  return (
    <div className={reason && 'cut'}>
      {reason && <span className="tag">{say(reason)}</span>}
      <p dir="auto">{text}</p>
    </div>
  );
}

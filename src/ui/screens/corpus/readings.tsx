import { Fragment, type ReactNode } from 'react';
import type { FileGroup, Readings } from '../../../project/views/readings.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { formatNumber } from '../../format.ts';
import { t, tn } from '../../i18n.ts';
import { changeCorpus } from '../../state/corpus.ts';

interface GuessedEncodingsProps extends Readings {
  onOpenFile(fileId: number): void;
}

/** One message for all the files whose encoding is a guess. */
export function GuessedEncodings({ guesses, onOpenFile }: GuessedEncodingsProps): ReactNode {
  if (guesses.length === 0) return null;
  return (
    <Callout
      tone="warning"
      actions={
        <Button onClick={() => changeCorpus({ kind: 'dismiss-guesses' })}>{t('They look right')}</Button>
      }
    >
      <div className="notes">
        {guesses.map(({ encoding, count, files }) => (
          <div key={encoding}>
            <strong>
              {tn(
                count,
                '{{count}} file is not in Unicode, and was read as {{encoding}}.',
                '{{count}} files are not in Unicode, and were read as {{encoding}}.',
                { encoding },
              )}
            </strong>
            {files.map(({ id, path, guessedWords }) => (
              <p key={id}>
                <Button kind="link" dir="auto" onClick={() => onOpenFile(id)}>
                  {path}
                </Button>
                : “<bdi>{guessedWords}</bdi>”
              </p>
            ))}
          </div>
        ))}
        <p>{t('If the words look wrong, open the file and choose another encoding.')}</p>
      </div>
    </Callout>
  );
}

/** Which columns were used, and which files are no texts. These stay, since they decide every result. */
export function ReadingSummary({ tables, setAside, cut, onOpenFile }: GuessedEncodingsProps): ReactNode {
  if (tables.length + setAside.count === 0) return null;
  const links = ({ count, files }: FileGroup): ReactNode => (
    <>
      {files.map(({ id, path }, i) => (
        <Fragment key={id}>
          {i > 0 && ', '}
          <Button kind="link" dir="auto" onClick={() => onOpenFile(id)}>
            {path}
          </Button>
        </Fragment>
      ))}
      {count > files.length && ` (+${formatNumber(count - files.length)})`}
    </>
  );
  return (
    <ul className="notes small" aria-label={t('How the files were read')}>
      {tables.map(({ text, author, work, ...group }) => (
        <li key={group.files[0].id}>
          {links(group)}: {t('Texts from the column “{{text}}”.', { text })}{' '}
          {author === null ? t('No column of authors.') : t('Authors from “{{author}}”.', { author })}{' '}
          {work === null
            ? t('No column of works, so each row is a work.')
            : t('Works from “{{work}}”.', { work })}
        </li>
      ))}
      {cut.count > 0 && (
        <li>
          {t('Quotations, signatures and notices were cut: {{share}}% of the words. See each cut in', {
            share: cut.share,
          })}{' '}
          {links(cut)}
        </li>
      )}
      {setAside.count > 0 && (
        <li>
          {tn(
            setAside.count,
            '{{count}} file is not a text, and was set aside:',
            '{{count}} files are not texts, and were set aside:',
          )}{' '}
          {links(setAside)}
        </li>
      )}
    </ul>
  );
}

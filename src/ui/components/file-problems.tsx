import type { ReactNode } from 'react';
import type { Problem } from '../../io/readers/source.ts';
import { say, t } from '../i18n.ts';
import { Callout } from './callout.tsx';

const MOST_LISTED = 20;

/** What the readers have to say of the files that they were given. */
export function FileProblems({ problems }: { problems: Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Callout tone="warning">
      {problems.slice(0, MOST_LISTED).map(({ file, notice }, i) => (
        <p key={i}>
          <strong>
            <bdi>{file}</bdi>:
          </strong>{' '}
          {say(notice)}
        </p>
      ))}
      {problems.length > MOST_LISTED && (
        <p>{t('And {{count}} more.', { count: problems.length - MOST_LISTED })}</p>
      )}
    </Callout>
  );
}

import type { ReactNode } from 'react';
import type { Problem } from '../../io/readers/source.ts';
import { say, t } from '../i18n.ts';
import { Button } from './button.tsx';
import { Callout } from './callout.tsx';

const MOST_LISTED = 20;

/** What the readers have to say of the files that they were given. A saved result has it in words already. */
export function FileProblems({
  problems,
  onOpen,
}: {
  problems: (Problem | { file: string; message: string })[];
  onOpen?(path: string): void;
}): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Callout tone="warning">
      {problems.slice(0, MOST_LISTED).map((problem, i) => (
        <p key={i}>
          {onOpen ? (
            <Button kind="link" dir="auto" onClick={() => onOpen(problem.file)}>
              {problem.file}
            </Button>
          ) : (
            <strong dir="auto">{problem.file}</strong>
          )}
          : {'notice' in problem ? say(problem.notice) : problem.message}
        </p>
      ))}
      {problems.length > MOST_LISTED && (
        <p>{t('And {{count}} more.', { count: problems.length - MOST_LISTED })}</p>
      )}
    </Callout>
  );
}

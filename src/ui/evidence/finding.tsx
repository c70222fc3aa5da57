import type { ReactNode } from 'react';
import type { Attribution } from '../../engine/attribution/model.ts';
import { nameVerdict, wordLeaders, wordReasons } from '../../report/verdict.ts';
import { AuthorName } from '../components/author-name.tsx';
import { formatProbability } from '../format.ts';
import { say } from '../i18n.ts';
import { useLanguage } from '../language.ts';
import './finding.css';

/** A verdict with its reasons. The leader is named in every case, and before any other author. */
export function Finding({ answer, children }: { answer: Attribution; children?: ReactNode }): ReactNode {
  const { verdict, ranking } = answer;
  const name = say(nameVerdict(answer, ranking.length));
  const [leader, runnerUp] = wordLeaders(ranking, useLanguage()).map(say);
  const reasons = wordReasons(answer);
  return (
    <div className="finding" data-verdict={verdict}>
      {verdict === 'author' || verdict === 'unsure' ? (
        <>
          <p className="verdict-head">
            <AuthorName name={ranking[0].author} />{' '}
            <span className="verdict-share">{formatProbability(ranking[0].probability)}</span>{' '}
          </p>
          <p className="verdict-strength">{name} </p>
          <p>{runnerUp} </p>
        </>
      ) : (
        <>
          <p className="verdict-head">{name} </p>
          <p>
            {leader} {runnerUp}{' '}
          </p>
        </>
      )}
      {children}
      {reasons.length > 0 && (
        <ul className="verdict-reasons small">
          {reasons.map(({ cause, remedy }) => (
            <li key={cause.template}>
              {say(cause)} <span className="muted">{say(remedy)} </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

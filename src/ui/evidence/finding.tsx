import type { ReactNode } from 'react';
import type { Attribution } from '../../engine/attribution/model.ts';
import { wordDoubt } from '../../report/reasons.ts';
import { nameVerdict, overallRanking, wordLeaders } from '../../report/verdict.ts';
import { AuthorName } from '../components/author-name.tsx';
import { formatProbability } from '../format.ts';
import { say } from '../i18n.ts';
import { useLanguage } from '../language.ts';
import './finding.css';

interface FindingProps {
  answer: Attribution;
  /** Whether the model could be given more texts. */
  hasTexts?: boolean;
  children?: ReactNode;
}

/** A verdict, and what holds it down. The leader is named in every case, and before any other author. */
export function Finding({ answer, hasTexts, children }: FindingProps): ReactNode {
  const { verdict, someoneElse } = answer;
  const name = say(nameVerdict(answer));
  const [leader] = overallRanking(answer);
  const sentences = wordLeaders(answer, useLanguage()).map(say);
  const doubt = wordDoubt(answer, say, hasTexts);
  return (
    <div className="finding" data-verdict={verdict}>
      {verdict === 'author' || verdict === 'unsure' ? (
        <>
          <p className="verdict-head">
            <AuthorName name={leader.author} />{' '}
            <span className="verdict-share">{formatProbability(leader.probability)}</span>{' '}
          </p>
          <p className="verdict-strength">{name} </p>
          <p>{sentences.slice(1).join(' ')} </p>
        </>
      ) : (
        <>
          <p className="verdict-head">
            {name}{' '}
            {verdict === 'none' && <span className="verdict-share">{formatProbability(someoneElse!)} </span>}
          </p>
          <p>{sentences.slice(0, verdict === 'none' ? 2 : undefined).join(' ')} </p>
        </>
      )}
      {children}
      {doubt && <p className="verdict-doubt small">{doubt} </p>}
    </div>
  );
}

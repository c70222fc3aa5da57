import type { ReactNode } from 'react';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { useMethodName } from '../../evidence/model.ts';
import { formatPercent, formatProbability } from '../../format.ts';
import { describeError, t, tn } from '../../i18n.ts';
import { chooseMethod } from '../../state/training.ts';
import type { LiveAnswer } from './use-answer.ts';
import './attribute.css';

export function Verdict({ live, children }: { live: LiveAnswer; children?: ReactNode }): ReactNode {
  const { result: answer, error, pending } = live;
  const hasWords = answer !== undefined && answer.words > 0;
  return (
    <div className="verdict card stack" data-verdict={hasWords ? answer.verdict : undefined}>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an output element cannot hold paragraphs */}
      <div role="status" aria-label={t('Verdict')} aria-busy={pending}>
        {hasWords ? <Finding answer={answer} /> : <p className="muted">{whyNoAnswer(answer?.text, error)}</p>}
      </div>
      {hasWords && <Reliability answer={answer} />}
      {hasWords && answer.needsRomanisedReading && (
        <Callout actions={<Button onClick={() => chooseMethod('fusion')}>{t('Answer with Fusion')}</Button>}>
          {t('Is this romanised Bengali? This method reads only Bengali letters, but Fusion reads both.')}
        </Callout>
      )}
      {hasWords && children}
    </div>
  );
}

/** The leader is named in every case, and before any other author. */
function Finding({ answer: { verdict, ranking } }: { answer: Answer }): ReactNode {
  const [{ author, probability }, runnerUp] = ranking;
  if (verdict === 'none') {
    return (
      <>
        <p className="verdict-head">{t('Unlike all of these authors')}</p>
        <p>{t('The nearest is {{author}}, but the text may well be by someone else.', { author })}</p>
      </>
    );
  }
  if (verdict === 'too-short') {
    return (
      <>
        <p className="verdict-head">{t('Too short to tell')}</p>
        <p>{t('So far it leans to {{author}}. Add more text.', { author })}</p>
      </>
    );
  }
  return (
    <>
      <p className="verdict-head">
        <AuthorName name={author} />{' '}
        <span className="verdict-share">{formatProbability(probability)}</span>{' '}
      </p>
      <p>
        <strong className="verdict-strength">
          {verdict === 'author' ? t('The likely author.') : t('Not sure.')}
        </strong>{' '}
        {t('Next comes {{author}}, at {{probability}}.', {
          author: runnerUp.author,
          probability: formatProbability(runnerUp.probability),
        })}
      </p>
    </>
  );
}

function whyNoAnswer(text: string | undefined, error: unknown): string {
  if (error) return describeError(error);
  return text?.trim()
    ? t('This text has no words, only digits or signs.')
    : t('The answer appears here as you type.');
}

/** How often the model was right at this length, when it was tried on works kept out of its training. */
function Reliability({ answer: { words, record, method: id } }: { answer: Answer }): ReactNode {
  const method = useMethodName(id);
  return (
    <p className="muted small">
      {tn(words, 'This text has {{count}} word.', 'This text has {{count}} words.')}{' '}
      {record
        ? t(
            'On unseen passages of about {{words}} words by these authors, {{method}} named the right one {{right}} times in {{trials}} ({{share}}).',
            {
              right: record.right,
              trials: record.trials,
              words: Number(record.words.toPrecision(2)),
              method,
              share: formatPercent(record.right / record.trials, 0),
            },
          )
        : t(
            'The corpus is too small to try {{method}} on unseen passages, so its probabilities are uncalibrated.',
            { method },
          )}{' '}
      {record?.sameWork &&
        t(
          'Most authors have one work here, so those were other parts of works that it had read. A new work is harder.',
        )}
    </p>
  );
}

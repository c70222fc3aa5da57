import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { answering } from '../../evidence/model.ts';
import { t } from '../../i18n.ts';
import { ResultOf } from '../../jobs/result-of.tsx';
import { replaceText } from './draft.ts';
import type { LiveAnswer } from './use-answer.ts';

/** Which text the answer is for, and whether that text needs converting. */
export function AnswerNotes({ live: { result, input } }: { live: LiveAnswer }): ReactNode {
  const [error, setError] = useState<unknown>();
  const convert = (): Promise<void> => answering.api.convertBijoy(result!.text).then(replaceText, setError);
  return (
    <>
      {input?.name && <ResultOf name={input.name} stale={false} />}
      {result?.looksLikeBijoy && (
        <Callout tone="warning" actions={<Button onClick={convert}>{t('Convert it to Unicode')}</Button>}>
          {t('This looks like Bengali typed in Bijoy, which no method can read as it is.')}
        </Callout>
      )}
      <ErrorCallout error={result?.looksLikeBijoy && error} />
    </>
  );
}

import type { ReactNode } from 'react';
import { t } from '../../i18n.ts';
import { hrefOf } from '../../routing.ts';
import { AnswerNotes } from './answer-notes.tsx';
import { PriorControls } from './prior.tsx';
import { TextBox } from './text-box.tsx';
import { useAnswer } from './use-answer.ts';
import { Verdict } from './verdict.tsx';

/** The text box and the verdict alone, so that no click stands between dropping a corpus and pasting. */
export default function QuickAttribute(): ReactNode {
  const live = useAnswer();
  return (
    <div className="asking columns">
      <TextBox rows={4}>
        <AnswerNotes live={live} />
        <PriorControls />
      </TextBox>
      <Verdict live={live}>
        <a href={hrefOf('attribute')}>{t('See the evidence')}</a>
      </Verdict>
    </div>
  );
}

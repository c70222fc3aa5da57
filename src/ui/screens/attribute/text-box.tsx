import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { TextArea } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { bringBack, editBox, replaceText, showWholeText, useDraft } from './draft.ts';
import { MOST_UNFOLDED_CHARACTERS, fold } from './folds.ts';
import { TextToTry } from './text-to-try.tsx';

export function TextBox({ rows, children }: { rows: number; children?: ReactNode }): ReactNode {
  const { shown, text, aside } = useDraft();
  return (
    <div className="text-box stack">
      <TextArea
        ref={foldLongPastes}
        className="prose"
        rows={rows}
        label={t('Text to attribute')}
        placeholder={t('Type or paste a sentence, a page or a whole book')}
        value={shown}
        onChange={editBox}
      />
      {shown !== text && (
        <p className="row small">
          <span className="muted">
            {t('In the box, ⋮ stands for the middle. The answer is for all {{count}} characters.', {
              count: text.length,
            })}
          </span>
          <Button kind="link" onClick={showWholeText}>
            {t('Show all')}
          </Button>
          <Button kind="link" onClick={() => replaceText('')}>
            {t('Clear')}
          </Button>
        </p>
      )}
      {aside.length > 0 && (
        <p className="row small">
          <span className="muted">{t('Your earlier text was set aside.')}</span>
          <Button kind="link" onClick={bringBack}>
            {t('Bring it back')}
          </Button>
        </p>
      )}
      <TextToTry />
      {children}
    </div>
  );
}

/** Takes a long text before the box lays it out. React's own onBeforeInput is not this event. */
function foldLongPastes(box: HTMLTextAreaElement): () => void {
  const onBeforeInput = (event: InputEvent): void => {
    if (!event.data || event.data.length <= MOST_UNFOLDED_CHARACTERS || !event.cancelable) return;
    const beside = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
    const folded = fold(event.data.replace(/\r\n?/g, '\n'), beside);
    if (folded.length > MOST_UNFOLDED_CHARACTERS) return;
    // Deprecated, but the only way to insert text that Undo can take back.
    if (document.execCommand('insertText', false, folded)) event.preventDefault();
  };
  box.addEventListener('beforeinput', onBeforeInput);
  return () => box.removeEventListener('beforeinput', onBeforeInput);
}

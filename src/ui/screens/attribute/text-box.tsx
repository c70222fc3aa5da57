import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { TextArea } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { MOST_BOX_CHARACTERS, editBox, setText, showWholeText, useDraft } from './draft.ts';

export function TextBox({ rows }: { rows: number }): ReactNode {
  const { shown, held } = useDraft();
  return (
    <div className="text-box stack">
      <TextArea
        ref={catchLongPastes}
        className="prose"
        rows={rows}
        label={t('Text to attribute')}
        placeholder={t('Type or paste a sentence, a page or a whole book')}
        value={shown}
        onChange={editBox}
      />
      {held && (
        <p className="row small">
          <span className="muted">
            {t('The box shows the start. The answer is for all {{count}} characters.', {
              count: shown.length + held.length,
            })}
          </span>
          <Button kind="link" onClick={showWholeText}>
            {t('Show all')}
          </Button>
          <Button kind="link" onClick={() => setText('')}>
            {t('Clear')}
          </Button>
        </p>
      )}
    </div>
  );
}

/** Takes a long text before the box lays it out. React's own onBeforeInput is not this event. */
function catchLongPastes(box: HTMLTextAreaElement): () => void {
  const onBeforeInput = (event: InputEvent): void => {
    if (!event.data || event.data.length <= MOST_BOX_CHARACTERS || !event.cancelable) return;
    event.preventDefault();
    editBox(box.value.slice(0, box.selectionStart) + event.data + box.value.slice(box.selectionEnd));
  };
  box.addEventListener('beforeinput', onBeforeInput);
  return () => box.removeEventListener('beforeinput', onBeforeInput);
}

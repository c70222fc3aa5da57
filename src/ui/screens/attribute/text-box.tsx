import { useRef, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { useDrops, type DroppedFile } from '../../components/drop-zone.tsx';
import { TextArea } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { hrefOf } from '../../routing.ts';
import { bringBack, editBox, replaceText, showWholeText, useDraft } from './draft.ts';
import { addDropped } from './dropped-texts.ts';
import { MOST_UNFOLDED_CHARACTERS, fold, unfold } from './folds.ts';
import { TextToTry } from './text-to-try.tsx';

export function TextBox({ rows, children }: { rows: number; children?: ReactNode }): ReactNode {
  const { shown, text, aside } = useDraft();
  const box = useRef<HTMLDivElement>(null);
  const isActive = useDrops(box, attributeFiles);
  return (
    <div ref={box} data-drops="exact" className={isActive ? 'text-box stack active' : 'text-box stack'}>
      <TextArea
        ref={keepFolded}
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

/** Files that are dropped on the box are texts to attribute, on whichever screen it stands. */
function attributeFiles(files: DroppedFile[]): void {
  void addDropped(files);
  location.hash = hrefOf('attribute');
}

/** A long text is folded on its way into the box, and unfolded on its way out. */
function keepFolded(box: HTMLTextAreaElement): () => void {
  // React's own onBeforeInput is not this event, which comes before the box lays the text out.
  const onBeforeInput = (event: InputEvent): void => {
    if (!event.data || event.data.length <= MOST_UNFOLDED_CHARACTERS || !event.cancelable) return;
    const beside = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
    const folded = fold(event.data.replace(/\r\n?/g, '\n'), beside);
    if (folded.length > MOST_UNFOLDED_CHARACTERS) return;
    // Deprecated, but the only way to insert text that Undo can take back.
    if (document.execCommand('insertText', false, folded)) event.preventDefault();
  };
  const onTaken = (event: ClipboardEvent | DragEvent): void => {
    const selected = box.value.slice(box.selectionStart, box.selectionEnd);
    const whole = unfold(selected);
    if (whole === selected) return;
    if ('dataTransfer' in event) return event.dataTransfer?.setData('text/plain', whole);
    event.clipboardData?.setData('text/plain', whole);
    event.preventDefault();
    if (event.type === 'cut') document.execCommand('delete');
  };
  const listening = new AbortController();
  box.addEventListener('beforeinput', onBeforeInput, listening);
  for (const type of ['copy', 'cut', 'dragstart'] as const) box.addEventListener(type, onTaken, listening);
  return () => listening.abort();
}

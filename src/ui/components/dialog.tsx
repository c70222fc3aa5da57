import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../i18n.ts';
import { Button } from './button.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Modal, and open for as long as it is rendered. Focus starts in its first field, if it has one. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('input:not([type]), textarea')?.focus();
    // Closing, unlike removing, gives the focus back.
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={wide ? 'dialog card wide' : 'dialog card'}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && onClose()}
    >
      <div className="stack">
        <div className="heading">
          <h2 id={titleId} dir="auto">
            {title}
          </h2>
          <Button kind="quiet" aria-label={t('Close')} onClick={onClose}>
            <svg width="14" height="14" viewBox="0 0 14 14" aria-hidden="true">
              <path d="m1 1 12 12M13 1 1 13" stroke="currentColor" strokeWidth="1.75" />
            </svg>
          </Button>
        </div>
        {children}
        {actions && <div className="row dialog-actions">{actions}</div>}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  action: string;
  onConfirm(): void;
}

/** Asks before what cannot be undone. */
export function ConfirmDialog({ title, action, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button kind="danger" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, onClose, actions }}>
      <p>{children}</p>
    </Dialog>
  );
}

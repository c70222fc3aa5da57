import { useState, type ReactNode } from 'react';
import type { Page } from '../../../engine/exploration/texts.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Scroller } from '../../components/scroller.tsx';
import { formatPercent } from '../../format.ts';
import { t } from '../../i18n.ts';
import { describeItem } from './describe.ts';
import { Outcome } from './outcome.tsx';
import type { Opened } from './selection.ts';
import { useView } from './use-view.ts';

/** A text as the user gave it, a page at a time. */
export function TextDialog({ opened, onClose }: { opened: Opened; onClose(): void }): ReactNode {
  const [at, setAt] = useState(opened.at);
  const page = useView('page', { documents: opened.documents, at });
  return (
    <Dialog wide title={describeItem(opened)} onClose={onClose}>
      <Outcome of={page}>
        {({ view }) => (
          <>
            <PageText key={view.start} {...view} />
            <div className="row dialog-actions">
              <span className="muted small">
                {t('From {{share}} of the text', {
                  share: formatPercent(view.start / Math.max(1, view.length), 0),
                })}
              </span>
              <Button disabled={view.start === 0} onClick={() => setAt({ character: view.previous })}>
                {t('Previous page')}
              </Button>
              <Button
                disabled={view.start + view.text.length >= view.length}
                onClick={() => setAt({ character: view.start + view.text.length })}
              >
                {t('Next page')}
              </Button>
            </div>
          </>
        )}
      </Outcome>
    </Dialog>
  );
}

function PageText({ text, mark: [from, to] = [0, 0] }: Page): ReactNode {
  return (
    <Scroller className="prose text-page" label={t('Text')} dir="auto">
      {text.slice(0, from).trimStart()}
      {to > from && <mark>{text.slice(from, to)}</mark>}
      {to > from ? text.slice(to) : text.trimStart()}
    </Scroller>
  );
}

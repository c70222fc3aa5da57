import { useState, type ReactNode } from 'react';
import type { DocumentEntry } from '../../../project/catalogue.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Pager } from '../../components/pager.tsx';
import { Cut } from '../../files/cut.tsx';
import { sayRemarks } from '../../files/remarks.ts';
import { t, tn } from '../../i18n.ts';
import { changeCorpus } from '../../state/corpus.ts';
import { FieldDialog, type Field } from './field-dialog.tsx';
import { TokenPreview } from './token-preview.tsx';
import { useTrainingCuts } from './use-audit.ts';
import { useView } from './use-view.ts';

interface DocumentDialogProps {
  entry: DocumentEntry;
  /** The names of the corpus's fields. */
  fields: string[];
  onOpenFile(fileId: number): void;
  onClose(): void;
}

/** The cleaned text, what was cut from it, and its tokens. */
export function DocumentDialog({ entry, fields, onOpenFile, onClose }: DocumentDialogProps): ReactNode {
  const [part, setPart] = useState(0);
  const { result: preview, error } = useView((api, id) => api.text(id, entry.id, part), [entry.id, part]);
  const trainingCuts = useTrainingCuts(entry.id);
  return (
    <Dialog title={entry.name} onClose={onClose} wide>
      <div className="row small">
        <AuthorName name={entry.author} />
        <span className="muted">
          {tn(preview?.words ?? entry.words, '{{count}} word', '{{count}} words')}
        </span>
        <Button kind="link" onClick={() => onOpenFile(entry.file)}>
          {preview?.encoding
            ? t('Read as {{encoding}}', { encoding: preview.encoding })
            : t('How the file was read')}
        </Button>
      </div>
      <ErrorCallout error={error} />
      {preview && (
        <>
          <Fields id={entry.id} own={preview.fields} names={fields} />
          <TokenPreview {...preview.sample} />
          {preview.cuts.map(({ reason, text }, i) => (
            <Cut key={i} summary={t('Cut: {{reason}}', { reason: sayRemarks(reason) })} text={text} />
          ))}
          {trainingCuts.length > 0 && (
            <Cut summary={t('Kept out of training')} text={trainingCuts.join('\n\n')} />
          )}
          <Pager label={entry.name} from={part} count={1} total={preview.parts} onMove={setPart} />
          <p className="excerpt prose" dir="auto">
            {preview.text}
          </p>
        </>
      )}
    </Dialog>
  );
}

function Fields({ id, own, names }: { id: number; own: Record<string, string>; names: string[] }): ReactNode {
  const [editing, setEditing] = useState<Field | null>(null);
  return (
    <div className="row small">
      {Object.entries(own).map(([field, value]) => (
        <Button key={field} kind="link" onClick={() => setEditing({ field, value })}>
          <bdi>{field}</bdi>: <bdi>{value}</bdi>
        </Button>
      ))}
      <Button kind="link" onClick={() => setEditing({ field: '', value: '' })}>
        {t('Add a field')}
      </Button>
      {editing && (
        <FieldDialog
          initial={editing}
          names={names}
          onClose={() => setEditing(null)}
          onSubmit={(field) => {
            setEditing(null);
            void changeCorpus({ kind: 'field', documents: [id], ...field });
          }}
        />
      )}
    </div>
  );
}

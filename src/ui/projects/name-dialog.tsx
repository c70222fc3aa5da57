import { useId, useState, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { TextField } from '../components/fields.tsx';
import { t } from '../i18n.ts';

interface NameDialogProps {
  title: string;
  label: string;
  help?: string;
  initial?: string;
  suggestions?: readonly string[];
  optional?: boolean;
  /** The words on the button. */
  action: string;
  onSubmit(name: string): void;
  onClose(): void;
}

/** Asks for one line. */
export function NameDialog(props: NameDialogProps): ReactNode {
  const { title, label, help, initial = '', suggestions, optional, action, onSubmit, onClose } = props;
  const [name, setName] = useState(initial);
  const listId = useId();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(name.trim());
        }}
      >
        <TextField
          {...{ label, help }}
          value={name}
          onChange={setName}
          onFocus={({ target }) => target.select()}
          list={suggestions && listId}
        />
        {suggestions && <Suggestions id={listId} names={suggestions} />}
        <div className="row dialog-actions">
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button kind="primary" type="submit" disabled={!optional && name.trim() === ''}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function Suggestions({ id, names }: { id: string; names: readonly string[] }): ReactNode {
  return (
    <datalist id={id}>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </datalist>
  );
}

import type { ChangeNote } from '../../../project/records.ts';
import { t, tn } from '../../i18n.ts';

export function sayChange({ kind, values = {} }: ChangeNote): string {
  const n = Number(values.count);
  const wording: Record<ChangeNote['kind'], () => string> = {
    added: () => t('Added {{name}}', values),
    'rule-chosen': () => t('Chose how files are labelled'),
    'columns-chosen': () => t('Chose the columns of {{file}}', values),
    'encoding-chosen': () => t('Chose the encoding of {{file}}', values),
    'drama-chosen': () => t('Chose how plays are read'),
    'shape-chosen': () => t('Chose the header row and delimiter of {{file}}', values),
    'kept-whole': () =>
      tn(n, 'Kept the messages of {{count}} file whole', 'Kept the messages of {{count}} files whole'),
    'cut-again': () =>
      tn(n, 'Cut the messages of {{count}} file again', 'Cut the messages of {{count}} files again'),
    disputed: () => tn(n, 'Marked {{count}} document as disputed', 'Marked {{count}} documents as disputed'),
    filed: () =>
      tn(
        n,
        'Filed {{count}} document under {{author}}',
        'Filed {{count}} documents under {{author}}',
        values,
      ),
    merged: () => t('Merged {{before}} into {{after}}', values),
    renamed: () => t('Renamed {{before}} to {{after}}', values),
    grouped: () =>
      tn(
        n,
        'Put {{count}} document into the work {{work}}',
        'Grouped {{count}} documents into the work {{work}}',
        values,
      ),
    'other-writers': () =>
      tn(
        n,
        'Marked {{count}} document as by another writer',
        'Marked {{count}} documents as by other writers',
      ),
    candidates: () =>
      tn(n, 'Marked {{count}} document as by a candidate', 'Marked {{count}} documents as by candidates'),
    'field-set': () =>
      tn(n, 'Changed {{field}} in {{count}} document', 'Changed {{field}} in {{count}} documents', values),
    'left-out': () => tn(n, 'Left out {{count}} document', 'Left out {{count}} documents'),
    'put-back': () => tn(n, 'Put back {{count}} document', 'Put back {{count}} documents'),
    removed: () => tn(n, 'Removed {{count}} document', 'Removed {{count}} documents'),
    'file-removed': () => t('Removed {{file}}', values),
    'exclusions-changed': () => t('Changed what is kept out of training'),
    'typing-changed': () => t('Changed whether the texts are read as typed'),
    'notes-dismissed': () => t('Dismissed the notes on files'),
  };
  return wording[kind]();
}

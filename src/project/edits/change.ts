import { createRun, type Run } from '../../engine/numeric/run.ts';
import { toInputFile } from '../../io/read-corpus.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import type { TableShape } from '../../io/readers/source.ts';
import type { ColumnRoles } from '../../io/readers/tables/columns.ts';
import type { Exclusions } from '../../options/common.ts';
import type { Drama } from '../../options/reading.ts';
import { redo, undo } from '../history.ts';
import { applyEdit, type Bengali, type Edit } from './draft.ts';
import { addFiles, addPastedText, type PastedText } from './file-edits.ts';
import {
  dismiss,
  groupIntoWork,
  leaveOut,
  markOtherWriters,
  relabel,
  removeDocuments,
  removeFile,
  renameAuthor,
  setExclusion,
  setField,
  type DocumentIds,
} from './label-edits.ts';
import { chooseColumns, chooseDrama, chooseEncoding, chooseRule, chooseShape } from './reading-edits.ts';

/** Every change that the page can make to a corpus, as data. */
export type Change =
  | { kind: 'add'; files: { path: string; file: Blob }[] }
  | { kind: 'paste'; pasted: PastedText }
  | { kind: 'rule'; drop: number; rule: LabelRule }
  | { kind: 'columns'; file: number; columns: ColumnRoles }
  | { kind: 'encoding'; file: number; encoding: string; wholeDrop: boolean }
  | { kind: 'shape'; file: number; shape: TableShape }
  | { kind: 'drama'; file: number; drama: Drama }
  | { kind: 'rename'; author: string; label: string }
  | { kind: 'relabel'; documents: DocumentIds; label: string }
  | { kind: 'group'; documents: DocumentIds; title: string }
  | { kind: 'other-writers'; documents: DocumentIds; on: boolean }
  | { kind: 'field'; documents: DocumentIds; field: string; value: string }
  | { kind: 'leave-out' | 'put-back' | 'remove'; documents: DocumentIds }
  | { kind: 'exclusion'; exclusion: keyof Exclusions; on: boolean }
  | { kind: 'remove-file'; file: number }
  | { kind: 'dismiss-problems' | 'dismiss-guesses' }
  | { kind: 'undo' }
  | { kind: 'redo' };

export function changeCorpus(
  projectId: string,
  change: Change,
  run = createRun(),
  bengali: Bengali = {},
): Promise<void> {
  if (change.kind === 'undo') return undo(projectId);
  if (change.kind === 'redo') return redo(projectId);
  return applyEdit(projectId, editOf(change, run), bengali);
}

function editOf(change: Exclude<Change, { kind: 'undo' | 'redo' }>, run: Run): Edit {
  switch (change.kind) {
    case 'add':
      return addFiles(change.files.map(toInputFile), run);
    case 'paste':
      return addPastedText(change.pasted, run);
    case 'rule':
      return chooseRule(change.drop, change.rule, run);
    case 'columns':
      return chooseColumns(change.file, change.columns, run);
    case 'encoding':
      return chooseEncoding(change.file, change.encoding, change.wholeDrop, run);
    case 'shape':
      return chooseShape(change.file, change.shape, run);
    case 'drama':
      return chooseDrama(change.file, change.drama, run);
    case 'rename':
      return renameAuthor(change.author, change.label);
    case 'relabel':
      return relabel(change.documents, change.label);
    case 'group':
      return groupIntoWork(change.documents, change.title);
    case 'other-writers':
      return markOtherWriters(change.documents, change.on);
    case 'field':
      return setField(change.documents, change.field, change.value);
    case 'leave-out':
    case 'put-back':
      return leaveOut(change.documents, change.kind === 'leave-out');
    case 'remove':
      return removeDocuments(change.documents);
    case 'exclusion':
      return setExclusion(change.exclusion, change.on);
    case 'remove-file':
      return removeFile(change.file);
    case 'dismiss-problems':
      return dismiss({ seen: true });
    case 'dismiss-guesses':
      return dismiss({ guessedWords: undefined });
  }
}

import { createRun } from '../../engine/numeric/run.ts';
import { redo, undo } from '../history.ts';
import type { SentTokens } from '../token-cache.ts';
import { applyEdit, type Bengali, type Draft, type Edit } from './draft.ts';
import { addFiles, addPastedText } from './file-edits.ts';
import * as Labels from './label-edits.ts';
import {
  chooseColumns,
  chooseCutting,
  chooseDrama,
  chooseEncoding,
  chooseRule,
  chooseShape,
} from './reading-edits.ts';

const EDITS = {
  add: addFiles,
  paste: addPastedText,
  rule: chooseRule,
  columns: chooseColumns,
  encoding: chooseEncoding,
  shape: chooseShape,
  drama: chooseDrama,
  cutting: chooseCutting,
  merge: Labels.mergeAuthors,
  rename: Labels.renameAuthor,
  relabel: Labels.relabel,
  group: Labels.groupIntoWork,
  'other-writers': Labels.markOtherWriters,
  field: Labels.setField,
  'leave-out': Labels.leaveOut,
  'put-back': Labels.leaveOut,
  remove: Labels.removeDocuments,
  exclusion: Labels.setExclusion,
  'as-typed': Labels.setAsTyped,
  'remove-file': Labels.removeFile,
  'dismiss-problems': (draft: Draft) => Labels.dismiss(draft, { seen: true }),
  'dismiss-guesses': (draft: Draft) => Labels.dismiss(draft, { guessedWords: undefined }),
};

type EditKind = keyof typeof EDITS;
type RequestOf<Kind extends EditKind> = (typeof EDITS)[Kind] extends Edit<infer Request> ? Request : never;

/** Every change that the page can make to a corpus, as data: the kind of edit, with what that edit takes. */
export type Change =
  { [Kind in EditKind]: { kind: Kind } & RequestOf<Kind> }[EditKind] | { kind: 'undo' | 'redo' };

/** Those that a file's dialog makes. */
export type FileChange = Extract<Change, { file: number }>;

/** Gives the tokens of new files, so that training and the audit need not read them again. */
export async function changeCorpus(
  projectId: string,
  change: Change,
  run = createRun(),
  bengali: Bengali = {},
): Promise<SentTokens | undefined> {
  if (change.kind === 'undo') return void (await undo(projectId));
  if (change.kind === 'redo') return void (await redo(projectId));
  const edit: Edit = EDITS[change.kind];
  const tokens = await applyEdit(projectId, (draft) => edit(draft, change as never), run, bengali);
  return change.kind === 'add' ? tokens.send() : undefined;
}

import { createRun } from '../../index.ts';
import { UserError, listNames } from '../../notice.ts';
import { applyEdit } from '../../project/edits/draft.ts';
import { relabel } from '../../project/edits/label-edits.ts';
import type { OpenProject } from '../services/explore.ts';

/** `documents` are places among those in use. An empty label makes them texts to attribute. */
export interface LabelledGroup {
  label: string;
  documents: number[];
}

/** Files each group under its label, as one step that Undo takes back. */
export async function fileGroups(project: OpenProject, groups: LabelledGroup[]): Promise<void> {
  const edit: Parameters<typeof applyEdit>[1] = (draft) => {
    if (draft.revision !== project.revision)
      throw new UserError('Nothing was changed: the corpus is no longer the one that was grouped.');
    const ids = draft.documents.filter(({ leftOut }) => !leftOut).map(({ id }) => id);
    for (const { label, documents } of groups)
      relabel(draft, { label, documents: documents.map((place) => ids[place]) });
    const named = groups.filter(({ label }) => label !== '');
    const count = named.flatMap(({ documents }) => documents).length;
    return { kind: 'filed', values: { author: listNames(named.map(({ label }) => label)), count } };
  };
  await applyEdit(project.id, edit, createRun(), {});
}

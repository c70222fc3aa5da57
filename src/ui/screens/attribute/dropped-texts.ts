import { create } from 'zustand';
import type { DroppedFile } from '../../components/dropped-files.ts';
import { addKeptFiles, changeKeptFiles } from '../../files/kept-files.ts';
import { isSame } from '../../jobs/same.ts';
import { useDraft } from './draft.ts';

/** The file under Many texts to open in the box, once it has been read. */
export const useToOpen = create<{ toOpen?: string }>(() => ({}));

export async function addDropped(dropped: DroppedFile[]): Promise<void> {
  const [first] = await addKeptFiles('to attribute', dropped);
  // A manuscript dropped by itself gets its evidence and timeline at once.
  useToOpen.setState({ toOpen: dropped.length === 1 ? first?.path : undefined });
}

/** A file that is in the box, and is now read otherwise, opens there again. */
export async function changeDropped(shown: DroppedFile[], changed: DroppedFile[]): Promise<void> {
  const inBox = useDraft.getState().source;
  const [before, after] = [shown, changed].map((files) => [
    ...(files.find(({ path }) => `${inBox?.file}/`.startsWith(`${path}/`))?.choices ?? []),
  ]);
  await changeKeptFiles('to attribute', shown, changed);
  useToOpen.setState({ toOpen: inBox?.isEdited || isSame(before, after) ? undefined : inBox?.file });
}

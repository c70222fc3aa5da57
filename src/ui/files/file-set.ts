import type { Remote } from 'comlink';
import type { FileChange } from '../../project/edits/change.ts';
import type { FilePlace, viewer } from '../../project/views/viewer.ts';
import { connect } from '../../worker/client.ts';
import { useLive, type Live } from '../jobs/use-live.ts';
import './files.css';

export const viewerClient = connect('viewer');

/** Files that can be looked into and read otherwise: a corpus's, or those that were dropped for one job. */
export interface FileSet {
  place: FilePlace;
  /** Differs whenever what is in that place does. */
  revision?: string;
  /** Says whether it was made. */
  change(change: FileChange): Promise<boolean>;
}

export function useFiles<Result>(
  { place, revision }: FileSet,
  ask: (api: Remote<typeof viewer>, place: FilePlace) => Promise<Result>,
  inputs: unknown[],
): Live<Result> {
  return useLive(viewerClient, (api) => ask(api, place), [place, revision, ...inputs]);
}

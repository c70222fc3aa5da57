import { create } from 'zustand';
import type { CaseRecord } from '../../../report/verification/record.ts';
import { createWorkerClient } from '../../../worker/client.ts';
import type { CaseRequest } from '../../../worker/verify/verify-inputs.ts';
import type { Choice, PanOutcome, VerifyApi } from '../../../worker/verify/verify.worker.ts';
import type { DroppedFile } from '../../components/drop-zone.tsx';
import { useProject } from '../../state/project.ts';

export const verifier = createWorkerClient<VerifyApi>(
  () => new Worker(new URL('../../../worker/verify/verify.worker.ts', import.meta.url), { type: 'module' }),
);

/** Where a part of the case comes from. Null follows the project: from it, if it has authors. */
export type Origin = 'project' | 'files' | 'paste';

export interface VerifyState {
  origins: Record<'known' | 'questioned' | 'reference', Origin | null>;
  files: Record<'known' | 'questioned' | 'reference' | 'test' | 'train', DroppedFile[]>;
  candidate: string | null;
  /** The candidate's works that are not to count as known. */
  without: string[];
  questionedId: number | null;
  pasted: string;
  choice: Required<Choice>;
  record?: CaseRecord;
  /** What `record` was made from. A saved case has none. */
  request?: CaseRequest;
  panOutcome?: PanOutcome;
}

/** Outlives the screen, so that a look at the corpus loses nothing. */
export const useVerify = create<VerifyState>(() => ({
  origins: { known: null, questioned: null, reference: null },
  files: { known: [], questioned: [], reference: [], test: [], train: [] },
  candidate: null,
  without: [],
  questionedId: null,
  pasted: '',
  choice: { method: 'cohort', settings: {}, seed: 1 },
}));

useProject.subscribe(({ project }, before) => {
  if (before.project && project?.id !== before.project.id)
    useVerify.setState(useVerify.getInitialState(), true);
});

export function choose(change: Partial<Choice>): Choice {
  const choice = { ...useVerify.getState().choice, ...change };
  useVerify.setState({ choice });
  return choice;
}

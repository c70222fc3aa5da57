import { create } from 'zustand';
import { connect } from '../../../worker/client.ts';
import type { CaseRequest } from '../../../worker/verify/verify-inputs.ts';
import type { Choice } from '../../../worker/services/verify.ts';
import type { DroppedFile } from '../../components/drop-zone.tsx';
import { createProjectJob } from '../../jobs/job.ts';
import { useProject } from '../../state/project.ts';

export const verifier = connect('verify');

export interface CaseInput {
  request: CaseRequest;
  choice: Choice;
  /** Of the project's corpus. */
  revision?: string;
}

export const weighing = createProjectJob(
  connect('verify'),
  (api, { request, choice }: CaseInput, onProgress) => api.weighCase(request, choice, onProgress),
);

export const answeringPan = createProjectJob(
  connect('verify'),
  (api, { test, train, choice }: { test: DroppedFile[]; train: DroppedFile[]; choice: Choice }, onProgress) =>
    api.answerPanSet(test, train, choice, onProgress),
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

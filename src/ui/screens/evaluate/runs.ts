import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Request } from '../../../engine/evaluation/request.ts';
import { newId, type ResultInfo } from '../../../project/records.ts';
import { deleteResult, listResults, loadResult, saveResult } from '../../../project/results.ts';
import { createWorkerClient, isCancellation, type WorkerClient } from '../../../worker/client.ts';
import type { EvaluationApi, Report } from '../../../worker/evaluate/evaluation.worker.ts';
import { say } from '../../i18n.ts';
import { currentProject, useProject } from '../../state/project.ts';

interface RunsState {
  /** Newest first. */
  saved: ResultInfo[];
  open: { id: string; report: Report } | null;
  /** From 0 to 1 while a run is under way. It goes on while the user is on another screen. */
  progress: number | null;
  /** What that run is working on, after its first result. */
  stage: Report['next'];
  error: unknown;
}

const KIND = 'evaluation';
const NO_RUNS: RunsState = { saved: [], open: null, progress: null, stage: null, error: null };

const startWorker = (): Worker =>
  new Worker(new URL('../../../worker/evaluate/evaluation.worker.ts', import.meta.url), { type: 'module' });
const runner = createWorkerClient<EvaluationApi>(startWorker);
/** Answers questions about results, also while `runner` is busy. */
export const reviewer: WorkerClient<EvaluationApi> = createWorkerClient(startWorker);

export const useRuns = create<RunsState>(() => NO_RUNS);

useProject.subscribe(({ project }, before) => {
  if (project?.id === before.project?.id) return;
  cancelRun();
  useRuns.setState(NO_RUNS);
});

/** Each part of the result is shown and saved as it comes, so Cancel keeps what was finished. */
export function startRun(request: Request, testId?: string): Promise<void> {
  const { id: projectId, revision } = currentProject();
  const id = newId();
  const keep = async (report: Report): Promise<void> => {
    useRuns.setState({ open: { id, report }, stage: report.next });
    await saveResult(projectId, { kind: KIND, id, revision, name: say(report.title) }, report);
    await listRuns();
  };
  const onProgress = proxy((progress: number) =>
    useRuns.setState((state) => (state.progress === null ? state : { progress })),
  );
  // Parts come by another channel than the whole, and a late one must not replace it.
  let ended = false;
  const onPartial = proxy((report: Report) => void (ended || reporting(() => keep(report))));
  useRuns.setState({ progress: 0, stage: null, error: null });
  return reporting(async () => {
    try {
      const whole = runner.run((api) =>
        api.evaluate({ projectId, revision, testId }, request, onProgress, onPartial),
      );
      await keep(await whole.finally(() => (ended = true)));
    } finally {
      useRuns.setState({ progress: null });
      // The worker holds the corpus and its models, and nothing more will ask for them.
      runner.stop();
    }
  });
}

export function cancelRun(): void {
  runner.stop();
}

/** Without an id, the run that is open stays, or else the newest opens. */
export function openRun(wanted?: string): Promise<void> {
  return reporting(async () => {
    await listRuns();
    const { open, saved } = useRuns.getState();
    const id = wanted ?? (open ? undefined : saved[0]?.id);
    const report = id && (await loadResult<Report>(currentProject().id, id));
    if (report) useRuns.setState({ open: { id, report } });
  });
}

export function deleteRun(id: string): Promise<void> {
  return reporting(async () => {
    await deleteResult(currentProject().id, id);
    useRuns.setState({ open: null });
    await openRun();
  });
}

async function listRuns(): Promise<void> {
  useRuns.setState({ saved: await listResults(currentProject().id, KIND) });
}

async function reporting(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!isCancellation(error)) useRuns.setState({ error });
  }
}

import { create } from 'zustand';
import type { Settings } from '../../engine/methods/settings.ts';
import type { Notice } from '../../engine/notice.ts';
import type { MethodInfo, TrainingJob } from '../../worker/training.ts';
import { bestModel, canTrain, chosenSettings, type ReadyModel } from './model-choice.ts';
import { projectsChanged, setProjectSetting, useProject } from './project.ts';
import { describeMethods, noticeOf, train } from './trainer.ts';

export interface TrainingState {
  /** Empty until the worker has listed them. */
  methods: MethodInfo[];
  defaultMethod: string;
  /** The user's choice for this project, with every setting filled in. */
  method: string;
  settings: Settings;
  ready: ReadyModel | null;
  /** From 0 to 1 while training. */
  progress: number | null;
  /** Why the chosen model is neither ready nor in training. */
  stopped: 'cancelled' | Notice | null;
}

export const useTraining = create<TrainingState>(() => ({
  methods: [],
  defaultMethod: '',
  method: '',
  settings: {},
  ready: null,
  progress: null,
  stopped: null,
}));

/** The corpus, method and settings last asked for, so that each is tried once. */
let target = '';
let running: AbortController | undefined;

/** From now on, trains whenever the open project lacks the model that it asks for. */
export async function keepTrained(): Promise<void> {
  useProject.subscribe(followProject);
  try {
    useTraining.setState(await describeMethods());
    followProject();
  } catch (error) {
    useTraining.setState({ stopped: noticeOf(error) });
  }
}

/** Without `settings`, the method gets those that it last had in this project. */
export async function chooseMethod(method: string, settings?: Settings): Promise<void> {
  await Promise.all([
    settings && setProjectSetting(`method ${method}`, settings),
    setProjectSetting('method', method),
  ]);
}

export function cancelTraining(): void {
  running?.abort();
  useTraining.setState({ progress: null, stopped: 'cancelled' });
}

export function retryTraining(): void {
  target = '';
  followProject();
}

function followProject(): void {
  const { project } = useProject.getState();
  const { methods, defaultMethod, ...before } = useTraining.getState();
  const named = (id: unknown): MethodInfo | undefined => methods.find((method) => method.id === id);
  const method = named(project?.settings.method) ?? named(defaultMethod);
  if (!project || !method) return;

  const settings = unlessEqual(chosenSettings(project, method), before.settings);
  const ready = unlessEqual(bestModel(project, method.id, settings), before.ready);
  useTraining.setState({ method: method.id, settings, ready });

  const isWanted = canTrain(project) && (!ready || ready.standIn);
  const wanted = isWanted ? JSON.stringify([project.id, project.revision, method.id, settings]) : '';
  if (wanted === target) return;
  target = wanted;
  running?.abort();
  useTraining.setState({ progress: isWanted ? 0 : null, stopped: null });
  if (isWanted)
    void run({ projectId: project.id, method: method.id, settings, needsQuick: ready?.stale ?? true });
}

async function run(job: TrainingJob): Promise<void> {
  const { signal } = (running = new AbortController());
  try {
    await train(job, signal, (event) => {
      if (event === 'quick') void projectsChanged();
      else if (!signal.aborted) useTraining.setState({ progress: event });
    });
    await projectsChanged();
  } catch (error) {
    if (!signal.aborted) useTraining.setState({ progress: null, stopped: noticeOf(error) });
  }
}

/** Keeps the old object when nothing in it changed, so that what depends on it does not run again. */
function unlessEqual<T>(value: T, before: T): T {
  return JSON.stringify(value) === JSON.stringify(before) ? before : value;
}

import { proxy } from 'comlink';
import { create } from 'zustand';
import type { MethodInfo } from '../../engine/methods/method.ts';
import type { Settings } from '../../options/settings.ts';
import { createWorkerClient } from '../../worker/client.ts';
import type { TrainingEvent, TrainingJob } from '../../worker/training/training.ts';
import type { TrainingApi } from '../../worker/training/training.worker.ts';
import { bestModel, canTrain, chosenSettings, type ReadyModel } from './model-choice.ts';
import { projectsChanged, setProjectSetting, useProject } from './project.ts';
import { unlessEqual } from './unless-equal.ts';

export interface TrainingState {
  /** Empty until there is a corpus or a model: the first visit should not wait for the engine. */
  methods: MethodInfo[];
  defaultMethod: string;
  /** The user's choice for this project, with every setting filled in. */
  method: string;
  settings: Settings;
  ready: ReadyModel | null;
  /** From 0 to 1 while training. */
  progress: number | null;
  /** Why the chosen model is neither ready nor in training. */
  stopped: 'cancelled' | { error: unknown } | null;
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

const trainer = createWorkerClient<TrainingApi>(
  () => new Worker(new URL('../../worker/training/training.worker.ts', import.meta.url), { type: 'module' }),
);

let hasAskedForMethods = false;
/** No model is called ready before this has loaded, since the audit would then start and slow it. */
let firstModel: Promise<void> | undefined;
/** The corpus, method and settings last asked for, so that each is tried once. */
let target = '';
let running: AbortController | undefined;

/** From now on, trains whenever the open project lacks the model that it asks for. */
export function keepTrained(loading: Promise<void>): void {
  firstModel = loading;
  useProject.subscribe(followProject);
  followProject();
}

/** Starts the worker, so that it is ready when the corpus is. */
export async function listMethods(): Promise<void> {
  if (hasAskedForMethods) return;
  hasAskedForMethods = true;
  try {
    const [described] = await Promise.all([trainer.run((api) => api.describeMethods()), firstModel]);
    useTraining.setState(described);
    followProject();
  } catch (error) {
    useTraining.setState({ stopped: { error } });
  }
}

/** Without `settings`, the method gets those that it last had in this project. */
export async function chooseMethod(method: string, settings?: Settings): Promise<void> {
  await Promise.all([
    settings && setProjectSetting(`method ${method}`, settings),
    setProjectSetting('method', method),
  ]).catch((error: unknown) => useTraining.setState({ stopped: { error } }));
}

export function cancelTraining(): void {
  running?.abort();
  useTraining.setState({ progress: null, stopped: 'cancelled' });
}

export function retryTraining(): void {
  target = '';
  hasAskedForMethods = useTraining.getState().methods.length > 0;
  useTraining.setState({ stopped: null });
  followProject();
}

function followProject(): void {
  const { project } = useProject.getState();
  const { methods, defaultMethod, ...before } = useTraining.getState();
  const named = (id: unknown): MethodInfo | undefined => methods.find((method) => method.id === id);
  const method = named(project?.settings.method) ?? named(defaultMethod);
  if (project && (project.documents > 0 || project.models.length > 0)) void listMethods();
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
  const report = (event: TrainingEvent): void => {
    if (event === 'quick') void projectsChanged();
    else if (!signal.aborted) useTraining.setState({ progress: event });
  };
  try {
    await trainer.run((api) => api.train(job, proxy(report)), signal);
    // Ending the worker frees its memory and its pool.
    trainer.stop();
    await projectsChanged();
  } catch (error) {
    if (signal.aborted) return;
    trainer.stop();
    useTraining.setState({ progress: null, stopped: { error } });
  }
}

import { create } from 'zustand';
import type { MethodInfo } from '../../engine/methods/method.ts';
import type { Settings } from '../../options/settings.ts';
import type { TrainingJob } from '../../project/train-project.ts';
import type { AuditReport } from '../../project/views/auditor.ts';
import { connect } from '../../worker/client.ts';
import { createJob } from '../jobs/job.ts';
import { isSame, unlessSame } from '../jobs/same.ts';
import { bestModel, canTrain, chosenSettings, type ReadyModel } from './model-choice.ts';
import { projectsChanged, setProjectSetting, useProject } from './project.ts';
import { heldTokens } from './read-tokens.ts';

export interface TrainingState {
  /** Empty until there is a corpus or a model: the first visit should not wait for the engine. */
  methods: MethodInfo[];
  defaultMethod: string;
  /** The user's choice for this project, with every setting filled in. */
  method: string;
  settings: Settings;
  ready: ReadyModel | null;
}

export const useTraining = create<TrainingState>(() => ({
  methods: [],
  defaultMethod: '',
  method: '',
  settings: {},
  ready: null,
}));

export const trainer = connect('training');

/** Of the latest training. It gives null if that ended first. */
let audited: { revision: string; audit: Promise<AuditReport | null> } | undefined;

/** Each corpus, method and settings is tried once. */
export const training = createJob(
  trainer,
  async (api, job: Omit<TrainingJob, 'needsQuick' | 'tokens'> & { revision: string }, onProgress) => {
    const needsQuick = useTraining.getState().ready?.stale ?? true;
    let settle!: (audit: AuditReport | null) => void;
    audited = { revision: job.revision, audit: new Promise((resolve) => (settle = resolve)) };
    await api
      .train({ ...job, needsQuick, tokens: heldTokens(job.projectId) }, onProgress, (event) =>
        event === 'quick'
          ? void projectsChanged()
          : settle(event.revision === job.revision ? event.audit : null),
      )
      .finally(() => settle(null));
    await projectsChanged();
  },
  { endsWorker: true },
);

let hasAskedForMethods = false;
/** No model is called ready before this has loaded, since the audit would then start and slow it. */
let firstModel: Promise<void> | undefined;

/** Training screens the corpus anyway, and so audits it too. */
export async function auditFromTraining(revision: string): Promise<AuditReport | null> {
  return audited?.revision === revision ? audited.audit : null;
}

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
    const [described] = await Promise.all([trainer.api.describeMethods(), firstModel]);
    useTraining.setState(described);
    followProject();
  } catch (error) {
    training.setState({ error });
  }
}

/** Without `settings`, the method gets those that it last had in this project, and “style only” as it stands. */
export async function chooseMethod(method: string, settings?: Settings): Promise<void> {
  const last = useProject.getState().project?.settings[`method ${method}`] as Settings | undefined;
  const { styleOnly = false } = useTraining.getState().settings;
  await Promise.all([
    setProjectSetting(`method ${method}`, settings ?? { ...last, styleOnly }),
    setProjectSetting('method', method),
  ]).catch((error: unknown) => training.setState({ error }));
}

export function retryTraining(): void {
  hasAskedForMethods = useTraining.getState().methods.length > 0;
  training.reset();
  followProject();
}

function followProject(): void {
  const { project } = useProject.getState();
  const { methods, defaultMethod, ...before } = useTraining.getState();
  const named = (id: unknown): MethodInfo | undefined => methods.find((method) => method.id === id);
  const method = named(project?.settings.method) ?? named(defaultMethod);
  if (project && (project.documents > 0 || project.models.length > 0)) void listMethods();
  if (!project || !method) return;

  const settings = unlessSame(chosenSettings(project, method), before.settings);
  const ready = unlessSame(bestModel(project, method, settings), before.ready);
  useTraining.setState({ method: method.id, settings, ready });

  const wanted = { projectId: project.id, revision: project.revision, method: method.id, settings };
  const { asked } = training.getState();
  if (!canTrain(project) || (ready && !ready.standIn)) {
    if (asked) training.reset();
  } else if (!isSame(wanted, asked)) {
    training.reset();
    void training.start(wanted);
  }
}

import { createBrowserPool } from '../pool/browser-pool.ts';
import { exposeApi } from '../expose.ts';
import { describeMethods, trainProject, type TrainingEvent, type TrainingJob } from './training.ts';

const api = {
  describeMethods,
  train: (job: TrainingJob, report: (event: TrainingEvent) => void): Promise<void> =>
    trainProject(job, createBrowserPool(), report),
};

export type TrainingApi = typeof api;

exposeApi(api);

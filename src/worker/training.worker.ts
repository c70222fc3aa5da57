import { expose } from 'comlink';
import { createBrowserPool } from './browser-pool.ts';
import { describeMethods, trainProject, type TrainingEvent, type TrainingJob } from './training.ts';

const api = {
  describeMethods,
  train: (job: TrainingJob, report: (event: TrainingEvent) => void): Promise<void> =>
    trainProject(job, createBrowserPool(), report),
};

export type TrainingApi = typeof api;

expose(api);

import { createBrowserPool } from '../pool/browser-pool.ts';
import { describeMethods, trainProject, type TrainingEvent, type TrainingJob } from '../training/training.ts';

export default {
  describeMethods,
  train: (job: TrainingJob, report: (event: TrainingEvent) => void): Promise<void> =>
    trainProject(job, createBrowserPool(), report),
};

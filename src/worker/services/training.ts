import type { MethodInfo } from '../../engine/methods/method.ts';
import { DEFAULT_METHOD, METHODS, createRun } from '../../index.ts';
import { trainProject, type TrainingEvent, type TrainingJob } from '../../project/train-project.ts';
import { throttle } from '../expose.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';

export default {
  describeMethods(): { methods: MethodInfo[]; defaultMethod: string } {
    const methods = METHODS.map(({ id, name, summary, scale, settings }) => ({
      id,
      name,
      summary,
      scale,
      settings,
    }));
    return { methods, defaultMethod: DEFAULT_METHOD };
  },

  train: (
    job: TrainingJob,
    onProgress: (share: number) => void,
    report: (event: TrainingEvent) => void,
  ): Promise<void> =>
    trainProject(job, createRun({ pool: createBrowserPool(), progress: throttle(onProgress) }), report),
};

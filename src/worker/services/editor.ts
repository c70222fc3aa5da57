import { createRun } from '../../index.ts';
import { changeCorpus, type Change } from '../../project/edits/change.ts';
import { BENGALI } from '../../ui/messages/bengali.ts';
import { throttle } from '../expose.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';

export default {
  async change(projectId: string, change: Change, onProgress: (share: number) => void): Promise<void> {
    const pool = createBrowserPool();
    try {
      await changeCorpus(projectId, change, createRun({ pool, progress: throttle(onProgress) }), BENGALI);
    } finally {
      pool.close();
    }
  },
};

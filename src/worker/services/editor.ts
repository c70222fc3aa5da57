import { createRun } from '../../index.ts';
import { changeCorpus, type Change } from '../../project/edits/change.ts';
import type { SentTokens } from '../../project/token-cache.ts';
import { BENGALI } from '../../ui/messages/bengali.ts';
import { throttle } from '../expose.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';

export default {
  async change(
    projectId: string,
    change: Change,
    onProgress: (share: number) => void,
  ): Promise<SentTokens | undefined> {
    const pool = createBrowserPool();
    try {
      return await changeCorpus(
        projectId,
        change,
        createRun({ pool, progress: throttle(onProgress) }),
        BENGALI,
      );
    } finally {
      pool.close();
    }
  },
};

import { Corpus } from '../../engine/exploration/corpus.ts';
import { Recent } from '../../engine/exploration/recent.ts';
import { VIEWS, type ViewName } from '../../engine/exploration/views/index.ts';
import { createRun } from '../../engine/numeric/run.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';
import { throttle } from '../expose.ts';

type OnProgress = (share: number) => unknown;

const pool = createBrowserPool();
const corpora = new Recent<Corpus>(1);
let queue: Promise<unknown> = Promise.resolve();

export default {
  view(
    project: { id: string; revision: string },
    name: ViewName,
    request: unknown,
    onProgress: OnProgress,
  ): Promise<unknown> {
    return inTurn(async () => {
      const run = createRun({ pool, progress: throttle(onProgress) });
      const corpus = await corpora.get(
        project,
        async () => new Corpus((await loadDocuments(project.id)).documents, run),
      );
      corpus.run = run;
      try {
        return await VIEWS[name](corpus, request as never);
      } finally {
        pool.close();
      }
    });
  },
};

/** Jobs that ran side by side would each count what the other is counting. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

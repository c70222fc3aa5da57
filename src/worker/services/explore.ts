import { Explorer, createRun, dropLines, exploredTexts as texts, hands, views } from '../../index.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { fileGroups } from '../explore/file-groups.ts';
import { throttle } from '../expose.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';

export type Questions = typeof QUESTIONS;

export interface OpenProject {
  id: string;
  revision: string;
}

const QUESTIONS = { ...views, ...texts };
/** A table has thousands of short texts, which need not each be reported. */
const SHORT_TEXT = 50_000;
const MS_BETWEEN_REPORTS = 100;
const pool = createBrowserPool();
let opened: (OpenProject & { explorer: Explorer }) | undefined;
let queue: Promise<unknown> = Promise.resolve();

export default {
  view(
    project: OpenProject,
    name: keyof Questions,
    request: unknown,
    onProgress: (share: number) => unknown,
  ) {
    return inTurn(async (): Promise<unknown> => {
      if (opened?.id !== project.id || opened.revision !== project.revision) {
        // The corpus may have changed since the question was asked, and Undo may then bring that revision back.
        const corpus = await loadDocuments(project.id);
        opened = { id: project.id, revision: corpus.revision, explorer: new Explorer(corpus) };
      }
      const run = (opened.explorer.run = createRun({ pool, progress: throttle(onProgress) }));
      try {
        return await QUESTIONS[name](opened.explorer, request as never, run);
      } finally {
        pool.close();
      }
    });
  },

  hands: (text: string, asTyped: boolean, onProgress: (share: number) => unknown) =>
    hands(text, { asTyped }, { progress: throttle(onProgress) }),

  fileGroups,

  /** Tells each text's length before it tries the pattern on it, so that the page can end a worker that is stuck. */
  async tryPattern(project: OpenProject, pattern: string, onText: (characters: number) => unknown) {
    let toldAt = -Infinity;
    for (const { text } of (await loadDocuments(project.id)).documents) {
      if (text.length > SHORT_TEXT || performance.now() - toldAt > MS_BETWEEN_REPORTS) {
        void onText(Math.max(text.length, SHORT_TEXT));
        toldAt = performance.now();
      }
      dropLines(text, pattern);
    }
  },
};

/** Jobs that ran side by side would each count what the other is counting. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

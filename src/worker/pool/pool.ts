import { transfer, wrap, type Endpoint, type Remote } from 'comlink';
import { THIS_THREAD, type Pool, type Task } from '../../engine/numeric/run.ts';
import { runTask } from './tasks.ts';

/** Each thread holds its own share of the work in memory, and few jobs split further than this. */
const MOST_THREADS = 4;

/** A started thread. A pool's threads serve `poolService`. */
export interface Thread {
  endpoint: Endpoint;
  /** Resolves once the thread can go on without this one's event loop. */
  started: Promise<unknown>;
  /** Rejects if the thread dies. */
  died: Promise<never>;
  stop(): void;
}

export interface ThreadPool extends Pool {
  close(): void;
}

/** A pool over Web Workers or Node's threads. The caller's thread takes its share of the tasks. */
export function createPool(cores: number, start: () => Thread): ThreadPool {
  const size = Math.max(1, Math.min(cores, MOST_THREADS));
  let helpers: { thread: Thread; api: Remote<typeof poolService> }[] = [];

  async function map<Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    onDone?: (share: number) => void,
  ): Promise<Output[]> {
    const lanes = Math.min(size, inputs.length);
    while (helpers.length < lanes - 1) {
      const thread = start();
      helpers.push({ thread, api: wrap(thread.endpoint) });
    }
    const outputs: Output[] = [];
    // Tasks are dealt out at once: this thread cannot hand out more while it is busy with its own.
    const elsewhere = Promise.all(
      inputs.map(async (input, i) => {
        if (i % lanes === 0) return;
        const { thread, api } = helpers[(i % lanes) - 1];
        outputs[i] = (await Promise.race([api.run(task.name, input), thread.died])) as Output;
      }),
    );
    const here = async (): Promise<void> => {
      await Promise.all(
        helpers.slice(0, lanes - 1).map(({ thread }) => Promise.race([thread.started, thread.died])),
      );
      // The threads have like shares, so this one's progress stands for all.
      const own = await THIS_THREAD.map(
        task,
        inputs.filter((_, i) => i % lanes === 0),
        onDone,
      );
      own.forEach((output, i) => (outputs[i * lanes] = output));
    };
    await Promise.all([elsewhere, here()]);
    return outputs;
  }

  function close(): void {
    for (const { thread } of helpers) thread.stop();
    helpers = [];
  }

  return { size, map, close };
}

export const poolService = {
  async run(name: string, input: unknown): Promise<unknown> {
    const output = await runTask(name, input);
    return typeof output === 'object' && output ? transfer(output, [...buffersOf(output)]) : output;
  },
};

function buffersOf(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) buffersOf(part, found);
  return found;
}

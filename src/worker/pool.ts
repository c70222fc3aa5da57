import { expose, transfer, wrap, type Endpoint, type Remote } from 'comlink';
import type { Pool, Task } from '../engine/parallel/run.ts';
import { runTask } from '../engine/parallel/tasks.ts';

/** Each thread holds its own share of the work in memory, and few jobs split further than this. */
const MOST_THREADS = 4;

/** A started thread that calls `serveTasks`. */
export interface Thread {
  endpoint: Endpoint;
  /** Rejects if the thread dies. */
  died: Promise<never>;
  stop(): void;
}

export interface ThreadPool extends Pool {
  /** Ends the threads. The pool starts new ones if it is used again. */
  close(): void;
}

/** A pool over Web Workers or Node's threads. The caller's thread takes its share of the tasks. */
export function createPool(cores: number, start: () => Thread): ThreadPool {
  const size = Math.max(1, Math.min(cores, MOST_THREADS));
  let helpers: { thread: Thread; run: Remote<typeof runTask> }[] = [];

  async function map<Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    onDone?: (share: number) => void,
  ): Promise<Output[]> {
    const lanes = Math.min(size, inputs.length);
    while (helpers.length < lanes - 1) {
      const thread = start();
      helpers.push({ thread, run: wrap(thread.endpoint) });
    }
    const outputs: Output[] = [];
    let done = 0;
    const keep = (i: number, output: unknown): void => {
      outputs[i] = output as Output;
      onDone?.(++done / inputs.length);
    };
    // Tasks are dealt out at once: this thread cannot hand out more while it is busy with its own.
    const elsewhere = Promise.all(
      inputs.map(async (input, i) => {
        if (i % lanes === 0) return;
        const { thread, run } = helpers[(i % lanes) - 1];
        keep(i, await Promise.race([run(task.name, input), thread.died]));
      }),
    );
    const here = async (): Promise<void> => {
      // Comlink sends only once this thread yields.
      if (lanes > 1) await new Promise((resolve) => setTimeout(resolve));
      for (let i = 0; i < inputs.length; i += lanes) keep(i, await task.run(inputs[i]));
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

export function serveTasks(endpoint?: Endpoint): void {
  expose(async (name: string, input: unknown) => {
    const output = await runTask(name, input);
    return typeof output === 'object' && output ? transfer(output, [...buffersOf(output)]) : output;
  }, endpoint);
}

export function buffersOf(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) buffersOf(part, found);
  return found;
}

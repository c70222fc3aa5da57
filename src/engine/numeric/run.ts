import type { Notice } from '../../notice.ts';
import { DEFAULT_SEED } from '../../options/common.ts';

/**
 * A pure function of plain data that can run on another thread. It is exported from a file called
 * `NAME.task.ts`, which is how the pool's threads find it.
 */
export interface Task<Input, Output> {
  name: string;
  /** `progress` is given only on the caller's thread. */
  run(input: Input, progress?: (share: number) => void): Output | Promise<Output>;
}

/** Threads start when first needed, so a job that stays on `THIS_THREAD` pays nothing for them. */
export interface Pool {
  /** How many tasks can run at once, counting the caller's thread. */
  size: number;
  /** Takes even the smallest jobs, as suits threads that cost nothing to start. */
  isEager?: boolean;
  /** Inputs are copied; the outputs' buffers are transferred. Outputs come in the order of the inputs. */
  map<Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    onDone?: (share: number) => void,
  ): Promise<Output[]>;
  /** Ends its threads, to free what they hold. It starts new ones if it is used again. */
  close?(): void;
}

export const THIS_THREAD: Pool = {
  size: 1,
  async map(task, inputs, onDone) {
    const outputs: Awaited<ReturnType<typeof task.run>>[] = [];
    for (const input of inputs) {
      outputs.push(await task.run(input, (share) => onDone?.((outputs.length + share) / inputs.length)));
      onDone?.(outputs.length / inputs.length);
    }
    return outputs;
  },
};

/** Starting a thread and sending it its share cost about this many seconds of work. */
const LEAST_PARALLEL_SECONDS = 0.15;

/**
 * The run's pool, unless one thread would do the job in so few `seconds` that more would only delay it. Each thread
 * compiles a job's code and builds its tables anew, while a lone one leaves its compiler a free core. With two cores,
 * a job must be longer by its `warmUp` to make up for that.
 */
export function poolFor({ pool }: Run, seconds: number, warmUp = 0): Pool {
  return pool.isEager || seconds >= LEAST_PARALLEL_SECONDS + warmUp / (pool.size - 1) ? pool : THIS_THREAD;
}

/** What a long job needs from its host. No result depends on `pool`. */
export interface Run {
  seed: number;
  pool: Pool;
  /** Takes the share done, from 0 to 1. */
  progress(share: number): void;
  /** Takes what the user should know and the result does not hold. */
  notify(notice: Notice): void;
}

export function createRun(given: Partial<Run> = {}): Run {
  return { seed: DEFAULT_SEED, pool: THIS_THREAD, progress: () => {}, notify: () => {}, ...given };
}

/** The run of one stage, whose progress fills the span from `from` to `to` of the whole. */
export function stageOf(run: Run, from: number, to: number): Run {
  return { ...run, progress: (share) => run.progress(from + share * (to - from)) };
}

/** `start` is a time of `performance.now()`. */
export function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}

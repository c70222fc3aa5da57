import { DEFAULT_SEED } from './random.ts';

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
  /** Inputs are copied; the outputs' buffers are transferred. Outputs come in the order of the inputs. */
  map<Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    onDone?: (share: number) => void,
  ): Promise<Output[]>;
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

/** What a long job needs from its host. No result depends on `pool`. */
export interface Run {
  seed: number;
  pool: Pool;
  /** Takes the share done, from 0 to 1. */
  progress(share: number): void;
}

export function createRun(given: Partial<Run> = {}): Run {
  return { seed: DEFAULT_SEED, pool: THIS_THREAD, progress: () => {}, ...given };
}

/** The run of one stage, whose progress fills the span from `from` to `to` of the whole. */
export function stageOf(run: Run, from: number, to: number): Run {
  return { ...run, progress: (share) => run.progress(from + share * (to - from)) };
}

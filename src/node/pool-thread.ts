import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { poolService } from '../worker/pool/pool.ts';

/** An idle thread allocates nothing, and so would never free its last task's memory. The command line exposes `gc`. */
const collect = (): unknown => setImmediate(() => globalThis.gc?.());

expose({ run: (name: string, input: unknown) => poolService.run(name, input).finally(collect) }, workerData);

import { workerData } from 'node:worker_threads';
import { serveTasks } from '../worker/pool/pool.ts';

serveTasks(workerData);

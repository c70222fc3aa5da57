import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { poolService } from '../worker/pool/pool.ts';

expose(poolService, workerData);

import { serveTasks } from './pool.ts';

serveTasks();
postMessage('started');

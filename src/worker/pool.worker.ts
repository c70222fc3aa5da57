import { serveTasks } from './pool.ts';

serveTasks();

import { findMethod } from '../methods/registry.ts';
import { jobsTask } from './jobs.ts';

export const methodJobsTask = jobsTask('method-jobs', findMethod);

import { jobsTask } from '../../attribution/jobs.ts';
import { PARTS } from './parts.ts';

export const partJobsTask = jobsTask('part-jobs', (id) => PARTS.find((part) => part.id === id)!.learner);

import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ErrorCallout } from '../components/callout.tsx';
import { Progress } from '../components/progress.tsx';
import type { Job } from './job.ts';

interface JobStatusProps<Input, Result> {
  job: Job<Input, Result>;
  label: string;
  /** Shown while the job is not running: the button that starts it. */
  children?: ReactNode;
}

/** A job's progress, with Cancel, or why it failed. */
export function JobStatus<Input, Result>({ job, label, children }: JobStatusProps<Input, Result>): ReactNode {
  const { running, progress, error } = useStore(job);
  return (
    <>
      {running ? <Progress label={label} value={progress} onCancel={job.cancel} /> : children}
      <ErrorCallout error={error} />
    </>
  );
}

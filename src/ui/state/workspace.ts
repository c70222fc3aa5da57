import { watchProjects } from './project.ts';
import { keepTrained } from './training.ts';

let started: Promise<void> | undefined;

/** Opens the stored projects and keeps the open one trained. Later calls only wait for that. */
export function startWorkspace(): Promise<void> {
  if (!started) keepTrained();
  return (started ??= watchProjects());
}

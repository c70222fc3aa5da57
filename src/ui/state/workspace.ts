import { preloadModel } from '../evidence/model.ts';
import { watchProjects } from './project.ts';
import { keepTrained } from './training.ts';

let started: Promise<void> | undefined;

/** Opens the stored projects and keeps the open one trained. Later calls only wait for that. */
export function startWorkspace(): Promise<void> {
  return (started ??= watchProjects().then(() => keepTrained(preloadModel())));
}

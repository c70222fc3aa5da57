import { createProject, listProjects } from '../../storage/projects.ts';
import { readProjects, useProject } from './project.ts';
import { noticeOf } from './trainer.ts';
import { keepTrained } from './training.ts';

/** Opens the stored projects and starts to keep the open one trained. */
export async function startWorkspace(): Promise<void> {
  void keepTrained();
  try {
    if ((await listProjects()).length === 0) await createProject('');
    await readProjects();
  } catch (error) {
    useProject.setState({ problem: noticeOf(error) });
  }
}

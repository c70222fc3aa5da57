import { create } from 'zustand';
import type { Notice } from '../../engine/notice.ts';
import { listProjects, saveProjectSetting } from '../../storage/projects.ts';
import type { Project } from '../../storage/records.ts';

export interface ProjectState {
  /** Null until storage has been read, and if it cannot be. */
  project: Project | null;
  projects: Project[];
  /** Why storage cannot be used at all. */
  problem: Notice | null;
}

export const useProject = create<ProjectState>(() => ({ project: null, projects: [], problem: null }));

export function currentProject(): Project {
  return useProject.getState().project!;
}

const otherTabs = new BroadcastChannel('lekhok');
otherTabs.addEventListener('message', () => void readProjects());

/** Call after any write to a project: this tab and the others read it again. */
export function projectsChanged(): Promise<void> {
  otherTabs.postMessage(null);
  return readProjects();
}

/** Keeps plain data with the open project, under `project.settings[key]`. */
export async function setProjectSetting(key: string, value: unknown): Promise<void> {
  const project = currentProject();
  useProject.setState({ project: { ...project, settings: { ...project.settings, [key]: value } } });
  await saveProjectSetting(project.id, key, value);
  await projectsChanged();
}

export async function readProjects(): Promise<void> {
  const projects = await listProjects();
  const openId = useProject.getState().project?.id;
  useProject.setState({ projects, project: projects.find(({ id }) => id === openId) ?? projects[0] ?? null });
}

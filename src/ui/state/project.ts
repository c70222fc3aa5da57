import { create } from 'zustand';
import {
  createFirstProject,
  deleteProject,
  listProjects,
  markProject,
  saveProjectSetting,
} from '../../project/projects.ts';
import type { Project } from '../../project/records.ts';
import { unlessSame } from '../jobs/same.ts';
import { keepOpenProject, readPreference } from '../preferences.ts';

export interface ProjectState {
  /** Null until storage has been read, and if it cannot be. */
  project: Project | null;
  projects: Project[];
  /** The error that keeps storage from being used at all. */
  problem: unknown;
  /** The project that was open here until another tab deleted it. */
  deletedElsewhere: Project | null;
}

export const useProject = create<ProjectState>(() => ({
  project: null,
  projects: [],
  problem: null,
  deletedElsewhere: null,
}));

/** For code that runs only once a project is open. */
export function currentProject(): Project {
  return useProject.getState().project!;
}

/** For screens, which are shown only once a project is open. */
export function useOpenProject(): Project {
  return useProject((state) => state.project!);
}

let otherTabs: BroadcastChannel | undefined;
/** Counts changes made here, so that a read which began before one cannot undo it on the screen. */
let localChanges = 0;
const deletedHere = new Set<string>();

/** Opens the project that this tab had open, or else the one opened last, and from now on follows what other tabs do. */
export function watchProjects(): Promise<void> {
  useProject.subscribe(({ project }) => project && keepOpenProject(project.id));
  otherTabs = new BroadcastChannel('lekhok');
  otherTabs.addEventListener('message', readProjects);
  return readProjects();
}

/** Call after any write to a project: this tab and the others read it again. */
export function projectsChanged(): Promise<void> {
  otherTabs?.postMessage(null);
  return readProjects();
}

export async function removeProject(id: string): Promise<void> {
  deletedHere.add(id);
  await deleteProject(id);
  await projectsChanged();
}

export async function openProject(id: string): Promise<void> {
  await markProject(id, { openedAt: Date.now() });
  await projectsChanged();
  const { projects, project } = useProject.getState();
  useProject.setState({
    project: projects.find((other) => other.id === id) ?? project,
    deletedElsewhere: null,
  });
}

/** Keeps plain data with the open project, under `project.settings[key]`. */
export async function setProjectSetting(key: string, value: unknown): Promise<void> {
  const project = currentProject();
  localChanges++;
  useProject.setState({ project: { ...project, settings: { ...project.settings, [key]: value } } });
  await saveProjectSetting(project.id, key, value).finally(projectsChanged);
}

async function readProjects(): Promise<void> {
  const changesBefore = localChanges;
  try {
    const projects = await listProjects();
    if (projects.length === 0) await createFirstProject();
    if (projects.length === 0 || localChanges !== changesBefore) return await readProjects();
    const before = useProject.getState().project;
    const wanted = before?.id ?? readPreference('project');
    const project =
      projects.find(({ id }) => id === wanted) ?? projects.toSorted((a, b) => b.openedAt - a.openedAt)[0];
    project.authors = unlessSame(project.authors, before?.authors);
    project.settings = unlessSame(project.settings, before?.settings);
    const isLost = before !== null && project.id !== before.id && !deletedHere.has(before.id);
    useProject.setState({ projects, project, problem: null, ...(isLost && { deletedElsewhere: before }) });
  } catch (problem) {
    useProject.setState({ problem });
  }
}

import { UserError } from '../engine/notice.ts';
import { PARTS, keysOf, read, write, type Reading } from './database.ts';
import { newId, type Project } from './records.ts';

/** Oldest first. */
export async function listProjects(): Promise<Project[]> {
  const projects = await read(['projects'], (tx) => tx.objectStore('projects').getAll());
  return projects.sort((a, b) => a.createdAt - b.createdAt);
}

export function loadProject(id: string): Promise<Project> {
  return read(['projects'], (tx) => projectIn(tx, id));
}

export async function projectIn(tx: Reading, id: string): Promise<Project> {
  const project = await tx.objectStore('projects').get(id);
  if (!project) throw new UserError('This project has been deleted, perhaps in another tab.');
  return project;
}

export function emptyProject(name: string): Project {
  const corpus = { revision: newId(), authors: [], documents: 0, unknown: 0, words: 0 };
  return { id: newId(), name, createdAt: Date.now(), settings: {}, models: [], ...corpus };
}

export async function createProject(name: string): Promise<Project> {
  const project = emptyProject(name);
  await write(['projects'], (tx) => tx.objectStore('projects').add(project));
  return project;
}

export function renameProject(id: string, name: string): Promise<void> {
  return updateProject(id, (project) => ({ ...project, name }));
}

export function saveProjectSetting(id: string, key: string, value: unknown): Promise<void> {
  return updateProject(id, (project) => ({ ...project, settings: { ...project.settings, [key]: value } }));
}

export function deleteProject(id: string): Promise<void> {
  return write(['projects', ...PARTS], async (tx) => {
    await tx.objectStore('projects').delete(id);
    for (const store of PARTS) await tx.objectStore(store).delete(keysOf(id));
  });
}

function updateProject(id: string, change: (project: Project) => Project): Promise<void> {
  return write(['projects'], async (tx) => {
    await tx.objectStore('projects').put(change(await projectIn(tx, id)));
  });
}

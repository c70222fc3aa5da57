import * as v from 'valibot';
import { UserError } from '../notice.ts';
import { PARTS, checked, keysOf, read, write, type ReadTransaction } from './database.ts';
import { PROJECT, newId, type Project } from './records.ts';

/** Oldest first. One whose record is damaged is left where it is, and does not keep the others from opening. */
export async function listProjects(): Promise<Project[]> {
  return (await read(['projects'], projectsIn)).sort((a, b) => a.createdAt - b.createdAt);
}

export function countDamagedProjects(): Promise<number> {
  return read(['projects'], async (tx) => {
    return (await tx.objectStore('projects').count()) - (await projectsIn(tx)).length;
  });
}

export function loadProject(id: string): Promise<Project> {
  return read(['projects'], (tx) => projectIn(tx, id));
}

export async function projectIn(tx: ReadTransaction, id: string): Promise<Project> {
  const project = await tx.objectStore('projects').get(id);
  if (!project) throw new UserError('This project has been deleted, perhaps in another tab.');
  return checked(PROJECT, project);
}

export function emptyProject(name: string): Project {
  const corpus = {
    revision: newId(),
    title: '',
    authors: [],
    files: 0,
    documents: 0,
    unknown: 0,
    words: 0,
    asTyped: false,
  };
  const present = { id: newId(), change: null, blocks: [] };
  const history = { present, past: [], undone: [], justUndone: false, nextId: 1 };
  const times = { createdAt: Date.now(), openedAt: Date.now() };
  return { id: newId(), name, ...times, adding: false, settings: {}, models: [], ...corpus, ...history };
}

export async function createProject(name: string): Promise<Project> {
  const project = emptyProject(name);
  await write(['projects'], (tx) => tx.objectStore('projects').add(project));
  return project;
}

/** In one step, so that two new tabs do not make a project each. */
export function createFirstProject(): Promise<void> {
  return write(['projects'], async (tx) => {
    if ((await projectsIn(tx)).length === 0) await tx.objectStore('projects').add(emptyProject(''));
  });
}

export function markProject(
  id: string,
  marks: Partial<Pick<Project, 'name' | 'openedAt' | 'adding'>>,
): Promise<void> {
  return updateProject(id, (project) => ({ ...project, ...marks }));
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

async function projectsIn(tx: ReadTransaction): Promise<Project[]> {
  const results = (await tx.objectStore('projects').getAll()).map((record) => v.safeParse(PROJECT, record));
  return results.flatMap(({ success, output }) => (success ? output : []));
}

function updateProject(id: string, change: (project: Project) => Project): Promise<void> {
  return write(['projects'], async (tx) => {
    await tx.objectStore('projects').put(change(await projectIn(tx, id)));
  });
}

import type { Task } from '../../engine/numeric/run.ts';

const modules = import.meta.glob<Record<string, Task<unknown, unknown>>>('../../engine/**/*.task.ts');

/** Runs a task by name: its file's name without `.task.ts`. Only that file is loaded. */
export async function runTask(name: string, input: unknown): Promise<unknown> {
  const [, load] = Object.entries(modules).find(([path]) => path.endsWith(`/${name}.task.ts`))!;
  const task = Object.values(await load()).find((exported) => exported.name === name)!;
  return task.run(input);
}

import type { ModelAddress } from '../../worker/attribute/open-model.ts';
import { connect } from '../../worker/client.ts';
import { say } from '../i18n.ts';
import { useProject } from '../state/project.ts';
import { useTraining } from '../state/training.ts';

/** Keeps the open project's model loaded for every screen, so that a keystroke costs only its scoring. */
export const answering = connect('attribute');

/** A large model takes longer to load than the screen to draw, so a visit starts on the likeliest at once. */
export async function preloadModel(): Promise<void> {
  const { project } = useProject.getState();
  const model =
    project?.models.find(({ method }) => method === project.settings.method) ?? project?.models.at(-1);
  if (!project || !model) return;
  // The first question meets the same fault, and shows it.
  await answering.api.prepare({ projectId: project.id, method: model.method, id: model.id }).catch(() => {});
}

/** The model to answer with, if there is one. Depend on its `id`. */
export function useModel(): ModelAddress | null {
  const projectId = useProject(({ project }) => project?.id);
  const ready = useTraining((training) => training.ready);
  return projectId && ready ? { projectId, method: ready.method, id: ready.id } : null;
}

export function useMethodName(id: string | undefined): string {
  const method = useTraining(({ methods }) => methods.find((candidate) => candidate.id === id));
  return method ? say(method.name) : (id ?? '');
}

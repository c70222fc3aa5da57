import type { RequestFor, ViewName, ViewOf } from '../../../engine/exploration/views/index.ts';
import { connect } from '../../../worker/client.ts';
import { createProjectJob, type Job } from '../../jobs/job.ts';
import { useFollowing, type Live } from '../../jobs/use-live.ts';
import { currentProject, useProject } from '../../state/project.ts';

const explorer = connect('explore');

/** A view with the request that it answers, which its caption describes even while a newer one is under way. */
export interface Answer<Name extends ViewName> {
  view: ViewOf<Name>;
  request: RequestFor<Name>;
}

interface Question<Name extends ViewName> {
  project: { id: string; revision: string };
  request: RequestFor<Name>;
}

/** A job for each view, so that its last answer is still there on coming back. */
const jobs = new Map<string, unknown>();

function jobOf<Name extends ViewName>(name: Name, place: string): Job<Question<Name>, Answer<Name>> {
  const key = `${place} ${name}`;
  if (!jobs.has(key)) {
    const job = createProjectJob(explorer, async (api, { project, request }: Question<Name>, onProgress) => ({
      view: await api.view(project, name, request, onProgress),
      request,
    }));
    jobs.set(key, job);
  }
  return jobs.get(key) as Job<Question<Name>, Answer<Name>>;
}

/** A view of the open project's corpus that follows its request. Two components that follow one view at once each name their `place`. */
export function useView<Name extends ViewName>(
  name: Name,
  request: RequestFor<Name>,
  place = 'panel',
): Live<Answer<Name>> {
  const project = useProject((state) => state.project);
  return useFollowing(jobOf(name, place), project && { project: openProject(), request });
}

/** Asks once, for what is too large to keep on the page. */
export function fetchView<Name extends ViewName>(
  name: Name,
  request: RequestFor<Name>,
): Promise<ViewOf<Name>> {
  return explorer.api.view(openProject(), name, request, () => {}) as Promise<ViewOf<Name>>;
}

function openProject(): { id: string; revision: string } {
  const { id, revision } = currentProject();
  return { id, revision };
}

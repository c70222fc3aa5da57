import { useMemo } from 'react';
import { AS_TYPED } from '../../../options/common.ts';

import { changedSettings, salvageSettings, type DeclaredSettings } from '../../../options/settings.ts';
import { listAsArgument } from '../../../options/word-list.ts';
import { argumentsOf, commandOf } from '../../../report/command.ts';
import { connect } from '../../../worker/client.ts';
import type { LabelledGroup } from '../../../worker/explore/file-groups.ts';
import type { OpenProject, Questions } from '../../../worker/services/explore.ts';
import { createProjectJob, type Job } from '../../jobs/job.ts';
import { useFollowing, type Live } from '../../jobs/use-live.ts';
import { useSettings } from '../../routing.ts';
import { currentProject, useProject } from '../../state/project.ts';
import { tryPattern } from './try-pattern.ts';

type Name = keyof Questions;
export type { Name as ViewName };
type Request<N extends Name> = Parameters<Questions[N]>[1];
type ViewOf<N extends Name> = Awaited<ReturnType<Questions[N]>>;

/** A view with the request that it answers, which its caption describes even while a newer one is under way. */
export interface ViewAnswer<N extends Name, R = Request<N>> {
  view: ViewOf<N>;
  request: R;
}

interface Question<N extends Name> {
  project: OpenProject;
  request: Request<N>;
}

export const explorer = connect('explore');
/** A job for each view, so that its last answer is still there on coming back. */
const jobs = new Map<string, unknown>();

/** Follows a question about the open project. Two components that follow one view at once each name their `place`. */
export function useView<N extends Name>(name: N, request: Request<N>, place = 'panel'): Live<ViewAnswer<N>> {
  const project = useProject((state) => state.project);
  const key = `${place} ${name}`;
  if (!jobs.has(key)) {
    const job = createProjectJob(explorer, async (api, asked: Question<N>, onProgress) => {
      const { dropLines } = { dropLines: '', ...asked.request };
      if (dropLines) await tryPattern(asked.project, dropLines);
      return { view: await api.view(asked.project, name, asked.request, onProgress), request: asked.request };
    });
    jobs.set(key, job);
  }
  return useFollowing(
    jobs.get(key) as Job<Question<N>, ViewAnswer<N>>,
    project && { project: openProject(), request },
  );
}

/** Follows the settings in the address, and `others` that are kept out of it. */
export function useChart<N extends Name, S>(
  name: N,
  declared: DeclaredSettings<S>,
  others?: NoInfer<Partial<S>>,
): Live<ViewAnswer<N, S>> {
  const [settings] = useSettings(declared);
  const live = useView(name, changedSettings(declared, { ...settings, ...others }) as Request<N>);
  const answer = live.result;
  const result = useMemo(
    () => answer && { view: answer.view, request: salvageSettings(declared, { ...answer.request }) },
    [answer, declared],
  );
  return { ...live, result };
}

/** Asks once, for what is too large to keep on the page. */
export function fetchView<N extends Name>(name: N, request: Request<N>): Promise<ViewOf<N>> {
  return explorer.api.view(openProject(), name, request, () => {}) as Promise<ViewOf<N>>;
}

export function fileGroups(groups: LabelledGroup[]): Promise<void> {
  return explorer.api.fileGroups(openProject(), groups);
}

/** What gives the same numbers from the corpus as the Corpus screen exports it. */
export function commandFor<S>(command: string, declared: DeclaredSettings<S>, settings: S): string {
  const lists = Object.entries(settings as object)
    .filter(([name]) => name.endsWith('List'))
    .map(([name, list]) => [name, listAsArgument(list)]);
  return commandOf([
    command,
    'corpus.jsonl',
    ...argumentsOf(declared, { ...settings, ...Object.fromEntries(lists) }),
    ...argumentsOf(AS_TYPED, { asTyped: currentProject().asTyped }),
  ]);
}

function openProject(): OpenProject {
  const { id, revision } = currentProject();
  return { id, revision };
}

import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { SavedCase, SavedPanSet } from '../../../io/files/saved-case.ts';
import { listNames } from '../../../notice.ts';
import type { Settings } from '../../../options/settings.ts';
import { VERIFIERS, type VerifySettings } from '../../../options/verification.ts';
import { saveResult } from '../../../project/results.ts';
import { wordProblems } from '../../../report/verification/wording.ts';
import { connect } from '../../../worker/client.ts';
import type { CaseRequest, ClassRequest } from '../../../worker/verify/verify-inputs.ts';
import type { DroppedFile } from '../../components/drop-zone.tsx';
import { say } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { keepPreference, readPreference } from '../../preferences.ts';
import { forgetAddress } from '../../routing.ts';
import { currentProject, projectsChanged, useProject, type ProjectState } from '../../state/project.ts';

export interface CaseInput {
  request: CaseRequest;
  options: Partial<VerifySettings>;
  /** Of the project's corpus. */
  revision?: string;
}

export interface Weighed {
  /** Missing if a part of the case could not be read. */
  record?: SavedCase;
  problems: SavedCase['problems'];
  /** The texts that the command names. A saved case has none. */
  files: { name: string; content: Blob }[];
}

export const weighing = createProjectJob(
  connect('verify'),
  async (api, { request, options }: CaseInput, onProgress): Promise<Weighed> => {
    const { record, files, ...rest } = await api.weighCase(request, options, onProgress);
    const problems = wordProblems(rest.problems, say);
    return { record: record && { ...record, problems }, problems, files };
  },
);

export const checkingClass = createProjectJob(
  connect('verify'),
  (api, { request }: { request: ClassRequest; revision: string }, onProgress) =>
    api.checkClass(request, onProgress),
);

export const PAN_KIND = 'pan-set';

/** A PAN result quotes no text, so it is saved at once. */
export const answeringPan = createProjectJob(
  connect('verify'),
  async (api, { test, train, options }: PanInput, onProgress): Promise<SavedPanSet> => {
    const { id: projectId } = currentProject();
    const result = await api.answerPanSet(test, train, options, onProgress);
    const name = listNames(test.map(({ path }) => path.split('/')[0]));
    const problems = wordProblems(result.problems, say);
    const saved = { ...result, version: 2 as const, name, problems, madeAt: Date.now() };
    const label = `${name} · ${say(VERIFIERS[result.settings.method].name)}`;
    await saveResult(projectId, { kind: PAN_KIND, id: idOf(saved), name: label }, saved);
    await projectsChanged();
    return saved;
  },
);

type PanInput = Record<'test' | 'train', DroppedFile[]> & Pick<CaseInput, 'options'>;

export function idOf({ madeAt }: { madeAt: number }): string {
  return `case-${madeAt}`;
}

/** Where a part of the case comes from. Null follows the project: from it, if it has authors. */
export type Origin = 'project' | 'others' | 'files' | 'paste';

export interface VerifyState {
  /** Whose choices they are. */
  projectId?: string;
  origins: Record<'known' | 'questioned' | 'reference', Origin | null>;
  candidate: string | null;
  /** The candidate's works that are not to count as known. */
  without: string[];
  /** `unknown` stands for every text without an author. */
  questionedId: number | 'unknown' | null;
  /** The suspect's name, beside known files. */
  named: string;
  pasted: string;
  /** Whether a class typed its texts. Null follows the project. */
  classAsTyped: boolean | null;
  /** The settings of the tabs that are not open. The open one's are in the address. */
  leftTabs: Record<string, Settings>;
}

const UNTOUCHED: VerifyState = {
  origins: { known: null, questioned: null, reference: null },
  candidate: null,
  without: [],
  questionedId: null,
  pasted: '',
  named: '',
  classAsTyped: null,
  leftTabs: {},
};

/** Outlives the screen, and a reload of this tab. A pasted text is never stored. */
export const useVerify: UseBoundStore<StoreApi<VerifyState>> = create<VerifyState>()(
  persist(() => UNTOUCHED, {
    name: 'verify',
    storage: createJSONStorage(() => ({
      getItem: () => readPreference('verify'),
      setItem: (_, choices) => keepPreference('verify', choices),
      removeItem: () => keepPreference('verify', null),
    })),
    partialize: (state) => ({ ...state, pasted: '' }),
  }),
);

followProject(useProject.getState());
useProject.subscribe(followProject);

function followProject({ project }: ProjectState): void {
  if (!project || project.id === useVerify.getState().projectId) return;
  useVerify.setState({ ...UNTOUCHED, projectId: project.id });
  forgetAddress('verify');
}

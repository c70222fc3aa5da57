import type { DocumentEntry } from '../../../project/catalogue.ts';
import { connect } from '../../../worker/client.ts';
import type { CaseRequest } from '../../../worker/verify/verify-inputs.ts';
import { useKeptFiles } from '../../files/kept-files.ts';
import { useLive } from '../../jobs/use-live.ts';
import { useOpenProject } from '../../state/project.ts';
import { useVerify, type Origin, type VerifyState } from './state.ts';

const viewer = connect('viewer');

/** The form as it stands, with the project filling in what the user has not chosen. */
export interface CaseDraft {
  origins: Record<keyof VerifyState['origins'], Origin>;
  documents: DocumentEntry[];
  authors: string[];
  /** Those marked as no candidates. */
  otherWriters: string[];
  candidate?: string;
  questioned: DocumentEntry[];
  /** Null until every part is there. */
  request: CaseRequest | null;
}

export function useDocuments(): DocumentEntry[] {
  const project = useOpenProject();
  return useLive(viewer, (api) => api.documentsInUse(project.id), [project.revision]).result ?? [];
}

export function useCaseDraft(): CaseDraft {
  const project = useOpenProject();
  const { pasted, without, named, ...state } = useVerify();
  const files = {
    known: useKeptFiles('verify known').files,
    questioned: useKeptFiles('verify questioned').files,
    reference: useKeptFiles('verify reference').files,
  };
  const documents = useDocuments();
  const authors = project.authors;
  const otherWriters = [
    ...new Set(documents.flatMap(({ author, otherWriter }) => (otherWriter && author) || [])),
  ];
  const origin = (part: keyof CaseDraft['origins'], suitsProject: boolean): Origin => {
    const chosen = state.origins[part] ?? (suitsProject && files[part].length === 0 ? 'project' : 'files');
    return chosen !== 'project' && chosen !== 'others' ? chosen : authors.length > 0 ? 'project' : 'files';
  };
  const wantsOthers =
    state.origins.reference === 'others' ||
    (!state.origins.reference && authors.length === 0 && files.reference.length === 0);
  const origins: CaseDraft['origins'] = {
    known: origin('known', true),
    questioned: origin('questioned', project.unknown > 0),
    reference: wantsOthers && otherWriters.length > 0 ? 'others' : origin('reference', true),
  };
  const candidate = authors.find((author) => author === state.candidate) ?? authors.at(0);
  const unknown = documents.filter(({ author }) => author === null);
  const one = documents.find(({ id }) => id === state.questionedId) ?? unknown.at(0) ?? documents.at(0);
  const questioned = state.questionedId === 'unknown' && unknown.length > 0 ? unknown : one ? [one] : [];

  const dropped = (part: keyof CaseDraft['origins']): typeof files.known | undefined =>
    files[part].length > 0 ? files[part] : undefined;
  const parts = {
    known: origins.known === 'project' ? { author: candidate!, without } : dropped('known'),
    questioned: {
      project: questioned.length > 0 && { ids: questioned.map(({ id }) => id) },
      files: dropped('questioned'),
      paste: pasted.trim() === '' ? undefined : { text: pasted },
      others: undefined,
    }[origins.questioned],
    reference: origins.reference === 'files' ? dropped('reference') : origins.reference,
  };
  const request = Object.values(parts).every(Boolean)
    ? ({ projectId: project.id, candidate: named.trim(), ...parts } as CaseRequest)
    : null;
  return { origins, documents, authors, otherWriters, candidate, questioned, request };
}

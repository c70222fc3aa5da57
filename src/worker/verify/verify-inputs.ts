import {
  authorsOf,
  readCorpus,
  textsOfCandidate,
  type Case,
  type ClassInput,
  type Problem,
} from '../../index.ts';
import { toInputFile } from '../../io/read-corpus.ts';
import { byPath } from '../../io/readers/paths.ts';
import type { ChoicesByPath } from '../../io/readers/source.ts';
import {
  AS_TYPED,
  DEFAULT_EXCLUSIONS,
  LEAVE_OUT,
  toLeaveOut,
  type Exclusions,
} from '../../options/common.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { loadProject } from '../../project/projects.ts';
import { argumentsOf } from '../../report/command.ts';
import { nameCandidate } from '../../report/verification/candidate.ts';
import { exhibitsOf, type Exhibit, type Exhibits } from '../../report/verification/record.ts';

export interface Dropped {
  path: string;
  file: File;
  choices?: ChoicesByPath;
}

/** Whether the command line would read a part from its files as the page did. It knows no choice for one file. */
export function isPlainFiles(part: unknown): part is Dropped[] {
  return Array.isArray(part) && part.every(({ choices }) => !choices);
}

export interface CaseRequest {
  projectId: string;
  /** The suspect's name, if one was typed. */
  candidate?: string;
  /** `without` lists works of the author that are not to count as known. */
  known: { author: string; without: string[] } | Dropped[];
  questioned: { ids: number[] } | { text: string } | Dropped[];
  /** All the project's other authors, or those marked as other writers. */
  reference: 'project' | 'others' | Dropped[];
}

export interface ClassRequest {
  projectId: string;
  known: 'project' | Dropped[];
  /** Documents of the project, or files. */
  claims: { ids: number[] } | Dropped[];
  asTyped: boolean;
}

/** A case, the files that gave no text, and the `words` that would name its texts to the command line. */
export async function gatherCase(
  request: CaseRequest,
): Promise<{ input: Case; exhibits: Exhibits; problems: Problem[]; words: string[] }> {
  const { projectId, known, questioned, reference } = request;
  const problems: Problem[] = [];
  const read = (dropped: Dropped[], labels?: 'none'): Promise<Exhibit[]> =>
    readDropped(dropped, { labels }, problems);

  const usesProject = !Array.isArray(known) || 'ids' in questioned || !Array.isArray(reference);
  const project = usesProject
    ? await loadDocuments(projectId)
    : { documents: [], exclusions: DEFAULT_EXCLUSIONS, asTyped: (await loadProject(projectId)).asTyped };
  const inQuestion = project.documents.filter(({ id }) => 'ids' in questioned && questioned.ids.includes(id));
  // The rest of a questioned work is neither known nor a reference: it shares the topic as well as the author.
  const others = project.documents.filter(
    ({ author, work }) => !inQuestion.some((text) => text.author === author && text.work === work),
  );
  const exhibits: Exhibits = {
    questioned: Array.isArray(questioned)
      ? await read(questioned, 'none')
      : 'text' in questioned
        ? [{ name: 'questioned', author: null, work: 'questioned', text: questioned.text }]
        : inQuestion,
    known: Array.isArray(known)
      ? await read(known, 'none')
      : others.filter(({ author, work }) => author === known.author && !known.without.includes(work)),
    reference: Array.isArray(reference)
      ? await read(reference)
      : others.filter(
          ({ author, otherWriter }) =>
            author !== null &&
            (otherWriter || reference === 'project') &&
            !('author' in known && author === known.author),
        ),
  };

  const candidate = Array.isArray(known)
    ? nameCandidate(
        request.candidate,
        known.map(({ path }) => path),
        exhibits,
      )
    : known.author;
  const exclusions = { ...DEFAULT_EXCLUSIONS, ...project.exclusions };
  return {
    input: {
      ...exhibits,
      candidate,
      reference: { documents: exhibits.reference, exclusions, asTyped: project.asTyped },
    },
    exhibits: { ...exhibits, known: [...textsOfCandidate(exhibits.known, candidate)] },
    problems,
    words: commandWords({ known, questioned, reference }, exclusions, project.asTyped),
  };
}

/** As `gatherCase`, for a whole class. */
export async function gatherClass({ projectId, known, claims, asTyped }: ClassRequest): Promise<{
  input: ClassInput;
  exhibits: Record<'known' | 'claims', Exhibit[]>;
  problems: Problem[];
  words: string[];
}> {
  const problems: Problem[] = [];
  const project = Array.isArray(known) && Array.isArray(claims) ? undefined : await loadDocuments(projectId);
  const ids = new Set(Array.isArray(claims) ? [] : claims.ids);
  const earlier = Array.isArray(known)
    ? await readDropped(known, {}, problems)
    : project!.documents.filter(({ id }) => !ids.has(id));
  const authors = authorsOf(earlier);
  const asked = Array.isArray(claims)
    ? await readDropped(claims, { authors }, problems)
    : project!.documents.filter(({ id }) => ids.has(id));
  const exclusions = { ...DEFAULT_EXCLUSIONS, ...project?.exclusions };
  return {
    input: { known: { documents: earlier, exclusions, asTyped }, claims: asked },
    exhibits: { known: earlier, claims: asked },
    problems,
    words: commandWords({ known, claims }, exclusions, asTyped),
  };
}

async function readDropped(
  dropped: Dropped[],
  options: Parameters<typeof readCorpus>[1],
  problems: Problem[],
): Promise<Exhibit[]> {
  const files = dropped.map(toInputFile).sort(byPath);
  const corpus = await readCorpus(files, options);
  problems.push(...corpus.problems);
  return exhibitsOf(corpus, files);
}

/** Any part but plain files is named for its role. */
function commandWords(parts: Record<string, unknown>, exclusions: Exclusions, asTyped: boolean): string[] {
  const paths = Object.entries(parts).flatMap(([role, given]) => {
    const names = isPlainFiles(given)
      ? given.toSorted(byPath).map(({ path }) => path.split('/')[0])
      : [`${role}.jsonl`];
    return [`--${role}`, ...new Set(names)];
  });
  return [
    ...paths,
    ...argumentsOf(LEAVE_OUT, { leaveOut: toLeaveOut(exclusions) }),
    ...argumentsOf(AS_TYPED, { asTyped }),
  ];
}

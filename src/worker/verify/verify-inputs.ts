import { readCorpus, type Case, type Problem } from '../../index.ts';
import { toInputFile } from '../../io/read-corpus.ts';
import { byPath } from '../../io/readers/paths.ts';
import { AS_TYPED, DEFAULT_EXCLUSIONS, LEAVE_OUT, toLeaveOut } from '../../options/common.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { loadProject } from '../../project/projects.ts';
import { argumentsOf } from '../../report/command.ts';
import {
  candidateNamedBy,
  exhibitsOf,
  type Exhibit,
  type Exhibits,
} from '../../report/verification/record.ts';

export interface Dropped {
  path: string;
  file: File;
}

export interface CaseRequest {
  projectId: string;
  /** The suspect's name, if one was typed. */
  candidate?: string;
  /** `without` lists works of the author that are not to count as known. */
  known: { author: string; without: string[] } | Dropped[];
  questioned: { ids: number[] } | { text: string } | Dropped[];
  reference: 'project' | Dropped[];
}

/** A case, the files that gave no text, and the `words` that would name its texts to the command line. */
export async function gatherCase(
  request: CaseRequest,
): Promise<{ input: Case; exhibits: Exhibits; problems: Problem[]; words: string[] }> {
  const { projectId, known, questioned, reference } = request;
  const problems: Problem[] = [];
  const read = async (dropped: Dropped[], labels?: 'none'): Promise<Exhibit[]> => {
    const files = dropped.map(toInputFile).sort(byPath);
    const corpus = await readCorpus(files, { labels });
    problems.push(...corpus.problems);
    return exhibitsOf(corpus, files);
  };

  const usesProject = !Array.isArray(known) || 'ids' in questioned || reference === 'project';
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
    reference:
      reference === 'project'
        ? others.filter(({ author }) => author !== null && !('author' in known && author === known.author))
        : await read(reference),
  };

  const candidate = Array.isArray(known)
    ? request.candidate ||
      candidateNamedBy(
        known.map(({ path }) => path),
        exhibits.reference,
      )
    : known.author;
  const exclusions = { ...DEFAULT_EXCLUSIONS, ...project.exclusions };
  const paths = (['known', 'questioned', 'reference'] as const).flatMap((role) => {
    const given = request[role];
    const names = Array.isArray(given)
      ? given.toSorted(byPath).map(({ path }) => path.split('/')[0])
      : [`${role}.jsonl`];
    return [`--${role}`, ...new Set(names)];
  });
  return {
    input: {
      ...exhibits,
      candidate,
      reference: { documents: exhibits.reference, exclusions, asTyped: project.asTyped },
    },
    exhibits,
    problems,
    words: [
      ...paths,
      ...argumentsOf(LEAVE_OUT, { leaveOut: toLeaveOut(exclusions) }),
      ...argumentsOf(AS_TYPED, { asTyped: project.asTyped }),
    ],
  };
}

import type { Case } from '../../engine/verification/verify-case.ts';
import { exhibitsOf, onlyText, type Exhibit } from '../../report/verification/record.ts';
import type { LabelRule } from '../../io/readers/label-paths.ts';
import { labelSources } from '../../io/readers/label-sources.ts';
import { byPath } from '../../io/readers/paths.ts';
import { readSources } from '../../io/readers/read-sources.ts';
import type { InputFile, Problem, Source } from '../../io/readers/source.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { toInputFiles } from '../../io/input-files.ts';

export interface Dropped {
  path: string;
  file: File;
}

export interface CaseRequest {
  projectId: string;
  /** `without` lists works of the author that are not to count as known. */
  known: { author: string; without: string[] } | Dropped[];
  questioned: { id: number } | { text: string } | Dropped[];
  reference: 'project' | Dropped[];
}

/** The texts of a case, the files that gave none, and the arguments that would name the texts to the CLI. */
export async function gatherCase(
  request: CaseRequest,
): Promise<{ exhibits: Case<Exhibit>; problems: Problem[]; paths: string[] }> {
  const { projectId, known, questioned, reference } = request;
  const problems: Problem[] = [];
  const read = async (dropped: Dropped[], rule?: LabelRule): Promise<Exhibit[]> => {
    const { files, sources } = await readDropped(dropped);
    const corpus = labelSources(sources, { rule });
    problems.push(...corpus.problems);
    return exhibitsOf(corpus.documents, sources, files);
  };

  const usesProject = !Array.isArray(known) || 'id' in questioned || reference === 'project';
  const project = usesProject ? (await loadDocuments(projectId)).documents : [];
  const inQuestion = 'id' in questioned ? project.filter(({ id }) => id === questioned.id) : [];
  // The rest of the questioned work is neither known nor a reference: it shares the topic as well as the author.
  const others = project.filter(
    ({ author, work }) => !inQuestion.some((text) => text.author === author && text.work === work),
  );
  const candidate = Array.isArray(known) ? null : known.author;

  const exhibits: Case<Exhibit> = {
    questioned: onlyText(
      Array.isArray(questioned)
        ? await read(questioned, 'none')
        : 'text' in questioned
          ? [{ name: 'questioned', author: null, work: 'questioned', text: questioned.text }]
          : inQuestion,
    ),
    known: Array.isArray(known)
      ? await read(known, 'none')
      : others.filter(({ author, work }) => author === candidate && !known.without.includes(work)),
    reference:
      reference === 'project'
        ? others.filter(({ author }) => author !== null && author !== candidate)
        : await read(reference),
  };
  const paths = (['known', 'questioned', 'reference'] as const).flatMap((part) => {
    const given = request[part];
    const names = Array.isArray(given)
      ? given.toSorted(byPath).map(({ path }) => path.split('/')[0])
      : [`${part}.jsonl`];
    return [`--${part}`, ...new Set(names)];
  });
  return { exhibits, problems, paths };
}

export async function readDropped(dropped: Dropped[]): Promise<{ files: InputFile[]; sources: Source[] }> {
  const files = toInputFiles(dropped).sort(byPath);
  return { files, sources: await readSources(files) };
}

import { NUMBERED_PERSON } from '../../options/reading.ts';
import type { Project } from '../../project/records.ts';

/** The project setting by which the user says that numbered files are authors after all. */
export const FILES_ARE_AUTHORS = 'filesAreAuthors';

const FEWEST_TEXTS = 6;

/** Many texts with no author, or with only what a dropped folder gives: its own name, or each file's. */
export function isUnlabelled({ authors, documents, unknown }: Project): boolean {
  return (
    documents >= FEWEST_TEXTS &&
    (authors.length === 0 || (unknown === 0 && [1, documents].includes(authors.length)))
  );
}

/** Files that are only numbered, as `essay 1` and `essay 2` are, name no authors to train on. */
export function isNumberedPile(project: Project): boolean {
  const { authors, files, documents, settings } = project;
  if (!isUnlabelled(project) || authors.length < 2 || files !== documents || settings[FILES_ARE_AUTHORS])
    return false;
  const [stem, ...others] = new Set(authors.map((author) => author.replace(/\p{Nd}+/gu, '')));
  return others.length === 0 && !NUMBERED_PERSON.test(stem);
}

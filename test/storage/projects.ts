import 'fake-indexeddb/auto';
import { loadCatalogue, loadDocuments } from '../../src/project/corpus.ts';
import { createProject } from '../../src/project/projects.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';

export const FILES = {
  'Ash_Rain.txt': 'The rain fell on the roof, and ran down the lane.',
  'Ash_Wind.txt': 'The wind blew over the roof and the lane.',
  'Birch_Ships.txt': 'Our ships carry salt; our sailors carry rope!',
};

export function add(id, contents) {
  const files = Object.entries(contents).map(([path, text]) => ({ path, file: new Blob([text]) }));
  return changeCorpus(id, { kind: 'add', files });
}

export async function projectOf(contents = FILES) {
  const { id } = await createProject('');
  await add(id, contents);
  return id;
}

/** `author/work` of each document in use. */
export async function labelsOf(id) {
  return (await loadDocuments(id)).documents.map(({ author, work }) => `${author}/${work}`);
}

export async function textsOf(id) {
  return (await loadDocuments(id)).documents.map(({ text }) => text);
}

export async function idsOf(id) {
  return (await loadCatalogue(id)).documents.map((entry) => entry.id);
}

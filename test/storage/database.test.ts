import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { createRun } from '../../src/engine/numeric/run.ts';
import { remarksOn } from '../../src/project/catalogue.ts';
import { loadCatalogue, loadDocuments } from '../../src/project/corpus.ts';
import { DATABASE_NAME, keysOf, read, write } from '../../src/project/database.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { loadModel, saveModel } from '../../src/project/models.ts';
import { countDamagedProjects, listProjects, loadProject } from '../../src/project/projects.ts';
import { FILES, add, labelsOf, projectOf } from './projects.ts';
import { restoreDatabase } from './restore-database.ts';

const VERSION_1 = new Uint8Array(gunzipSync(readFileSync('test/storage/fixtures/v1/study/database.bin.gz')));
const remarksIn = async (id) => (await loadCatalogue(id)).files.flatMap(remarksOn);

test('the steps of version 1 get lasting names, and its remarks on files stay', async () => {
  await restoreDatabase(1, VERSION_1);
  const [{ id, past, undone }] = await listProjects();
  expect(past.map(({ change }) => change?.kind).join(' ')).toBe(
    ' added added added added renamed disputed grouped left-out removed exclusions-changed exclusions-changed',
  );
  expect(undone[0].change).toEqual({ kind: 'renamed', values: { before: 'Obama', after: 'Barack Obama' } });
  expect(await remarksIn(id)).toContainEqual({ wording: { en: 'The file is empty.' }, values: {} });
});

test('a page of version 1 that is open elsewhere lets go, and cannot come back', async () => {
  await restoreDatabase(1, VERSION_1);
  const old = await openDB(DATABASE_NAME, 1, { blocking: () => old.close() });
  expect(await listProjects()).toHaveLength(1);
  await expect(openDB(DATABASE_NAME, 1)).rejects.toMatchObject({ name: 'VersionError' });
});

test('a model is stored as bytes, in place of the Blob of version 1', async () => {
  await restoreDatabase(1, VERSION_1);
  const [{ id, revision }] = await listProjects();
  const { model } = await loadModel(id, 'delta');
  await saveModel(id, revision, model);
  const pieces = await read(['models'], (tx) => tx.objectStore('models').getAll(keysOf(id, 'delta')));
  expect(pieces).toEqual([expect.any(Uint8Array)]);
  expect((await loadModel(id, 'delta')).model.authors).toEqual(model.authors);
});

test('a remark on a file carries its own translation', async () => {
  const id = await projectOf();
  const files = [{ path: 'Ash_Empty.txt', file: new Blob([]) }];
  await changeCorpus(id, { kind: 'add', files }, createRun(), { 'The file is empty.': 'ফাঁকা।' });
  expect(await remarksIn(id)).toEqual([{ wording: { en: 'The file is empty.', bn: 'ফাঁকা।' }, values: {} }]);
});

test('a damaged catalogue is named as such, and Undo leads past it', async () => {
  const id = await projectOf();
  await add(id, { 'Elm_Snow.txt': 'Snow lay on the roof.' });
  const damaged = { ...(await loadCatalogue(id)), documents: [{ id: 1 }] };
  const { present } = await loadProject(id);
  await write(['catalogues'], (tx) => tx.objectStore('catalogues').put(damaged, [id, present.id]));
  await expect(loadDocuments(id)).rejects.toThrow('is damaged');
  await changeCorpus(id, { kind: 'undo' });
  expect(await labelsOf(id)).toHaveLength(Object.keys(FILES).length);
});

test('a damaged project is counted, and does not keep the others from opening', async () => {
  const before = await listProjects();
  await write(['projects'], (tx) => tx.objectStore('projects').add({ id: 'damaged', name: 3 }));
  expect([await listProjects(), await countDamagedProjects()]).toEqual([before, 1]);
});

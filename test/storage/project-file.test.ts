import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { UserError } from '../../src/notice.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { pack, unpack } from '../../src/io/files/container.ts';
import { loadDocuments } from '../../src/project/corpus.ts';
import { PROJECT_FORMAT } from '../../src/io/files/formats.ts';
import { loadModel, saveModel } from '../../src/project/models.ts';
import { listProjects, loadProject, saveProjectSetting } from '../../src/project/projects.ts';
import { listResults, loadResult, saveResult } from '../../src/project/results.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { copyProject, exportModel, exportProject, importFile } from '../../src/project/transfer.ts';
import { trainProject } from '../../src/project/train-project.ts';
import { isModelAlone } from '../../src/ui/state/model-choice.ts';
import { FILES, add, idsOf, projectOf } from './projects.ts';

async function trained(contents = FILES) {
  const projectId = await projectOf(contents);
  await trainProject({ projectId, method: 'fusion', settings: {}, needsQuick: false }, createRun(), () => {});
  return projectId;
}

const answerOf = async (id) =>
  new Attributor((await loadModel(id, 'fusion')).model).attribute('salt on the roof');
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const open = (bytes) => importFile(new File([bytes], 'study.lekhok'));

const original = await trained();
await saveProjectSetting(original, 'method', 'fusion');
const saved = await saveResult(
  original,
  { kind: 'evaluation', name: 'First' },
  { matrix: Float64Array.of(1, NaN) },
);
const file = await bytesOf(await exportProject(original));

test.each([
  ['imported', () => open(file)],
  ['copied', () => copyProject(original, 'Copy')],
])('a project, %s, has the same documents, settings, results and probabilities', async (_, make) => {
  const id = await make();
  expect(id).not.toBe(original);
  expect(await loadDocuments(id)).toEqual(await loadDocuments(original));
  expect((await loadProject(id)).settings).toEqual({ method: 'fusion' });
  expect(await listResults(id, 'evaluation')).toEqual([saved]);
  expect(await loadResult(id, saved.id)).toEqual({ matrix: Float64Array.of(1, NaN) });
  expect(await answerOf(id)).toEqual(await answerOf(original));
});

test('a model alone becomes a project that answers the same', async () => {
  const id = await open(await exportModel(original, 'fusion'));
  const { revision, models, documents } = await loadProject(id);
  expect([documents, models[0].revision]).toEqual([0, revision]);
  expect(await answerOf(id)).toEqual(await answerOf(original));
});

test('an imported model outlasts other writers and their Undo, until there are two candidates', async () => {
  const id = await open(await exportModel(original, 'fusion'));
  const isAlone = async () => isModelAlone(await loadProject(id));
  await add(id, { 'others/Elm.txt': 'Elms grow.', 'others/Oak.txt': 'Oaks fall.' });
  expect(await isAlone()).toBe(true);
  expect(await answerOf(await open(await exportProject(id)))).toEqual(await answerOf(original));
  await add(id, FILES);
  expect(await isAlone()).toBe(false);
  for (const kind of ['undo', 'undo', 'redo']) {
    await changeCorpus(id, { kind });
    expect(await isAlone()).toBe(true);
  }
});

test('the file holds nothing that the user removed', async () => {
  const table = 'author,text\nAsh,confidential row\nBirch,harmless row\n';
  const id = await trained({ 'Ash_Diary.txt': 'confidential diary', ...FILES, 'rows.csv': table });
  const ids = await idsOf(id);
  const contents = async () => Buffer.from(await bytesOf(await exportProject(id))).toString();
  expect(await contents()).toContain('confidential');
  await changeCorpus(id, { kind: 'remove', documents: [ids[0], ids[4]] });
  expect(await contents()).not.toContain('confidential');
  expect(await loadDocuments(await open(await exportProject(id)))).toEqual(await loadDocuments(id));
});

test('a model of an outdated corpus does not replace the stored one', async () => {
  const { info, model } = await loadModel(original, 'fusion');
  await saveModel(original, 'an earlier revision', { ...model, authors: [] });
  expect((await loadModel(original, 'fusion')).info).toEqual(info);
});

test('a cut or altered file is refused by name, and nothing of it is stored', async () => {
  const before = await listProjects();
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (at, bits) => {
      const bytes = bits % 2 ? file.map((byte, i) => (i === at ? byte ^ bits : byte)) : file.subarray(0, at);
      await expect(open(bytes)).rejects.toThrow(/^study\.lekhok /);
    }),
    { numRuns: 300 },
  );
  expect(await listProjects()).toEqual(before);
});

test('so is one that is newer, or whole but lacks a part', async () => {
  const contents = unpack(PROJECT_FORMAT, file, '');
  await expect(
    open(pack({ ...PROJECT_FORMAT, version: PROJECT_FORMAT.version + 1 }, contents)),
  ).rejects.toThrow('newer version');
  const faulty = [{ blocks: [] }, ...Object.keys(contents).map((part) => ({ [part]: null }))];
  for (const fault of faulty)
    await expect(open(pack(PROJECT_FORMAT, { ...contents, ...fault }))).rejects.toThrow(UserError);
});

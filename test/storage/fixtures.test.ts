import 'fake-indexeddb/auto';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { loadDocuments } from '../../src/project/corpus.ts';
import { DATABASE_VERSION } from '../../src/project/database.ts';
import { decodeModel } from '../../src/io/files/model-file.ts';
import { loadModel } from '../../src/project/models.ts';
import { listProjects, loadProject } from '../../src/project/projects.ts';
import { loadResult } from '../../src/project/results.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { importFile } from '../../src/project/transfer.ts';
import { restoreDatabase } from './restore-database.ts';

const FIXTURES = 'test/storage/fixtures';
const versions = readdirSync(FIXTURES).map((name) => Number(name.slice(1)));

test('the present version has its fixtures', () => {
  expect(versions).toContain(DATABASE_VERSION);
});

describe.each(versions)('what version %i saved', (version) => {
  const bytesOf = (name) => readFileSync(`${FIXTURES}/v${version}/${name}`);
  const { method, question, ranking, documents } = JSON.parse(bytesOf('expected.json'));
  const answer = ranking.map(({ author, probability }) => [author, expect.closeTo(probability, 6)]);
  const answerOf = (model) =>
    new Attributor(model).attribute(question).ranking.map(({ author, probability }) => [author, probability]);

  const contentsOf = async (id) => ({
    documents: (await loadDocuments(id)).documents.map(({ author, work, text }) => [
      author,
      work,
      text.length,
    ]),
    settings: (await loadProject(id)).settings,
    result: await loadResult(id, 'result'),
    answer: answerOf((await loadModel(id, method)).model),
  });
  const contents = { documents, settings: { method }, result: Float64Array.of(0.25, 0.75), answer };

  test('as a model file still answers the same', () => {
    expect(answerOf(decodeModel(bytesOf('model.lekhok-model')))).toEqual(answer);
  });

  test('as a project file still opens', async () => {
    expect(await contentsOf(await importFile(new File([bytesOf('project.lekhok')], 'p')))).toEqual(contents);
  });

  test('in the browser still opens, with its history', async () => {
    await restoreDatabase(version, bytesOf('database.bin'));
    const [{ id }] = await listProjects();
    expect(await contentsOf(id)).toEqual(contents);
    await changeCorpus(id, { kind: 'undo' });
    expect((await loadDocuments(id)).documents).toHaveLength(documents.length - 1);
  });
});

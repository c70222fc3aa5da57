// Writes test/storage/fixtures/vN for a new format version. Once released, a version's fixtures stand for
// its users' data and must stay as they are, so a folder that exists is refused.
import 'fake-indexeddb/auto';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { openDB } from 'idb';
import { DEFAULT_METHOD } from '../src/engine/methods/registry.ts';
import { Attributor } from '../src/engine/attribution/attributor.ts';
import { createRun } from '../src/engine/numeric/run.ts';
import { pack } from '../src/io/files/container.ts';
import { loadDocuments } from '../src/project/corpus.ts';
import { DATABASE_NAME, DATABASE_VERSION } from '../src/project/database.ts';
import { PROJECT_FORMAT } from '../src/io/files/formats.ts';
import { loadModel } from '../src/project/models.ts';
import { createProject, saveProjectSetting } from '../src/project/projects.ts';
import { saveResult } from '../src/project/results.ts';
import { changeCorpus } from '../src/project/edits/change.ts';
import { exportModel, exportProject } from '../src/project/transfer.ts';
import { trainProject } from '../src/project/train-project.ts';

const FOLDER = `test/storage/fixtures/v${DATABASE_VERSION}`;
const SAMPLE = 'samples/bengali-styles';
const QUESTION = 'গতকাল বাজারে গিয়া দেখি, কী ভিড় রে!';

if (existsSync(FOLDER)) {
  console.error(`${FOLDER} exists, and fixtures are never rewritten. Raise the format version first.`);
  process.exit(1);
}

const { id } = await createProject('Fixture');
const files = readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(বর্ষা|বাজার|১)\.txt$/.test(path))
  .sort()
  .map((path) => ({ path, file: new Blob([readFileSync(`${SAMPLE}/${path}`, 'utf8').split('\n')[0]]) }));
await changeCorpus(id, { kind: 'add', files });
await changeCorpus(id, {
  kind: 'add',
  files: [{ path: 'rows.csv', file: new Blob([`author,text\n,"${QUESTION}"`]) }],
});
await saveProjectSetting(id, 'method', DEFAULT_METHOD);
await saveResult(id, { id: 'result', kind: 'example', name: 'Example' }, Float64Array.of(0.25, 0.75));
await trainProject(
  { projectId: id, method: DEFAULT_METHOD, settings: {}, needsQuick: false },
  createRun(),
  () => {},
);

const { ranking } = new Attributor((await loadModel(id, DEFAULT_METHOD)).model).attribute(QUESTION);
const documents = (await loadDocuments(id)).documents.map(({ author, work, text }) => [
  author,
  work,
  text.length,
]);
mkdirSync(FOLDER, { recursive: true });
await save(
  'expected.json',
  JSON.stringify({ method: DEFAULT_METHOD, question: QUESTION, ranking, documents }, null, 2),
);
await save('model.lekhok-model', await exportModel(id, DEFAULT_METHOD));
await save('project.lekhok', await exportProject(id));
await save('database.bin', pack(PROJECT_FORMAT, await dumpDatabase()));

async function dumpDatabase(): Promise<unknown[]> {
  const database = await openDB(DATABASE_NAME);
  return Promise.all(
    Array.from(database.objectStoreNames, async (name) => ({
      name,
      keyPath: database.transaction(name).store.keyPath,
      keys: await database.getAllKeys(name),
      values: await database.getAll(name),
    })),
  );
}

async function save(name: string, contents: BlobPart): Promise<void> {
  writeFileSync(`${FOLDER}/${name}`, new Uint8Array(await new Blob([contents]).arrayBuffer()));
}

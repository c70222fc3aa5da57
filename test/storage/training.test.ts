import { expect, test, vi } from 'vitest';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { encodeModel, trainModel } from '../../src/index.ts';
import { loadDocuments } from '../../src/project/corpus.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { createProject, loadProject } from '../../src/project/projects.ts';
import { exportModel } from '../../src/project/transfer.ts';
import { Auditor } from '../../src/project/views/auditor.ts';
import { bestModel } from '../../src/ui/state/model-choice.ts';
import { trainProject } from '../../src/project/train-project.ts';
import { projectOf } from './projects.ts';

test('a quick model knows every author of a large, uneven corpus, and comes before the full one', async () => {
  const documents = [...generateCorpus(2, 40, 3000), { author: 'rare', work: 'w', text: 'only a few words' }];
  const projectId = await projectOf({ 'rows.jsonl': toJsonLines(documents) });
  await trainProject({ projectId, method: 'fusion', settings: {}, needsQuick: true }, createRun(), () => {});
  const { models, authors } = await loadProject(projectId);
  expect(models).toMatchObject([
    { quick: true, authors },
    { quick: false, authors, method: 'fusion' },
  ]);
});

test('training on the tokens of a drop gives the library’s model, and the auditor’s report', async () => {
  const documents = generateCorpus(3, 3, 400);
  const rows = [...documents, { ...documents[0], work: 'again' }];
  const { id: projectId } = await createProject('');
  const file = new File([toJsonLines(rows)], 'rows.jsonl');
  const tokens = [await changeCorpus(projectId, { kind: 'add', files: [{ path: file.name, file }] })];
  const [events, scans] = [[], vi.spyOn(Lexicon.prototype, 'tokeniseAll')];
  const job = { projectId, method: 'blend', settings: {}, needsQuick: false, tokens };
  await trainProject(job, createRun(), (event) => events.push(event));
  expect(scans).not.toHaveBeenCalled();
  expect(events[0].audit.groups.map(({ kind }) => kind)).toContain('exact-copy');
  expect(events[0].audit).toEqual(await new Auditor(projectId).report());
  const exported = new Uint8Array(await (await exportModel(projectId, 'blend')).arrayBuffer());
  expect(Buffer.from(exported).equals(encodeModel(await trainModel(await loadDocuments(projectId))))).toBe(
    true,
  );
});

test('the page answers with the model asked for, then a full one, then a quick one, then an old one', () => {
  const model = (id, changes) => ({
    id,
    method: 'a',
    settings: { n: 1 },
    revision: 'now',
    quick: false,
    weighsSomeoneElse: true,
    ...changes,
  });
  const ranked = [
    model('asked'),
    model('other', { settings: { n: 2 } }),
    model('quick', { quick: true }),
    model('old', { revision: 'then' }),
  ];
  const n = { kind: 'integer', initial: 1, min: 1, max: 2 };
  const best = (models, authors = ['A', 'B']) =>
    bestModel({ revision: 'now', authors, models }, { id: 'a', settings: { n } }, { n: 1 });
  ranked.forEach(({ id }, i) => expect(best(ranked.slice(i))).toMatchObject({ id, standIn: i > 0 }));
  expect(best([model('older than its setting', { settings: {} })]).standIn).toBe(false);
  const ofVersion1 = [model('version 1', { weighsSomeoneElse: undefined })];
  expect([best(ofVersion1).standIn, best(ofVersion1, []).standIn]).toEqual([true, false]);
  expect(best(ranked.slice(3), ['A'])).toBeNull();
});

import { expect, test } from 'vitest';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { THIS_THREAD } from '../../src/engine/numeric/run.ts';
import { loadProject } from '../../src/project/projects.ts';
import { bestModel } from '../../src/ui/state/model-choice.ts';
import { trainProject } from '../../src/worker/training/training.ts';
import { projectOf } from './projects.ts';

test('a quick model knows every author of a large, uneven corpus, and comes before the full one', async () => {
  const documents = [...generateCorpus(2, 40, 3000), { author: 'rare', work: 'w', text: 'only a few words' }];
  const projectId = await projectOf({ 'rows.jsonl': toJsonLines(documents) });
  await trainProject({ projectId, method: 'fusion', settings: {}, needsQuick: true }, THIS_THREAD, () => {});
  const { models, authors } = await loadProject(projectId);
  expect(models).toMatchObject([
    { quick: true, authors },
    { quick: false, authors, method: 'fusion' },
  ]);
});

test('the page answers with the model asked for, then a full one, then a quick one, then an old one', () => {
  const model = (id, changes) => ({
    id,
    method: 'a',
    settings: { n: 1 },
    revision: 'now',
    quick: false,
    testsForOutsiders: true,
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
  const ofVersion1 = [model('version 1', { testsForOutsiders: undefined })];
  expect([best(ofVersion1).standIn, best(ofVersion1, []).standIn]).toEqual([true, false]);
  expect(best(ranked.slice(3), ['A'])).toBeNull();
});

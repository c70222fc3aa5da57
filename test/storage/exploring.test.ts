import { expect, test, vi } from 'vitest';
import { undo } from '../../src/project/history.ts';
import { loadProject } from '../../src/project/projects.ts';
import { add, projectOf } from './projects.ts';

test('a question that an edit overtook leaves no stale corpus for Undo to find', async () => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
  const { default: explore } = await import('../../src/worker/services/explore.ts');
  const id = await projectOf();
  const { revision } = await loadProject(id);
  const countTexts = async () =>
    (await explore.view({ id, revision }, 'textMeasures', {}, () => {})).names.length;

  await add(id, { 'Cedar_Snow.txt': 'The snow lay on the hill, and nobody came.' });
  expect(await countTexts()).toBe(4);
  await undo(id);
  expect(await countTexts()).toBe(3);
});

import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../src/project/corpus.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { exportProject, importFile } from '../../src/project/transfer.ts';
import { idsOf, labelsOf, projectOf, textsOf } from './projects.ts';

const firstFile = async (id) => (await loadCatalogue(id)).files[0].id;

describe('a table that is read in another way and back', () => {
  const ROWS = { 'rows.csv': 'author,text,note\nAsh,one,\nBirch,two,x\nAsh,three,\nElm,four,\nElm,five,y\n' };

  test.each([
    [
      { kind: 'columns', columns: { text: 2, author: 0, work: null } },
      { kind: 'columns', columns: { text: 1, author: 0, work: null } },
    ],
    [
      { kind: 'shape', shape: { headerRow: 5 } },
      { kind: 'shape', shape: { headerRow: 1 } },
    ],
  ])('keeps what was set by hand: %j', async (there, back) => {
    const id = await projectOf(ROWS);
    const [first, , third, fourth] = await idsOf(id);
    await changeCorpus(id, { kind: 'relabel', documents: [first], label: 'disputed' });
    await changeCorpus(id, { kind: 'leave-out', documents: [third] });
    await changeCorpus(id, { kind: 'remove', documents: [fourth] });
    const before = await labelsOf(id);
    for (const change of [there, back]) await changeCorpus(id, { ...change, file: await firstFile(id) });
    expect(await labelsOf(id)).toEqual(before);
  });
});

test('the mails of a folder are made whole together, and stay so in a project file', async () => {
  const mail = (answer) => `From: mira@example.org\nSubject: Boats\n\n> Sun?\n${answer}`;
  const id = await projectOf({ 'inbox/1.eml': mail('No.'), 'inbox/2.eml': mail('') });
  expect(await textsOf(id)).toEqual(['No.']);
  await changeCorpus(id, { kind: 'cutting', file: await firstFile(id), isUndone: true, wholeDrop: true });
  const copy = await importFile(new File([await exportProject(id)], 'a.lekhok'));
  expect(await textsOf(copy)).toEqual(['> Sun?\nNo.', '> Sun?']);
  await changeCorpus(copy, { kind: 'cutting', file: await firstFile(copy), isUndone: false });
  expect(await textsOf(copy)).toEqual(['No.', '> Sun?']);
});

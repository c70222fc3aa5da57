import { expect, test } from 'vitest';
import { LIMITS } from '../../src/engine/corpus/limits.ts';
import { openZip } from '../../src/io/readers/zip.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { zip } from '../readers/files.ts';
import { add, labelsOf, projectOf } from '../storage/projects.ts';

test('too many authors, or too long a pasted text, is refused and changes nothing', async () => {
  const id = await projectOf();
  const before = await labelsOf(id);
  const rows = Array.from({ length: LIMITS.authors }, (_, i) => `author ${i},Rain.`);
  await expect(add(id, { 'many.csv': `author,text\n${rows.join('\n')}` })).rejects.toThrow(
    'limit of 5000 authors',
  );
  const pasted = { author: 'Ash', title: '', text: 'a'.repeat(LIMITS.pastedCharacters + 1) };
  await expect(changeCorpus(id, { kind: 'paste', pasted })).rejects.toThrow('at most 5000000 characters');
  expect(await labelsOf(id)).toEqual(before);
});

test('archives share one allowance of entries', async () => {
  const archive = zip({ 'a.txt': 'One', 'b.txt': 'Two' });
  const allowance = { bytes: 100, entries: 3 };
  expect(await openZip(archive, allowance)).toHaveLength(2);
  await expect(openZip(archive, allowance)).rejects.toThrow('limit of 200000 files');
});

import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readCorpus } from '../../src/io/read-corpus.ts';
import { write } from '../../src/project/database.ts';
import { loadDropped, saveDropped } from '../../src/project/dropped.ts';
import type { FileChange } from '../../src/project/edits/change.ts';
import type { DroppedSet } from '../../src/project/views/dropped-files.ts';
import { viewer } from '../../src/project/views/viewer.ts';
import { projectOf } from './projects.ts';

const BIJOY = 'Avgvi †mvbvi evsjv Avwg †Zvgvq fvjevwm| wPiw`b †Zvgvi AvKvk †Zvgvi evZvm evRvq evuwk| ';

function dropOf(contents: Record<string, string | Uint8Array>): DroppedSet {
  const files = Object.entries(contents).map(([path, content]) => ({
    path,
    file: new File([content as BlobPart], path),
  }));
  return { files, labels: 'none' };
}

/** The texts that a job would get after these changes. */
async function textsAfter(dropped: DroppedSet, ...changes: FileChange[]): Promise<string[]> {
  for (const change of changes) {
    const choices = await viewer.changeDropped(dropped, change);
    const files = dropped.files.flatMap((own, i) =>
      choices[i] === null ? [] : { ...own, choices: choices[i] },
    );
    dropped = { ...dropped, files };
  }
  const { documents } = await readCorpus(dropped.files, { labels: 'none' });
  return documents.map(({ text }) => text.split(' ')[0]);
}

test('a table is previewed, and its chosen column outlasts another header row', async () => {
  const dropped = dropOf({ 'class.csv': 'roll,text,answer\n7,Why rain,Clouds\n8,Why wind,Heat\n' });
  const { file, rows } = (await viewer.file(dropped, 'class.csv'))!;
  expect(file.content).toMatchObject({ columns: { text: 1 } });
  expect(rows[1]).toEqual(['8', 'Why wind', 'Heat']);
  const columns: FileChange = { kind: 'columns', file: 0, columns: { text: 2, author: null, work: null } };
  expect(await textsAfter(dropped, columns)).toEqual(['Clouds', 'Heat']);
  expect(await textsAfter(dropped, columns, { kind: 'shape', file: 0, shape: { headerRow: 2 } })).toEqual([
    'Heat',
  ]);
});

test('an encoding is chosen for one file or for all that may need it, and any file can be removed', async () => {
  const zip = zipSync({ 'a.txt': strToU8(BIJOY.repeat(3)), 'b.txt': strToU8('Plain words') });
  const dropped = dropOf({ 'song.txt': BIJOY.repeat(3), 'more.zip': zip });
  const bijoy = (wholeDrop: boolean): FileChange => ({
    kind: 'encoding',
    file: 0,
    encoding: 'bijoy',
    wholeDrop,
  });
  expect(await textsAfter(dropped, bijoy(false))).toEqual(['আমার', 'Avgvi', 'Plain']);
  expect(await textsAfter(dropped, bijoy(true))).toEqual(['আমার', 'আমার', 'Plain']);
  expect(await textsAfter(dropped, { kind: 'remove-file', file: 0 })).toEqual(['Avgvi', 'Plain']);
  expect(await textsAfter(dropped, { kind: 'remove-file', file: 2 })).toEqual(['Avgvi', 'Avgvi']);
});

test('the cuts of a mail are listed, and can be undone', async () => {
  const dropped = dropOf({
    'reply.eml': 'From: Mira <mira@example.org>\nSubject: Re: Path\n\n> Shut?\n\nOpen again.\n',
  });
  expect((await viewer.cuts(dropped, 0, { from: 0, count: 5 }))!.rows[0].pieces[0].text).toBe('> Shut?');
  expect(await textsAfter(dropped)).toEqual(['Open']);
  expect(await textsAfter(dropped, { kind: 'cutting', file: 0, isUndone: true })).toEqual(['>']);
});

test('kept files of version 2 keep their encodings, and a save from a stale list is refused', async () => {
  const id = await projectOf();
  const old = {
    files: [{ path: 'a.zip', bytes: new ArrayBuffer(1) }],
    encodings: new Map([['a.zip/b.txt', 'bijoy']]),
  };
  await write(['dropped'], (tx) => tx.objectStore('dropped').put(old, [id, 'to attribute']));
  const kept = await loadDropped(id, 'to attribute');
  expect(kept.files[0].choices).toEqual(new Map([['a.zip/b.txt', { encoding: 'bijoy' }]]));
  const revision = await saveDropped(id, 'to attribute', kept);
  expect(await saveDropped(id, 'to attribute', { ...kept, files: [] })).toBeUndefined();
  expect(await loadDropped(id, 'to attribute')).toEqual({ ...kept, revision });
});

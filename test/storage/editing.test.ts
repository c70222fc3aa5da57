import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/notice.ts';
import { loadCatalogue, loadDocuments } from '../../src/project/corpus.ts';
import { keysOf, read } from '../../src/project/database.ts';
import { createProject, deleteProject, loadProject } from '../../src/project/projects.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { viewer } from '../../src/project/views/viewer.ts';
import { FILES, add, idsOf, labelsOf, projectOf, textsOf } from './projects.ts';

const TABLE = { 'rows.csv': 'author,text,editor\nAsh,one two,Elm\nBirch,three,Oak\nAsh,four five six,Elm\n' };
const firstFile = async (id) => (await loadCatalogue(id)).files[0].id;
const countIn = (store, id) => read([store], (tx) => tx.objectStore(store).count(keysOf(id)));

describe('adding', () => {
  test('names a bad file and keeps the others', async () => {
    const id = await projectOf({ ...FILES, 'Ash_Empty.txt': '' });
    expect(await loadProject(id)).toMatchObject({ authors: ['Ash', 'Birch'], documents: 3, words: 28 });
    const { rows } = await viewer.problems(id, { from: 0, count: 9 });
    expect(rows.map(({ path }) => path)).toEqual(['Ash_Empty.txt']);
  });

  test('leaves the stored texts as they are, and keeps an author’s spelling', async () => {
    const id = await projectOf();
    const before = (await loadCatalogue(id)).documents;
    await add(id, { 'ASH_Snow.txt': 'Snow lay on the roof.' });
    expect((await loadCatalogue(id)).documents).toEqual([
      ...before,
      expect.objectContaining({ author: 'Ash' }),
    ]);
  });

  test('a table longer than a block gives every row its own text', async () => {
    const texts = Array.from({ length: 30 }, (_, i) => `row ${i} ${'word '.repeat(30_000)}end`);
    const id = await projectOf({
      'long.jsonl': texts.map((text) => JSON.stringify({ author: 'A', text })).join('\n'),
    });
    expect((await loadProject(id)).present.blocks.length).toBeGreaterThan(2);
    expect(await textsOf(id)).toEqual(texts);
  });

  test('by pasting takes any author’s name', async () => {
    const id = await projectOf();
    await changeCorpus(id, {
      kind: 'paste',
      pasted: { author: '__proto__', title: 'README', text: 'Hello there' },
    });
    expect((await labelsOf(id)).at(-1)).toBe('__proto__/README');
  });

  test('from two tabs at once loses neither', async () => {
    const { id } = await createProject('');
    await Promise.all([add(id, FILES), add(id, TABLE)]);
    expect(new Set(await idsOf(id)).size).toBe(6);
  });
});

describe('reading otherwise', () => {
  test('one folder is a question until it is answered', async () => {
    const id = await projectOf({ 'Elm/One.txt': 'first text', 'Elm/Two.txt': 'second text' });
    const [drop] = (await viewer.overview(id)).drops;
    expect(drop).toMatchObject({ rule: 'file', alternative: 'folder' });
    await changeCorpus(id, { kind: 'rule', drop: drop.id, rule: 'folder' });
    expect(await labelsOf(id)).toEqual(['Elm/One', 'Elm/Two']);
    expect((await viewer.overview(id)).drops[0].alternative).toBeUndefined();
  });

  test('a file that names no author, added to a line-up, may be the text in question', async () => {
    const id = await projectOf();
    const lastDrop = async () => (await viewer.overview(id)).drops[0];
    await add(id, { 'Birch.txt': 'Our ships wait.' });
    expect((await lastDrop()).alternative).toBeUndefined();
    await add(id, { 'letter.txt': 'The snow fell.' });
    expect(await lastDrop()).toMatchObject({ rule: 'file', alternative: 'none' });
    await changeCorpus(id, { kind: 'rule', drop: (await lastDrop()).id, rule: 'none' });
    expect((await labelsOf(id)).at(-1)).toBe('null/letter');
  });

  test('other columns do not bring back a removed row', async () => {
    const id = await projectOf(TABLE);
    await changeCorpus(id, { kind: 'remove', documents: (await idsOf(id)).slice(0, 1) });
    await changeCorpus(id, {
      kind: 'columns',
      file: await firstFile(id),
      columns: { text: 1, author: 2, work: 0 },
    });
    expect(await labelsOf(id)).toEqual(['Oak/Birch', 'Elm/Ash']);
    expect(await textsOf(id)).toEqual(['three', 'four five six']);
  });

  test('another encoding changes one text and keeps its labels', async () => {
    const id = await projectOf({ 'A_x.txt': Uint8Array.of(0xec, 0xe8, 0xf0), 'B_y.txt': 'é' });
    await changeCorpus(id, { kind: 'rename', author: 'A', label: 'Elm' });
    await changeCorpus(id, {
      kind: 'encoding',
      file: await firstFile(id),
      encoding: 'windows-1251',
      wholeDrop: false,
    });
    expect(await textsOf(id)).toEqual(['мир', 'é']);
    expect(await labelsOf(id)).toEqual(['Elm/x', 'B/y']);
  });
});

describe('what the readers decided', () => {
  const cp1251 = (text) =>
    Uint8Array.from(text, (letter) => (letter > 'z' ? letter.charCodeAt(0) - 0x350 : letter.charCodeAt(0)));
  const RUSSIAN = ['мы сидели у реки и говорили о погоде', 'наши корабли везут соль через море'];
  const readingsOf = async (id) => (await viewer.overview(id)).readings;

  test('guessed encodings are one message with the first words, until it is dismissed', async () => {
    const id = await projectOf({
      'A_x.txt': cp1251(RUSSIAN[0]),
      'B_y.txt': cp1251(RUSSIAN[1]),
      'B_z.txt': 'é',
    });
    const files = RUSSIAN.map((guessedWords) => ({ guessedWords }));
    expect((await readingsOf(id)).guesses).toMatchObject([{ encoding: 'windows-1251', count: 2, files }]);
    await changeCorpus(id, { kind: 'dismiss-guesses' });
    expect((await readingsOf(id)).guesses).toEqual([]);
  });

  test.each([
    ['koi8-r', RUSSIAN.map(cp1251), /^[А-я ]+$/],
    ['bijoy', ['Avgvi evsjv', 'Avwg evsjvq Mvb MvB '.repeat(9)], /^আমি বাংলা/],
  ])('%s, used for the other files, spares those in Unicode', async (encoding, [first, second], read) => {
    const unicode = {
      'B_1.txt': 'আমার সোনার বাংলা',
      'B_2.txt': 'The café was closed.',
      'B_3.txt': 'Plain words.',
    };
    const id = await projectOf({ 'A_1.txt': first, 'A_2.txt': second, ...unicode });
    const [, before] = await textsOf(id);
    await changeCorpus(id, { kind: 'encoding', file: await firstFile(id), encoding, wholeDrop: true });
    const [, after, ...others] = await textsOf(id);
    expect([after === before, after, others]).toEqual([
      false,
      expect.stringMatching(read),
      Object.values(unicode),
    ]);
  });

  test('another header row keeps each row’s edits, and the columns in use are listed', async () => {
    const id = await projectOf({
      'rows.csv': 'author,text\nwriter,body\nAsh,one two\nBirch,three\nElm,four\n',
    });
    const [, , birch, elm] = await idsOf(id);
    await changeCorpus(id, { kind: 'relabel', documents: [birch], label: 'Oak' });
    await changeCorpus(id, { kind: 'remove', documents: [elm] });
    await changeCorpus(id, {
      kind: 'shape',
      file: await firstFile(id),
      shape: { headerRow: 2, delimiter: ',' },
    });
    expect((await loadDocuments(id)).documents).toMatchObject([
      { author: 'Ash' },
      { author: 'Oak', text: 'three' },
    ]);
    expect((await readingsOf(id)).tables).toMatchObject([{ text: 'body', author: 'writer', work: null }]);
  });

  test('a reading that fails leaves the file as it was', async () => {
    const id = await projectOf(TABLE);
    const before = await loadDocuments(id);
    const change = { kind: 'shape', file: await firstFile(id), shape: { headerRow: 9 } };
    await expect(changeCorpus(id, change)).rejects.toThrow(UserError);
    expect(await loadDocuments(id)).toEqual(before);
  });

  test('a table of metadata is set aside, and its fields outlast a change of rule', async () => {
    const id = await projectOf({
      ...FILES,
      'metadata.csv': 'file,year\nAsh_Rain.txt,1901\nAsh_Wind.txt,1902\nBirch_Ships.txt,1903\n',
    });
    await changeCorpus(id, { kind: 'rule', drop: (await loadCatalogue(id)).drops[0].id, rule: 'file' });
    expect((await loadDocuments(id)).documents.map(({ fields }) => fields.year)).toEqual([
      '1901',
      '1902',
      '1903',
    ]);
    expect((await readingsOf(id)).setAside.files).toMatchObject([{ path: 'metadata.csv' }]);
  });
});

describe('what the user has edited', () => {
  const BOOKS = {
    'books.csv': 'author,text,shelf,editor\nAsh,one,a,Elm\nBirch,two,b,Oak\nCedar,three,c,Oak\n',
  };

  test.each(['file', 'folder'])('outlasts the label rule %s', async (rule) => {
    const names = ['One', 'Two', 'Three', 'Four', 'Five'];
    const id = await projectOf(Object.fromEntries(names.map((name) => [`Elm/${name}.txt`, name])));
    const [, , three, four] = await idsOf(id);
    await changeCorpus(id, { kind: 'rename', author: 'One', label: 'Two' });
    await changeCorpus(id, { kind: 'relabel', documents: [three], label: 'disputed' });
    await changeCorpus(id, { kind: 'relabel', documents: [four], label: 'Oak' });
    await changeCorpus(id, { kind: 'group', documents: [four], title: 'Letters' });
    await changeCorpus(id, { kind: 'rule', drop: (await loadCatalogue(id)).drops[0].id, rule });
    const unedited = rule === 'file' ? 'Five/Five' : 'Elm/Five';
    expect(await labelsOf(id)).toEqual(['Two/One', 'Two/Two', 'null/Three', 'Oak/Letters', unedited]);
  });

  test('outlasts a new Work column, and only a renaming gives way to a new Author column', async () => {
    const id = await projectOf(BOOKS);
    const file = await firstFile(id);
    await changeCorpus(id, { kind: 'rename', author: 'Ash', label: 'Alder' });
    await changeCorpus(id, { kind: 'relabel', documents: [(await idsOf(id))[1]], label: '' });
    await changeCorpus(id, { kind: 'columns', file, columns: { text: 1, author: 0, work: 2 } });
    expect(await labelsOf(id)).toEqual(['Alder/a', 'null/b', 'Cedar/c']);
    await changeCorpus(id, { kind: 'columns', file, columns: { text: 1, author: 3, work: 2 } });
    expect(await labelsOf(id)).toEqual(['Elm/a', 'null/b', 'Oak/c']);
  });

  test('includes fields and the mark of another writer, which reach every job', async () => {
    const id = await projectOf();
    const documents = (await idsOf(id)).slice(0, 1);
    const revisions = new Set();
    for (const change of [
      { kind: 'field', field: 'constructor', value: 'Wren' },
      { kind: 'field', field: 'genre', value: 'diary' },
      { kind: 'field', field: 'genre', value: '' },
      { kind: 'other-writers', on: true },
    ]) {
      await changeCorpus(id, { ...change, documents });
      revisions.add((await loadProject(id)).revision);
    }
    await changeCorpus(id, { kind: 'rule', drop: (await loadCatalogue(id)).drops[0].id, rule: 'file' });
    const [{ fields, otherWriter }] = (await loadDocuments(id)).documents;
    expect([Object.entries(fields), otherWriter, revisions.size]).toEqual([
      [['constructor', 'Wren']],
      true,
      4,
    ]);
  });
});

describe('of two tabs', () => {
  test('that rename one author, the second is told that nothing was renamed', async () => {
    const id = await projectOf();
    const rename = (label) => changeCorpus(id, { kind: 'rename', author: 'Ash', label });
    const [, second] = await Promise.allSettled([rename('Elm'), rename('Oak')]);
    expect(second.reason.message).toMatch(/^Nothing was renamed/);
    expect(await loadProject(id)).toMatchObject({ authors: ['Birch', 'Elm'], past: { length: 2 } });
  });

  test('one that edits what the other has removed is told so', async () => {
    const id = await projectOf();
    const documents = (await idsOf(id)).slice(0, 1);
    await changeCorpus(id, { kind: 'remove', documents });
    await expect(changeCorpus(id, { kind: 'leave-out', documents })).rejects.toThrow('another tab');
  });
});

describe('history', () => {
  test('renaming merges with another author, and can also change only the case', async () => {
    const id = await projectOf();
    await changeCorpus(id, { kind: 'rename', author: 'Ash', label: 'ASH' });
    await changeCorpus(id, { kind: 'rename', author: 'Birch', label: ' ash ' });
    expect(await labelsOf(id)).toEqual(['ASH/Rain', 'ASH/Wind', 'ASH/Ships']);
  });

  test('a change that leaves the documents as they were keeps the revision, and so the model', async () => {
    const id = await projectOf();
    const { revision } = await loadProject(id);
    await changeCorpus(id, { kind: 'dismiss-problems' });
    expect((await loadProject(id)).revision).toBe(revision);
    await changeCorpus(id, { kind: 'leave-out', documents: await idsOf(id) });
    expect((await loadProject(id)).revision).not.toBe(revision);
  });

  test('any changes can be undone and redone, one by one', async () => {
    const kinds = fc.constantFrom('relabel', 'group', 'leave-out', 'put-back', 'remove');
    const edits = fc.array(
      fc.tuple(kinds, fc.subarray([0, 1, 2, 3, 4, 5]), fc.constantFrom('', 'Ash', 'Elm')),
    );
    await fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const id = await projectOf({ ...FILES, ...TABLE });
        const states = [await loadDocuments(id)];
        for (const [kind, picks, label] of list) {
          const documents = (await idsOf(id)).filter((_, i) => picks.includes(i));
          if (documents.length === 0) continue;
          await changeCorpus(id, { kind, documents, label, title: label });
          states.push(await loadDocuments(id));
        }
        for (const [kind, expected] of [
          ['undo', states.toReversed()],
          ['redo', states],
        ]) {
          for (const state of expected.slice(1)) {
            await changeCorpus(id, { kind });
            expect(await loadDocuments(id)).toEqual(state);
          }
        }
      }),
      { numRuns: 15 },
    );
  });

  test('texts that no step needs are freed, and all of a deleted project', async () => {
    const [id, other] = [await projectOf(), await projectOf()];
    await changeCorpus(id, { kind: 'remove', documents: await idsOf(id) });
    expect(await countIn('blocks', id)).toBeGreaterThan(0);
    for (let i = 0; i < 50; i++) await changeCorpus(id, { kind: 'dismiss-problems' });
    expect(await countIn('blocks', id)).toBe(0);
    await deleteProject(id);
    expect(await countIn('catalogues', id)).toBe(0);
    expect(await textsOf(other)).toEqual(Object.values(FILES));
  });
});

describe('the viewer', () => {
  test('searches, sorts and pages', async () => {
    const id = await projectOf();
    const query = { search: 'ASH', sort: { by: 'words', descending: false } };
    const { rows, total, from } = await viewer.documents(id, query, { from: 99, count: 1 });
    expect([rows[0].work, total, from]).toEqual(['Rain', 2, 1]);
  });

  test.each(['zip', 'jsonl'])('exports a corpus as %s that reads back the same', async (format) => {
    const id = await projectOf({ ...FILES, 'unknown_Letter.txt': 'কে লিখেছে?' });
    const ids = await idsOf(id);
    await changeCorpus(id, { kind: 'field', documents: ids.slice(0, 2), field: 'genre', value: 'diary' });
    await changeCorpus(id, { kind: 'field', documents: ids.slice(1), field: 'source', value: 'attic' });
    await changeCorpus(id, { kind: 'other-writers', documents: [ids[2]], on: true });
    const copy = await projectOf({ [`corpus.${format}`]: await viewer.exportCorpus(id, format) });
    const marksOf = async (project) =>
      (await loadDocuments(project)).documents.map(({ fields, otherWriter }) => [
        fields?.genre,
        fields?.source,
        !!otherWriter,
      ]);
    expect(await marksOf(copy)).toEqual(await marksOf(id));
    expect(await labelsOf(copy)).toEqual(await labelsOf(id));
    expect(await textsOf(copy)).toEqual(await textsOf(id));
  });

  test('exports names that are paths, or alike, as separate files in the archive', async () => {
    const rows = ['../up', '..\\up', 'a?', 'A*', '.hidden'].map((work) => ({
      author: 'x/y',
      work,
      text: `by ${work}`,
    }));
    const id = await projectOf({ 'rows.json': JSON.stringify(rows) });
    const copy = await projectOf({ 'corpus.zip': await viewer.exportCorpus(id, 'zip') });
    expect((await textsOf(copy)).sort()).toEqual((await textsOf(id)).sort());
    for (const { path } of (await loadCatalogue(copy)).files)
      expect(path).toMatch(/^corpus\.zip\/(?:x-y\/[^/]+|metadata\.jsonl)$/);
  });
});

import { expect, test } from 'vitest';
import { load, zip } from './files.ts';

const filesAt = (paths) => Object.fromEntries(paths.map((path) => [path, `The text of ${path}`]));
const labelsOf = ({ documents }) => documents.map(({ author, work }) => `${author}|${work}`);

test.each([
  ['folder', ['a/b/Tagore/Gora.txt', 'a/b/Bankim/Indira_2.txt'], ['Tagore|Gora', 'Bankim|Indira_2']],
  ['folder', ['Tagore/Gora.txt', 'disputed/x.txt', 'Unknown/y.txt'], ['Tagore|Gora', 'null|x', 'null|y']],
  ['folder', ['c/train/Ann/1.txt', 'c/test/Bob/2.txt'], ['Ann|1', 'Bob|2']],
  ['folder', ['c/Ann/1.txt', 'c/Bob/2.txt', 'c/stray.txt'], ['Ann|1', 'Bob|2', 'null|stray']],
  ['folder', ['c/Ann/1.txt', 'c/Bob/2.txt', 'Cy.txt'], ['Ann|1', 'Bob|2', 'Cy|Cy']],
  [
    'folder',
    ['Zoë/1.txt', 'ZOE\u0308 /2.txt', '__proto__/3.txt', 'constructor/4.txt'],
    ['Zoë|1', 'Zoë|2', '__proto__|3', 'constructor|4'],
  ],
  [
    'outer-folder',
    ['Ann/Hills/1.txt', 'Ann/Moor.txt', 'Bob/Sea/1.txt'],
    ['Ann|Hills', 'Ann|Moor', 'Bob|Sea'],
  ],
  [
    'name-parts',
    ['c/Tagore_Ghare_Baire.txt', 'c/Bankim C - Indira.txt'],
    ['Tagore|Ghare_Baire', 'Bankim C|Indira'],
  ],
  ['name-parts', ['primary_set/Ann_Hills.txt', 'secondary_set/anonymous_Sea.txt'], ['Ann|Hills', 'null|Sea']],
  ['file', ['H.txt', 'R_S.txt', 'J. M. Barrie.txt'], ['H|H', 'R_S|R_S', 'J. M. Barrie|J. M. Barrie']],
  [
    'pan',
    ['set/EN1/known01.txt', 'set/EN1/unknown.txt', 'set/truth.txt'],
    ['EN1|EN1/known01', 'null|EN1/unknown'],
  ],
])('the rule %s reads %j', async (rule, paths, labels) => {
  const corpus = await load(filesAt(paths));
  expect([corpus.rule, labelsOf(corpus)]).toEqual([rule, labels]);
});

test.each(['Ann - essay 1', 'Ann_1', 'Ann-river1', 'Ann.river1', 'Ann1', '1901_Ann_River'])(
  'beside authors who recur in names like %s, a file that names nobody is a text to attribute',
  async (first) => {
    const named = ['Ann', 'Bob'].flatMap((author) =>
      ['1', '2'].map((number) => first.replace('Ann', author).replace(/1(?!9)/, number)),
    );
    const { documents, problems } = await load(filesAt([...named, 'letter'].map((stem) => `${stem}.txt`)));
    expect(documents.map(({ author }) => author)).toEqual(['Ann', 'Ann', 'Bob', 'Bob', null]);
    expect(problems).toEqual(['letter.txt: Its path names no author, so it is a text to attribute.']);
  },
);

test.each([
  [['Ann_1', 'Ann_2', 'Bob_1', 'Homer']],
  [['Ann_1', 'Ann_2', 'Bob_1', 'Bob_2', 'Homer', 'Ovid', 'Plato', 'Sappho']],
])('the names %j leave a doubt, and each stays an author', async (stems) => {
  expect((await load(filesAt(stems.map((stem) => `${stem}.txt`)))).rule).toBe('file');
});

test('one folder of files is ambiguous, unless it bears a known name', async () => {
  const files = filesAt(['poe/Bells.txt', 'poe/Raven.txt']);
  expect(await load(files)).toMatchObject({ rule: 'file', alternative: 'folder' });
  expect(labelsOf(await load(files, { rule: 'folder' }))).toEqual(['poe|Bells', 'poe|Raven']);
  expect(labelsOf(await load(files, { authors: ['Poe'] }))).toEqual(['Poe|Bells', 'Poe|Raven']);
});

test.each([
  ['pupil1', 'pupil2', 'pupil3'],
  ['pupil1_essay4', 'pupil2_essay4', 'pupil3_essay4'],
  ['Essay - pupil1', 'Story - pupil2', 'Tale - pupil3'],
])('known authors are found in names like %s, also beside a newcomer', async (...stems) => {
  const files = filesAt(stems.map((stem) => `Week 4/${stem}.txt`));
  const { documents } = await load(files, { authors: ['pupil1', 'pupil2'] });
  expect(documents.map(({ author }) => author)).toEqual(['pupil1', 'pupil2', 'pupil3']);
});

test('an archive is a folder, and its clutter is skipped', async () => {
  const clutter = filesAt(['c/.DS_Store', '__MACOSX/c/._1.txt', 'c/Ann/Thumbs.db', 'c/Ann/~$1.docx']);
  const corpus = await load({
    'c.zip': zip({ ...filesAt(['c/Ann/1.txt', 'c/বঙ্কিম/2.txt']), ...clutter, 'c/Ann/': '' }),
  });
  expect([labelsOf(corpus), corpus.problems]).toEqual([['Ann|1', 'বঙ্কিম|2'], []]);
  const each = await load({ 'Ann.zip': zip(filesAt(['1.txt'])), 'Bob.zip': zip(filesAt(['2.txt'])) });
  expect(labelsOf(each)).toEqual(['Ann|1', 'Bob|2']);
});

test('names in an archive are read as UTF-8 without the flag that says so', async () => {
  const archive = zip(filesAt(['রবি/1.txt', 'Ann/2.txt']));
  const directory = Buffer.from(archive).indexOf('PK\x01\x02');
  archive[directory + 9] &= ~8;
  expect(labelsOf(await load({ 'c.zip': archive }))).toEqual(['Ann|2', 'রবি|1']);
});

test('names in a code page are read, with a word of caution', async () => {
  const names = ['Толстой/Война и мир.txt', 'Чехов/Дама с собачкой.txt'];
  const alphabet = new TextDecoder('ibm866').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const blanks = names.map((name, i) => 'xy'[i].repeat(name.length));
  let archive = Buffer.from(zip({ [blanks[0]]: 'One', [blanks[1]]: 'Two' })).toString('latin1');
  for (const [i, name] of names.entries())
    archive = archive.replaceAll(
      blanks[i],
      String.fromCharCode(...Array.from(name, (letter) => alphabet.indexOf(letter))),
    );
  const corpus = await load({ 'c.zip': Buffer.from(archive, 'latin1') });
  expect(labelsOf(corpus)).toEqual(['Толстой|Война и мир', 'Чехов|Дама с собачкой']);
  expect(corpus.problems).toEqual([expect.stringContaining('read as ibm866')]);
});

test('empty files, empty folders and a README are named, and the rest goes on', async () => {
  const { documents, problems } = await load({
    ...filesAt(['Ann/1.txt', 'Bob/2.txt', 'README.md']),
    'Ann/3.txt': '',
    'Cy/': '',
  });
  expect(documents).toHaveLength(2);
  expect(problems).toEqual([
    'README.md: It describes the corpus, and was left out.',
    'Ann/3.txt: The file is empty.',
    'Cy/: The folder is empty.',
  ]);
});

test('texts to attribute get no author from their paths, and every row is kept', async () => {
  const { documents } = await load(
    { 'Ann_1.txt': 'One.', 'q.csv': 'id,text\n7,Two.\n8,\n9,Three.' },
    { rule: 'none' },
  );
  expect(documents.map(({ name, author, text }) => [name, author, text])).toEqual([
    ['Ann_1.txt', null, 'One.'],
    ['q.csv:1', null, 'Two.'],
    ['q.csv:2', null, ''],
    ['q.csv:3', null, 'Three.'],
  ]);
});

test('2,500 files of five words are all read', async () => {
  const files = Array.from({ length: 2500 }, (_, i) => [
    `author ${i % 50}/${i}.txt`,
    'one two three four five',
  ]);
  expect((await load({ 'many.zip': zip(Object.fromEntries(files)) })).documents).toHaveLength(2500);
});

test.each([
  ['mary_hale_-_river mary_sen_-_salt_road', 'mary_hale mary_sen', undefined],
  ['mary_hale__river mary_sen__salt_road', 'mary_hale mary_sen', undefined],
  ['mary_hale_river mary_hale_salt mary_sen_cold mary_sen_night', 'mary_hale mary_sen', 'name-parts'],
  ['Hale_River_1 Hale_River_2 Hale_Salt_1 Hale_Salt_2', 'Hale', undefined],
  ['X01_Hale X02_Hale X03_Sen X04_Sen', 'Hale Sen', 'name-parts'],
  ['1898_Hale_River 1898_Sen_Salt 1904_Hale_Cold', 'Hale Sen', undefined],
  ['Hale_1 Sen_1 Roy_2 Das_2', 'Hale Sen Roy Das', undefined],
  ['Hale/cold_harbour Hale/river_days', 'Hale', 'name-parts'],
  ['Hale/The_River Hale/The_Lamp', 'Hale', 'name-parts'],
  ['Hale/chapter_1 Hale/chapter_2', 'Hale', 'name-parts'],
  ['Hale/Cold_Harbour Hale/River_Days', 'Cold River', 'folder'],
  ['Corpus/hale_river Corpus/hale_salt Corpus/sen_cold', 'hale sen', undefined],
])('the names %s give the authors %s', async (names, authors, alternative) => {
  const corpus = await load(filesAt(names.split(' ').map((name) => `${name}.txt`)));
  const found = new Set(corpus.documents.map(({ author }) => author));
  expect([[...found].join(' '), corpus.alternative]).toEqual([authors, alternative]);
});

test('serial numbers in Bengali digits are no authors', async () => {
  const names = ['০১_রবি_গোরা', '০২_রবি_চোখ', '০৩_শরৎ_দত্তা', '০৪_শরৎ_দেবদাস'];
  const { documents } = await load(Object.fromEntries(names.map((name) => [`${name}.txt`, 'বৃষ্টি পড়ে।'])));
  expect(documents.map(({ author }) => author)).toEqual(['রবি', 'রবি', 'শরৎ', 'শরৎ']);
});

test('a README in another language is no text', async () => {
  const { documents } = await load({
    'Ann/a.txt': 'Rain.',
    'Bob/b.txt': 'Sun.',
    'Bob/README_bn.md': 'About.',
  });
  expect(documents.map(({ work }) => work)).toEqual(['a', 'b']);
});

test('serial numbers before names that never recur are asked about', async () => {
  expect(await load({ 'ENG01_Hale.txt': 'Rain.', 'ENG02_Roe.txt': 'Sun.' })).toMatchObject({
    alternative: 'name-last',
  });
});

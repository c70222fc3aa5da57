import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toZip } from '../../src/io/export-corpus.ts';
import { epub, load } from './files.ts';

const textOf = async (name, content) => (await load({ [name]: content })).documents[0].text;

test.each([
  ['a <app><rdgGrp><rdg>x</rdg><lem>b</lem></rdgGrp><rdg>y</rdg><wit>A</wit></app> c', 'a b c'],
  ['a <app><rdg>b <app><rdg>c</rdg><rdg>x</rdg></app></rdg><rdg>y</rdg></app>', 'a b c'],
  ['a b <app loc="1"><rdg>x</rdg></app> c <app from="#a"><lem>c</lem><rdg>y</rdg></app>', 'a b c'],
  [
    '<choice><sic>x</sic><corr>a</corr><corr>y</corr></choice> <choice><abbr>b</abbr><reg>z</reg></choice>',
    'a b',
  ],
  ['a <gap><gloss>torn</gloss></gap> <cit><quote>b</quote> <bibl>Il. 1</bibl></cit>', 'a b'],
  ['その<ruby><rb>川</rb><rt>かわ</rt></ruby>は', 'その川は'],
  ['a <gap><desc>torn</desc></gap> b', 'a b'],
  [
    '<w>can</w>\n<w join="left">not</w> <pc join="right">(</pc>\n<w>a</w> <pc join="both">-</pc> <w>b</w>',
    'cannot (a-b',
  ],
])('TEI: %s', async (body, text) => {
  expect(await textOf('a.xml', `<TEI><text><body><p>${body}</p></body></text></TEI>`)).toBe(text);
});

test('a TEI transcription is read only where there is no text beside it', async () => {
  const source = '<sourceDoc><surface><line>a</line><line>b</line></surface></sourceDoc>';
  expect(await textOf('a.xml', `<TEI>${source}</TEI>`)).toBe('a\nb');
  expect(await textOf('a.xml', `<TEI>${source}<text><body>c</body></text></TEI>`)).toBe('c');
});

test('a French play has acts', async () => {
  const act = '<div1 type="acte"><div2 type="scène"><sp><l>Oui</l></sp></div2></div1>';
  const { documents } = await load(
    { 'a.xml': `<TEI><text>${act}${act}</text></TEI>` },
    { drama: 'by-scene' },
  );
  expect(documents.map(({ fields }) => `${fields.act}.${fields.scene}`)).toEqual(['1.1', '2.1']);
});

test('an EPUB’s chapter may be in UTF-16', async () => {
  const chapter = Buffer.from('\ufeff<html><body>নদী</body></html>', 'utf16le');
  expect(await textOf('a.epub', epub({ 'c.xhtml': '' }, { 'book/c.xhtml': chapter }))).toBe('নদী');
});

test('CoNLL-U Plus names its columns, and each document its work', async () => {
  const lines = [
    '# global.columns = FORM UPOS MISC',
    '# newdoc id = a',
    'Go\tVERB\tSpaceAfter=No',
    '!\tPUNCT\t_',
    '',
    '# newdoc id = b',
    'Stay\tVERB\t_',
  ];
  expect((await load({ 'Hale_Notes.conllup': lines.join('\n') })).documents).toMatchObject([
    { author: 'Hale', work: 'a', text: 'Go!', layers: { tags: 'VERB PUNCT' } },
    { author: 'Hale', work: 'b', text: 'Stay' },
  ]);
});

test.each([
  ['( (S\n  (NP-SBJ (DT The) (NN river))\n  (VP (VBD rose) (NP (-NONE- *-1))) (. .)))', 'The river rose .'],
  [
    '-DOCSTART- -X- -X- O\n\nTom NNP B-NP B-PER\nrowed VBD B-VP O\nhome NN B-NP O\n. . O O',
    'Tom rowed home .',
  ],
  ['নদীর\\NC জল\\NC বাড়ল\\VM ।\\PU', 'নদীর জল বাড়ল ।'],
  ['নদীর<NN> জল<NN> বাড়ল<VM> ।<SYM>', 'নদীর জল বাড়ল ।'],
  ['It|PRP rose|VBD all|DT night|NN', 'It rose all night'],
  ['<hal. flum. 1.1>\tAqua crevit\n<hal. flum. 1.2>\tper noctem', 'Aqua crevit\nper noctem'],
  ['Flood 1:1 It rose.\nFlood 1:2 It fell.', 'It rose.\nIt fell.'],
  ['その｜大川《おおかわ》は［＃「は」に傍点］深い。', 'その大川は深い。'],
  ['他读了《红楼梦》。', '他读了《红楼梦》。'],
  ['Day 1 we rowed.\nDay 2 we slept.', 'Day 1 we rowed.\nDay 2 we slept.'],
  ['So I\nand I\nwent on\nand on', 'So I\nand I\nwent on\nand on'],
])('a plain text gives its words: %j', async (written, text) =>
  expect(await textOf('a.txt', written)).toBe(text),
);

test.each([
  [['1789-Hale', '1793-Hale', '1797-Sen', '1801-Roe-1', '1801-Roe-2'], 'Hale Hale Sen Roe Roe'],
  [['1789_Hale', '1793_Hale', '1797_Sen'], 'Hale Hale Sen'],
  [
    ['cicero.pro_archia', 'cicero.pro_caelio', 'cicero.de_oratore', 'vergil.aeneid.part.1'],
    'cicero cicero cicero vergil',
  ],
  [['hale-river', 'hale-salt-road', 'sen-mill', 'sen-night'], 'hale hale sen sen'],
  [['hale-river', 'hale-salt', 'sen-mill', 'sen-night', 'roe-poems'], 'hale hale sen sen roe'],
  [['2020-01-03_Hale', '2020-02-03_Hale', '2020-02-04_Sen'], 'Hale Hale Sen'],
  [['Hale1', 'Hale 2', 'Sen (1901) Mill', 'Sen (1903) Salt'], 'Hale Hale Sen Sen'],
  [['student1', 'student2', 'teacher1', 'teacher2'], 'student1 student2 teacher1 teacher2'],
  [['Hale/Book 1 - Mill', 'Hale/Book 2 - Salt'], 'Hale Hale'],
  [['Jean-Paul_Titan', 'Jean-Paul_Flug', 'Jean-Luc_Mer'], 'Jean-Paul Jean-Paul Jean-Luc'],
  [['Hale/book1', 'Hale/book2', 'Hale/book3'], 'Hale Hale Hale'],
  [['Hale/The_Mill', 'Hale/Cold_Harbour', 'Hale/Salt_Road'], 'Hale Hale Hale'],
  [['class/student1', 'class/student2'], 'student1 student2'],
])('file names are split so that all make sense: %j', async (names, authors) => {
  const { documents } = await load(
    Object.fromEntries(names.map((name) => [`${name}.tess`, 'Rain fell all night long.'])),
  );
  expect(documents.map(({ author }) => author).join(' ')).toBe(authors);
});

test('a ZIP export comes back as it left', async () => {
  const name = fc.constantFrom(
    'Thakur, R. N.',
    'a/b',
    'a:b',
    '.x',
    'train',
    'README',
    'source',
    'মিরা',
    'x'.repeat(90),
    '007',
  );
  const labels = fc.array(fc.record({ author: fc.option(name), work: name }), { minLength: 1 });
  const linesOf = (documents) =>
    documents.map(({ author, work, text }) => `${author}|${work}|${text}`).sort();
  await fc.assert(
    fc.asyncProperty(labels, async (all) => {
      const documents = all.map((own, i) => ({ ...own, name: `${i}.txt`, text: `Rain fell, ${i}.` }));
      const bytes = new Uint8Array(await toZip(documents).arrayBuffer());
      expect(linesOf((await load({ 'corpus.zip': bytes })).documents)).toEqual(linesOf(documents));
    }),
  );
});

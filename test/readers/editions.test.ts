import { expect, test } from 'vitest';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { cutSentences } from '../../src/engine/text/sentences.ts';
import { toJsonLines, toZip } from '../../src/io/export-corpus.ts';
import { cleanLayout } from '../../src/io/readers/layout.ts';
import { loadCatalogue, loadDocuments } from '../../src/project/corpus.ts';
import { changeCorpus } from '../../src/project/edits/change.ts';
import { projectOf } from '../storage/projects.ts';
import { docx, epub, load, odt } from './files.ts';

const tei = (body, author = 'Hale') =>
  `<TEI><teiHeader><titleStmt><title>Rain</title><author>${author}</author></titleStmt></teiHeader><text><body>${body}</body></text></TEI>`;
const first = async (name, content, options) => (await load({ [name]: content }, options)).documents[0];

test.each([
  ['a.txt', 'The har-\r\nbour'],
  ['page.txt', 'The har-\n\n12\n\fbour'],
  ['mark.txt', 'The har-[Pg 12]bour'],
  ['soft.txt', 'The har\u00ad\nbour'],
  ['a.csv', 'author,text\nHale,"The har-\nbour"'],
  ['a.html', '<p>The har-\nbour</p>'],
  ['a.md', 'The har-\nbour'],
  ['a.docx', docx('<w:p><w:t>The har-</w:t></w:p><w:p><w:t>bour</w:t></w:p>')],
  ['a.odt', odt('<text:p>The har-<text:line-break/>bour</text:p>')],
  ['a.xml', tei('<p>The har-<fw>bour</fw><pb/>bour</p>')],
  ['pc.xml', tei('<p>The har<pc>-</pc><lb break="no"/>bour</p>')],
])('a divided word is rejoined in %s', async (name, content) => {
  expect((await first(name, content)).text).toBe('The harbour');
});

test.each([
  'pre-\nand post-war',
  'anti-\nJacobin',
  'আকাশের নাম-\nনদীর জল',
  'রাম:কেমন আছ, তিনি:ভালো',
  'ni:oshbas',
  `${'A line.\n'.repeat(99)}the witch-\nwife`,
])('what is no layout stays: %#', (text) => expect(cleanLayout(text)).toBe(text));

test('a colon for a visarga is mended', () => {
  expect(cleanLayout('মনোদু:খে নি:শ্বাস, অত:পর')).toBe('মনোদুঃখে নিঃশ্বাস, অতঃপর');
});

test.each([
  ['ডা. রায় আর মো. করিম এলেন। এম. এ. পাস।', 2],
  ['डॉ. शर्मा आए। वे गए।', 2],
  ['جاء د. أحمد اليوم. ثم ذهب.', 2],
  ['সে আসিল. আমি গেলাম.', 2],
])('abbreviations end no sentence: %s', (text, count) => {
  const lexicon = new Lexicon();
  expect(cutSentences(lexicon, lexicon.tokenise(text))).toHaveLength(count);
});

test('comments of Google Docs are cut', async () => {
  const page =
    '<p>It rains.<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup></p>' +
    '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a><span>Really?</span></p><p>Check.</p></div>';
  expect((await first('a.html', page)).text).toBe('It rains.');
});

test('headers name the author and the title', async () => {
  const name = '<persName><forename>Mary</forename><surname>Hale</surname></persName><idno>Q1</idno>';
  const book = epub(
    { 'title.xhtml': '<p>Rain, by Mary Hale</p>', 'a.xhtml': '<p>It rains.</p>' },
    {
      'book/content.opf':
        '<package><metadata><dc:title>Rain</dc:title><dc:creator opf:role="trl">Sen</dc:creator><dc:creator>Mary Hale</dc:creator></metadata>' +
        '<item id="t" href="title.xhtml"/><item id="a" href="a.xhtml"/><itemref idref="t"/><itemref idref="a"/></package>',
    },
  );
  const files = {
    '1.xml': tei('It rains.', name),
    '2.xml': tei('It rains.', 'Mary Hale (1850-1910)'),
    '3.epub': book,
  };
  expect((await load(files)).documents).toMatchObject(
    Array(3).fill({ author: 'Mary Hale', work: 'Rain', text: 'It rains.' }),
  );
});

const speech = (speaker, line) => `<sp><speaker>${speaker}.</speaker><l>${line}</l></sp>`;
const PLAY = tei(
  `<div type="act"><head>Act I</head><div type="scene">${speech('A', 'One <stage>aside</stage> two')}${speech('B', 'Three')}</div>` +
    `<div type="scene"><stage>Night</stage>${speech('A', 'Four')}</div></div>`,
);
const words = ({ text, fields = {} }) =>
  [fields.act, fields.scene, fields.speaker, ...text.match(/\w+/g)].filter(Boolean).join(' ');

test.each([
  ['speech', ['One two Three Four']],
  ['all', ['Act I A One aside two B Three Night A Four']],
  ['by-scene', ['1 1 One two Three', '1 2 A Four']],
  ['by-speaker', ['1 A One two Four', '1 1 B Three']],
  ['by-speech', ['1 1 A One two', '1 1 B Three', '1 2 A Four']],
])('a play read as %s is labelled by its path, in a project too', async (drama, expected) => {
  const files = { 'Sen/Hail.xml': PLAY, 'disputed/Rain.xml': PLAY };
  const id = await projectOf(files);
  await changeCorpus(id, { kind: 'drama', file: (await loadCatalogue(id)).files[0].id, drama });
  for (const { documents } of [await load(files, { drama }), await loadDocuments(id)]) {
    const own = documents.filter(({ author, work }) => author === 'Sen' && work === 'Hail');
    expect(own.map(words)).toEqual(expected);
    expect(documents.filter(({ author }) => author === null)).toHaveLength(expected.length);
  }
});

const row = (...cells) => [...cells.slice(0, 4), ...'_____', cells[4] ?? '_'].join('\t');
const w = (word, lemma, pos) => `<w lemma="${lemma}" pos="${pos}">${word}</w>`;
const LAYERS = { lemmas: 'it do+not rain .', tags: 'PRON AUX+PART VERB PUNCT' };

test.each([
  [
    'a.conllu',
    [
      '# text = x',
      row(1, 'It', 'it', 'PRON'),
      row('2-3', "doesn't", '_', '_'),
      row(2, 'does', 'do', 'AUX'),
      row(3, "n't", 'not', 'PART'),
      row('3.1', 'x', 'x', 'X'),
      row(4, 'rain', 'rain', 'VERB', 'SpaceAfter=No'),
      row(5, '.', '.', 'PUNCT'),
    ].join('\r\n'),
    { text: "It doesn't rain.", layers: LAYERS },
  ],
  [
    'a.xml',
    tei(
      `<p>${w('It', 'it', 'PRON')}${w('rains', 'rain', 'VERB')}<pc>.</pc><note>${w('No', 'no', 'X')}</note></p>`,
    ),
    { text: 'It rains.', layers: { lemmas: 'it rain _', tags: 'PRON VERB _' } },
  ],
  [
    'penn.txt',
    'A_DT well-known_JJ fact_NN ._.',
    { text: 'A well-known fact .', layers: { tags: 'DT JJ _ _ NN .' } },
  ],
  [
    'brown.txt',
    'It/pps rains/vbz 1/2/cd ./.',
    { text: 'It rains 1/2 .', layers: { tags: 'pps vbz cd _ _ .' } },
  ],
  [
    'tree.txt',
    'It\tPP\tit\nrains\tVVZ\train\nnow\tRB\t<unknown>\n.\tSENT\t.\n',
    { text: 'It rains now .', layers: { lemmas: 'it rain _ .', tags: 'PP VVZ RB SENT' } },
  ],
])(
  '%s gives its words, and layers that outlast a project and both exports',
  async (name, content, expected) => {
    const { documents } = await loadDocuments(await projectOf({ [name]: content }));
    const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
    const lines = await bytesOf(toJsonLines(documents));
    expect([
      await first(name, content),
      documents[0],
      (await loadDocuments(await projectOf({ 'a.jsonl': lines }))).documents[0],
      await first('a.zip', await bytesOf(toZip(documents))),
    ]).toMatchObject(Array(4).fill(expected));
  },
);

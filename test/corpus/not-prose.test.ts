import { expect, test } from 'vitest';
import { findNotProse } from '../../src/engine/corpus/not-prose.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { audit } from '../../src/index.ts';

const ENGLISH = 'The river rose all night, and by morning the lane was gone. ';
const BENGALI = 'সারা রাত বৃষ্টি হল, আর সকালে পথ ডুবে গেল। ';
const misread = (text, encoding) => new TextDecoder(encoding).decode(Buffer.from(text));
const BASE64 = Buffer.from(Array.from({ length: 600 }, (_, i) => (i * i * 31) % 251)).toString('base64');

function causeOf(text) {
  const lexicon = new Lexicon();
  return findNotProse(lexicon, [{ tokens: lexicon.tokenise(text) }])[0]?.cause;
}

test.each([
  ['garbled', misread(BENGALI, 'windows-1252')],
  ['garbled', misread(BENGALI, 'windows-1251')],
  ['garbled', misread('Вчера весь день шёл дождь.', 'windows-1252')],
  ['garbled', '†m evwo‡Z †M‡j Avwg Zv‡K e‡j †`e| '.repeat(3)],
  ['encoded', BASE64],
  ['encoded', Buffer.from(ENGLISH.repeat(5)).toString('base64')],
  ['timed', `1\n00:00:01,000 --> 00:00:04,000\n${ENGLISH}\n\n`.repeat(5)],
  ['tagged', `Notes: ${'The_DT river_NN rose_VBD '.repeat(5)}`],
  ['tagged', 'river NN\nrose VBD\n'.repeat(9)],
  ['markup', `== Rain ==\nThe [[river]] rose all [[night]]{{cite|a=b}} and ${ENGLISH}`.repeat(4)],
  ['markup', `<p class="a">${ENGLISH}</p>`.repeat(5)],
  ['timed', [1, 2, 3].map((i) => `${i}\n00:00:0${i},000 --> 00:00:0${i},900\nNo.\n`).join('\n')],
  ['timed', `WEBVTT\n\n${'00:01.000 --> 00:04.000\nGo on.\n\n'.repeat(4)}`],
  ['timed', '[00:12.50]The river rose\n'.repeat(5)],
  ['timed', `Mira Sen, [13.03.2024 21:00]\n${ENGLISH}\n\n`.repeat(5)],
  ['timed', ['0:05', '0:12', '0:31', '1:10'].map((time) => `${time}\n${ENGLISH}`).join('\n')],
  ['tagged', `Notes: ${'নদীর_NN জল_NN বাড়ল_VM '.repeat(5)}`],
  ['markup', `The [[river]] rose all night, and the [[Lane|lane]] was gone.`],
  ['markup', `['the', 'river', 'rose', 'all', 'night']`],
  ['markup', `['The river rose all night.', "It didn't fall."]`],
  ['numbers', 'the,512\nriver,30\n'.repeat(9)],
])('%s: %#', (cause, text) => expect(causeOf(text)).toBe(cause));

test.each([
  BENGALI.repeat(500),
  'c u at 10:30 or 11:15, call 017 1234 5678 :-) <3 <3',
  'ami 2mar sathe 1ta kotha bolbo\nkal 10tay asbo 2i thakis\n2mi ki 5ta boi anbe\n1ta 2ta 3ta na',
  Array.from({ length: 30 }, (_, i) => `3:${i + 10} And it rained.`).join('\n'),
  'Хьо дика ву. Со цIа воьду. ЦIа хаза ду. ХIара бIаьрг бу. КIант гIуо. ТIаккха дIа. '.repeat(3),
  '[Laughs] "No," she said, "not today," and went in.',
  'I AM SO LATE!!! b4 2nite gr8',
  'The rain,\nthe lane,\nthe train\n'.repeat(20),
  `${ENGLISH.repeat(20)}\n${'Rice 12.5 14.1\n'.repeat(40)}`,
  'dharmakSetre kurukSetre samavetA yuyutsavaH || 1.1 ||\n'.repeat(20),
])('running text passes: %#', (text) => expect(causeOf(text)).toBeUndefined());

test('texts without words are refused as such', async () => {
  const documents = ['😀 😀', '12 34'].map((text, i) => ({ name: `${i}`, author: `A${i}`, work: '', text }));
  const prepared = await prepare({ documents }, createRun());
  expect(() => prepared.trainingSet()).toThrow('The texts of A0, A1 have no words');
});

test('what fails is kept out of training with its cause, and can be put back', async () => {
  const documents = [ENGLISH, BENGALI, BASE64].map((text, i) => ({
    name: `${i}.txt`,
    author: `A${i}`,
    work: '',
    text,
  }));
  expect((await audit(documents)).findings[0]).toMatchObject({
    kind: 'not-prose',
    documents: [2],
    excluded: true,
  });
  const authorsOf = async (exclusions) =>
    (await prepare({ documents, exclusions }, createRun())).trainingSet().authors;
  expect([await authorsOf({}), await authorsOf({ notProse: false })]).toEqual([
    ['A0', 'A1'],
    ['A0', 'A1', 'A2'],
  ]);
});

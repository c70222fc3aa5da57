import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toUnicode } from '../../src/io/readers/bijoy/to-unicode.ts';
import { CONJUNCTS, toBijoy } from './bijoy-typist.ts';
import { docx, load, sourcesOf, zip } from './files.ts';

const read = async (name, content, options) => (await sourcesOf({ [name]: content }, options))[0];

test.each(
  Object.entries({
    '†bŠKv': 'নৌকা',
    'D‡jøL': 'উল্লেখ',
    'D‡j\u00adL': 'উল্লেখ',
    'j²x': 'লক্ষ্মী',
    'KZ…©K': 'কর্তৃক',
    'KZ©„K': 'কর্তৃক',
    'wb‡`©k': 'নির্দেশ',
    'Puv`': 'চাঁদ',
    'Pvu`': 'চাঁদ',
    'g„Zz¨': 'মৃত্যু',
    'wKš‘': 'কিন্তু',
    kvwšÍ: 'শান্তি',
    'kvwš—': 'শান্তি',
    AvÍv: 'আত্মা',
    '¸iæ': 'গুরু',
    wbæ: 'নিম্ন',
    '†øn': 'স্নেহ',
    gÐj: 'মণ্ডল',
    '¯¿x': 'স্ত্রী',
    'ÒnuvÓ Ð 12|': '“হাঁ” — ১২।',
    '“bv”': '“না”',
  }),
)('%s is %s', (typed, meant) => expect(toUnicode(typed)).toBe(meant.normalize()));

test('any word comes back from Bijoy as it was', () => {
  const syllable = fc
    .tuple(
      fc.constantFrom('', '', 'র্'),
      fc.constantFrom(...'কখগঘচছজঝটঠডঢণতথদধনপফবভমলশষসহ', ...Object.keys(CONJUNCTS)),
      fc.constantFrom('', '', '্য'),
      fc.constantFrom('', ...'ািীুূৃেৈোৌ'),
      fc.constantFrom('', '', 'ঁ', 'ং', 'ঃ'),
    )
    .map((parts) => parts.join(''));
  const word = fc
    .tuple(
      fc.constantFrom('', ...'অআইঈউঊঋএঐওঔ', 'আঁ', 'উঁ'),
      fc.array(syllable, { minLength: 1, maxLength: 4 }),
    )
    .map(([vowel, syllables]) => (vowel + syllables.join('')).normalize());
  fc.assert(
    fc.property(word, (meant) => void expect(toUnicode(toBijoy(meant))).toBe(meant)),
    { seed: 1, numRuns: 3000 },
  );
});

test('a table has its Bijoy names converted, and its Latin ones kept', async () => {
  const table = (a, b) => ({
    't.csv': `author,text,genre\n${a},Avwg evsjvq Mvb MvB,song\n${b},Zzwg †Kv_vq,poem`,
  });
  const rowsOf = async (files) =>
    (await load(files, { encoding: 'bijoy' })).documents.map(
      ({ author, fields }) => `${author} ${fields.genre}`,
    );
  expect(await rowsOf(table('iex›`ªbv_', 'iwng'))).toEqual(['রবীন্দ্রনাথ song', 'রহিম poem']);
  expect(await rowsOf(table('Tagore', 'Rahim'))).toEqual(['Tagore song', 'Rahim poem']);
});

test.each([
  'আমি বাংলায় গান গাই ১২ 34\nChapter One\nHe said: good',
  'The river rose all night, and by morning the lane was gone.\nLife and death\n1898',
  'Вчера весь день шёл дождь, 12 часов.',
])('text that is no Bijoy stays as it is: %s', async (text) => {
  expect((await read('a.txt', text, { encoding: 'bijoy' })).text).toBe(text);
});

test('in a DOCX, the runs in a Bijoy font are converted, also where a syllable is split', async () => {
  const run = (text, font) =>
    `<w:r>${font ? `<w:rPr><w:rFonts w:ascii="${font}"/></w:rPr>` : ''}<w:t>${text}</w:t></w:r>`;
  const direct = docx(
    `<w:p>${run('Avw', 'SutonnyMJ')}${run('g ', 'SutonnyMJ')}${run('and I', 'Arial')}</w:p>`,
  );
  const styled = zip({
    'word/styles.xml':
      '<w:styles><w:style w:styleId="A"><w:rPr><w:rFonts w:ascii="SutonnyMJ"/></w:rPr></w:style>' +
      '<w:style w:styleId="B"><w:basedOn w:val="A"/></w:style></w:styles>',
    'word/document.xml': `<w:p><w:pPr><w:pStyle w:val="B"/></w:pPr>${run('Avwg ')}${run('and I', 'SutonnyOMJ')}</w:p>`,
  });
  for (const file of [direct, styled]) expect((await read('a.docx', file)).text).toBe('আমি and I');
});

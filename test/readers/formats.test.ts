import { expect, test } from 'vitest';
import { inEnglish } from '../../src/notice.ts';
import { proseOfPages } from '../../src/io/readers/formats/pdf-pages.ts';
import { bytesOf, docx, epub, odt, pdf, sourcesOf } from './files.ts';

const read = async (name, content, options) => (await sourcesOf({ [name]: content }, options))[0];
const run = (text, properties = '') => `<w:r>${properties}<w:t>${text}</w:t></w:r>`;

test.each(
  Object.entries({
    'a.docx': docx(
      `<w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr>${run('Contents')}</w:p>` +
        `<w:p>${run('It ra')}${run('ined ')}<w:del>${run('not ')}</w:del><w:ins>${run('all')}</w:ins>` +
        `<w:r><w:tab/><w:instrText>PAGE</w:instrText></w:r>${run('hidden', '<w:rPr><w:vanish/></w:rPr>')}${run('day.')}</w:p>` +
        `<w:p>${run('Tea &amp; toast')}<w:r><w:br/></w:r>${run('at five.')}</w:p>`,
    ),
    'a.odt': odt(
      '<text:tracked-changes><text:p>gone</text:p></text:tracked-changes><text:h>It <text:span>ra</text:span>ined<text:s/>all day' +
        '<text:note><text:p>A note.</text:p></text:note>.</text:h><text:p>Tea &amp; toast<text:line-break/>at five.</text:p>',
    ),
    'a.epub': epub({
      'nav.xhtml': '<p>Contents</p>',
      'z first.xhtml':
        '<p>It rained all day.<a epub:type="noteref" href="#n">1</a></p><p epub:type="footnote">A note.</p>',
      'a.xhtml': '<p>Tea &amp; toast<br/>at five.</p>',
    }),
    'a.html':
      '<!DOCTYPE html><title>Title</title><style>p{}</style><nav>Home</nav><ul><li><a href="/">Next</a> | <a href="/">Up</a></ul>' +
      '<p>It <i>ra</i>ined\n <a href="/">all</a> <del>night </del>day.<script>x()</script><p>Tea &amp; toast<br>at five.<footer>©</footer>',
    'main.html':
      '<div>Menu</div><main><p>It rained all day.</p><p>Tea &amp; toast<br>at five.</p></main><div>More</div>',
    'a.md':
      '---\nauthor: Ann\n---\n# It *rained* [all](http://a.example) day.[^1]\n\nTea & toast\nat five.\n\n[^1]: A note.',
    'tei.xml':
      '<?xml version="1.0"?><TEI><teiHeader><title>Ann</title></teiHeader><text><body><div><div><p>It ra\n<lb break="no"/>\n<hi><hi>ined</hi></hi> ' +
      '<choice><sic>al</sic><corr>all</corr></choice> <del>night</del> day<note><p>A note.</p></note>.</p></div>' +
      '<lg><l>Tea &amp; toast</l><l>at <app><lem>five</lem><rdg>six</rdg></app>.</l></lg></div></body></text></TEI>',
  }),
)('%s gives its body text in reading order', async (name, content) => {
  expect(await read(name, content)).toMatchObject({
    text: 'It rained all day.\n\nTea & toast\nat five.',
    warnings: [],
  });
});

test('a Project Gutenberg book loses its licence, which is kept for the preview', async () => {
  const parts = [
    'The Project Gutenberg eBook of Rain',
    '*** START OF THE PROJECT GUTENBERG EBOOK\nRAIN ***',
    'Produced by volunteers',
    'It rained.',
    "End of Project Gutenberg's Rain",
    '*** END OF THE PROJECT GUTENBERG EBOOK RAIN ***',
    'Terms of use',
  ];
  const books = {
    'a.txt': parts.join('\r\n\r\n'),
    'a.epub': epub({ 'a.xhtml': `<p>${parts.join('</p><p>')}</p>` }),
  };
  for (const { text, cuts } of await sourcesOf(books)) {
    expect(text).toBe('It rained.');
    expect(cuts.map((cut) => cut.text)).toEqual([
      expect.stringContaining('eBook of Rain'),
      expect.stringContaining('Terms of use'),
    ]);
  }
});

test('a PDF has its hyphenation rejoined and its running heads cut', async () => {
  const pages = [
    ['Rain 1', 'A well-known fact: it rai-', 'ned on the well-', 'known hill and on the val-'],
    ['Rain 2', 'ley below the town.'],
    ['Rain 3', 'Then it stopped.'],
  ];
  expect((await read('a.pdf', pdf(pages))).text).toBe(
    'A well-known fact: it rained on the well-known hill and on the valley below the town.\nThen it stopped.',
  );
});

test('Bengali in visual order is refused, and in logical order read', () => {
  expect(() => proseOfPages(['আিম েতামােক িচিন, েস েকাথায় িগেয়িছল'])).toThrow('order they are drawn');
  expect(proseOfPages(['আমি তোমাকে চিনি']).text).toBe('আমি তোমাকে চিনি');
});

const OFFICE_97 = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0);

test.each([
  ['scan.pdf', pdf([[]]), 'OCR'],
  ['old.doc', OFFICE_97, 'Save it as DOCX'],
  ['renamed.txt', '{\\rtf1 Rain}', 'Save it as DOCX'],
  ['page.png', 'x', 'OCR'],
  ['old.xls', OFFICE_97, 'Save it as XLSX'],
  ['program', Uint8Array.from({ length: 999 }, (_, i) => (i * i) % 251), 'not a text file'],
  ['locked.epub', epub({ 'a.xhtml': 'x' }, { 'META-INF/encryption.xml': '<a URI="a.xhtml"/>' }), 'DRM'],
  ['cut.docx', docx('').subarray(0, 50), 'damaged'],
])('%s is refused with what to do', async (name, content, advice) => {
  expect(inEnglish((await read(name, content)).reason)).toContain(advice);
});

const FRENCH =
  'L’été dernier, à Besançon, nous étions près de la rivière, et le cœur de l’église était déjà fermé.';
const BENGALI = 'বৃষ্টি পড়ে টাপুর টুপুর, নদেয় এল বান।';

test.each([
  ['utf-8', BENGALI, bytesOf(`\ufeff${BENGALI}`)],
  ['utf-16le', BENGALI, Buffer.from(`\ufeff${BENGALI}`, 'utf16le')],
  ['utf-16be', FRENCH, Buffer.from(FRENCH, 'utf16le').swap16()],
  ['windows-1252', FRENCH, Buffer.from(FRENCH.replaceAll('’', '\x92').replace('œ', '\x9c'), 'latin1')],
  ...[
    ['windows-1251', 'Вчера весь день шёл дождь, и мы сидели дома у окна.'],
    ['gb18030', '昨天下了一整天的雨，我们坐在家里看书，没有出门。'],
    ['shift_jis', '昨日は一日中雨が降っていたので、家で本を読みました。'],
  ].map(([encoding, text]) => [encoding, text, encode(text, encoding)]),
])('%s is found and shown', async (encoding, text, bytes) => {
  const isGuess = encoding !== 'utf-8' && bytes[0] !== 0xff;
  const guess = { values: { encoding, words: expect.stringContaining(text.slice(0, 9)) } };
  expect(await read('a.txt', bytes)).toMatchObject({ text, encoding, warnings: isGuess ? [guess] : [] });
});

test('an encoding can be chosen, and a wrong one is noticed', async () => {
  const bytes = Buffer.from('café', 'latin1');
  expect((await read('a.txt', bytes, { encoding: 'windows-1251' })).text).toBe('cafй');
  expect(inEnglish((await read('a.txt', bytes, { encoding: 'utf-8' })).warnings[0])).toContain(
    'could not be decoded',
  );
});

test('Bijoy is pointed out, and converted when chosen, in a DOCX too', async () => {
  const typed = 'Avwg evsjvq Mvb MvB| Zzwg †Kv_vq hvI? '.repeat(3);
  const meant = 'আমি বাংলায় গান গাই। তুমি কোথায় যাও? '.repeat(3).trim().normalize();
  const files = {
    'a.txt': typed,
    'b.txt': Buffer.from(typed.replaceAll('†', '\x86'), 'latin1'),
    'c.docx': docx(`<w:p>${run(typed)}</w:p>`),
  };
  for (const { warnings, reason } of await sourcesOf(files))
    expect(inEnglish(reason ?? warnings[0])).toContain('bijoy');
  for (const { text } of await sourcesOf(files, { encoding: 'bijoy' }))
    expect(text.trim().normalize()).toBe(meant);
});

/** By searching the platform's decoder, since it has no encoder. */
function encode(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const codes = new Map();
  for (let code = 0xffff; code > 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes);
  }
  return Uint8Array.from([...text].flatMap((character) => codes.get(character)));
}

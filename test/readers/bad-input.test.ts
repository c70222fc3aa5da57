import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/engine/corpus/limits.ts';
import { inEnglish } from '../../src/notice.ts';
import { readSources } from '../../src/io/readers/read-sources.ts';
import { bytesOf, docx, epub, load, odt, pdf, xlsx, zip } from './files.ts';

const SAMPLES = {
  'a.txt':
    '*** START OF THE PROJECT GUTENBERG EBOOK A ***\nবৃষ্টি পড়ে।\n*** END OF THE PROJECT GUTENBERG EBOOK A ***',
  'plus.csv': 'ami tumi+1\nse ora +2\n',
  'a.csv': 'Title\n,author,text\n0,Ann,"One, ""two""\nthree"\n1,Bob,Four\n',
  'a.json': '{"author":{"0":"Ann","1":"Bob"},"text":{"0":"One","1":["Two"]}}',
  'a.jsonl': '{"author":"Ann","text":"One"}\n{"author":2,"text":null}\n',
  'a.html':
    '<html><body><nav>x</nav><main><p>One<br>two &amp; <a href="x">three</a></p></main></body></html>',
  'a.md': '---\na: b\n---\n# One[^1]\n\n> *two* [three](x)\n\n[^1]: four',
  'a.xml': '<TEI><teiHeader>x</teiHeader><text><p>One<lb break="no"/>two<note>x</note></p></text></TEI>',
  'a.docx': docx('<w:p><w:r><w:t>One</w:t></w:r></w:p>'),
  'a.odt': odt('<text:p>One</text:p>'),
  'a.epub': epub({ 'a.xhtml': '<p>One</p>' }),
  'a.xlsx': xlsx({
    Texts: [
      ['author', 'text'],
      [1, 'One'],
    ],
  }),
  'a.pdf': pdf([['One line of text on a page']]),
  'a.zip': zip({ 'Ann/1.txt': 'One', 'inner.zip': zip({ 'Bob/2.txt': 'Two' }) }),
};

test.each(Object.entries(SAMPLES))(
  '%s, cut or altered, gives documents or a named problem, and spares the next file',
  async (name, content) => {
    const whole = bytesOf(content);
    const place = fc.nat(whole.length - 1);
    const changes = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(fc.option(place, { freq: 2 }), changes, async (end, changes) => {
        const bytes = whole.slice();
        for (const [at, byte] of changes) bytes[at] = byte;
        const { documents, problems } = await load({
          [name]: bytes.subarray(0, end ?? undefined),
          'good.jsonl': '{"author":"Cy","text":"Fine."}',
        });
        expect(documents.pop()).toMatchObject({ author: 'Cy', text: 'Fine.' });
        expect(
          documents.length + problems.filter((problem) => problem.startsWith(name)).length,
        ).toBeGreaterThan(0);
        expect(
          documents.every(({ text, work }) => typeof text === 'string' && typeof work === 'string'),
        ).toBe(true);
      }),
      { seed: 7, numRuns: 60 },
    );
  },
  60_000,
);

test('a damaged entry spares the rest of its archive', async () => {
  const archive = zip({ 'Ann/1.txt': 'One and one and one', 'Bob/2.txt': 'Two' });
  archive[30 + 'Ann/1.txt'.length] = 0xff;
  const { documents, problems } = await load({ 'c.zip': archive });
  expect([documents.map(({ text }) => text), problems]).toEqual([
    ['Two'],
    [expect.stringMatching(/^c.zip\/Ann\/1.txt: .*damaged/)],
  ]);
});

test('a file past the limit is refused unread', async () => {
  const [source] = await readSources([
    { path: 'big.txt', size: LIMITS.fileBytes + 1, bytes: expect.unreachable },
  ]);
  expect(inEnglish(source.reason)).toContain('larger than the limit of 500 MB');
});

/** Enough to pass for the packed form of anything within a thousand times its size. */
const NOISE = createHash('shake256', { outputLength: LIMITS.unpackedBytes / 1000 }).digest();

test.each(['bomb.zip', 'bomb.docx', 'bomb.xlsx'])(
  '%s is refused by what it would unpack to',
  async (name) => {
    const archive = Buffer.from(zip({ 'word/document.xml': NOISE }));
    archive.writeUInt32LE(LIMITS.unpackedBytes + 1, archive.indexOf('PK\x01\x02') + 24);
    expect((await load({ [name]: archive })).problems).toEqual([
      expect.stringContaining('unpacks to more than'),
    ]);
  },
);

test('nesting past the limits is refused', async () => {
  let archive = zip({ 'a.txt': 'One' });
  for (let depth = 0; depth < LIMITS.archiveNesting; depth++) archive = zip({ 'a.zip': archive });
  const { problems } = await load({
    'a.zip': archive,
    'a.html': '<div>'.repeat(100_000),
    'a.json': '['.repeat(100_000) + ']'.repeat(100_000),
  });
  expect(problems).toEqual([
    expect.stringContaining('nested deeper'),
    expect.stringContaining('nested deeper'),
    expect.stringMatching(/^a.json/),
  ]);
});

test('a table past the limits is refused', async () => {
  const wide = 'a,'.repeat(LIMITS.tableColumns);
  const { problems } = await load({
    'wide.csv': `${wide}b`,
    'ragged.csv': `author,text${',x'.repeat(999)}\n${'a,b\n'.repeat(LIMITS.tableCells / 1000)}`,
  });
  expect(problems).toEqual([
    expect.stringContaining('limit of 16384 columns'),
    expect.stringContaining('limit of 5000000 cells'),
  ]);
});

test.each([
  ['an understated size', (archive, entry) => archive.writeUInt32LE(4, entry + 24), 'size or checksum'],
  ['a wrong checksum', (archive, entry) => archive.writeUInt32LE(1, entry + 16), 'size or checksum'],
  ['a password', (archive, entry) => archive.writeUInt8(1, entry + 8), 'password'],
  ['another method', (archive, entry) => archive.writeUInt8(14, entry + 10), 'packed by a method'],
])('an entry with %s is named for it', async (_, alter, message) => {
  const archive = Buffer.from(zip({ 'Ann/1.txt': 'One and one and one', 'Bob/2.txt': 'Two' }));
  alter(archive, archive.indexOf('PK\x01\x02'));
  const { documents, problems } = await load({ 'c.zip': archive });
  expect([documents.length, problems]).toEqual([1, [expect.stringContaining(message)]]);
});

test('files whose encoding was guessed share one message, with words to check', async () => {
  const bytes = Buffer.from('\x93I don\x92t know.\x94', 'latin1');
  expect((await load({ 'Ann/1.txt': bytes, 'Bob/2.txt': bytes })).problems).toEqual([
    expect.stringMatching(
      /^Ann\/1.txt: .* windows-125\d, which gives ““I don’t know.””. So was that of Bob\/2.txt/,
    ),
  ]);
});

import { strFromU8, unzipSync } from 'fflate';
import { generateCorpus } from '../../bench/generated.ts';
import { DigestVocabulary } from '../../src/engine/text/digests.ts';
import { decodeModel } from '../../src/io/files/model-file.ts';
import { docx, epub, odt, pdf, xlsx, zip } from '../readers/files.ts';
import { expect, test } from './fixtures.ts';
import { TEXTS, addTexts, downloadFrom, expectAuthor, expectAuthors, expectTrained } from './workspace.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const documents = (page) => page.getByRole('table', { name: 'Documents' });
const saved = async (page, name) =>
  (await downloadFrom(page, page.getByRole('button', { name }).first())).buffer;
const lines = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');

async function open(page, files) {
  await page.goto('');
  await addTexts(page, files);
}

async function plot(page, view) {
  await page.goto(`#/explore?view=${view}`);
  const chart = page.locator('.chart-frame').first();
  await expect(chart.locator('svg text').first()).toBeVisible();
  return chart;
}

test('every format is read in the page, and a bad file stops no other', async ({ page }) => {
  await open(page, {
    'A_docx.docx': docx('<w:p><w:r><w:t>From Word.</w:t></w:r></w:p>'),
    'A_odt.odt': odt('<text:p>From Writer.</text:p>'),
    'A_epub.epub': epub({ 'a.xhtml': '<p>From a book.</p>' }),
    'A_pdf.pdf': pdf([['From a printed page.']]),
    'B_md.md': '# From *Markdown*.',
    'B_html.html': '<nav>Home</nav><p>From the web.',
    'B_txt.txt': Buffer.from('\ufeffবাংলা থেকে।', 'utf16le'),
    'B_old.doc': Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0),
    B_program: Uint8Array.from({ length: 999 }, (_, i) => (i * i) % 251),
    'sheet.xlsx': xlsx({
      Texts: [
        ['author', 'text'],
        ['C', 'From Excel.'],
      ],
    }),
    'rows.zip': zip({ 'rows.csv': 'author;text\nC;From a table.' }),
  });
  await expect(page.getByRole('list', { name: 'Notes on files' }).getByRole('listitem')).toHaveText([
    /B_old\.doc.*Save it as DOCX/,
    /B_program.*not a text file/,
  ]);
  const exported = `${await saved(page, 'as JSON Lines')}`.trim().split('\n');
  expect(exported.map((line) => JSON.parse(line).text).sort()).toEqual(
    [
      'From Word.',
      'From Writer.',
      'From a book.',
      'From a printed page.',
      'From Markdown.',
      'From the web.',
      'বাংলা থেকে।',
      'From Excel.',
      'From a table.',
    ].sort(),
  );
});

test('nested TEI is the same text in the preview, the analysis and the export', async ({ page }) => {
  const body =
    '<div><div><p>Acorns <hi><hi>drop</hi></hi><note>zebra <hi>zebra</hi></note> and <q>roll</q>.</p></div></div>';
  await open(page, {
    ...TEXTS,
    'Oak_Nuts.xml': `<TEI><teiHeader>zebra</teiHeader><text>${body}</text></TEI>`,
  });
  await expectTrained(page);
  const terms = new DigestVocabulary(decodeModel(await saved(page, 'Export the model')).lexicon.lowerCase);
  expect(['acorns', 'zebra'].filter((word) => terms.find(word) >= 0)).toEqual(['acorns']);
  await expect(page.getByText('It still shows the authors’ names')).toBeVisible();
  expect(strFromU8(unzipSync(await saved(page, 'as ZIP'))['Oak/Nuts.txt'])).toBe('Acorns drop and roll.');

  await button(documents(page), 'Oak_Nuts.xml').click();
  await expect(page.locator('.excerpt')).toHaveText('Acorns drop and roll.');
  await expect(page.getByRole('dialog')).toContainText('4 words');
  await page.getByText('Cut: Notes').click();
  await expect(page.locator('.excerpt.cut')).toContainText('zebra');
});

test('markup and formulas in names stay text in the page, SVG, CSV and LaTeX', async ({ page }) => {
  const authors = ['<img src=x onerror=alert(1)>', '=1+1 & \\input{x}'];
  const rows = Object.values(TEXTS).map((text, i) => ({
    author: authors[i >> 1],
    work: `</text><script>${i}</script>`,
    // A cell's HTML is made plain, which turns the entities into a tag.
    text: `<p>&lt;b&gt;${text}</p>`,
  }));
  await open(page, { 'rows.jsonl': lines(rows) });
  await expectAuthors(page, authors);
  await expectAuthor(page, 'the rain on the roof', authors[0]);
  expect(`${await saved(page, 'as CSV')}`).toContain(`"'=1+1`);
  expect(`${await saved(page, 'as LaTeX')}`).toContain('=1+1 \\& \\textbackslash{}input\\{x\\}');
  await button(documents(page), 'rows.jsonl:1').click();
  await expect(page.locator('.excerpt')).toContainText('<b>The rain');
  await expect(page.locator('main :is(img, b, script)')).toHaveCount(0);
  await page.keyboard.press('Escape');

  await plot(page, 'tree');
  const svg = `${await saved(page, 'as SVG')}`;
  expect(svg).toContain('&lt;/text&gt;&lt;script&gt;0');
  expect(svg).not.toMatch(/<script|<img/);
});

test('long file names are never clipped, in the list or in a plot', async ({ page }) => {
  const title =
    'The_Life_and_Strange_Surprizing_Adventures_of_Robinson_Crusoe_of_York_Mariner_Written_by_Himself';
  await open(
    page,
    Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name.replace('_', `_${title}_`), text])),
  );
  const isWithin = (element, frame) => {
    const [inner, outer] = [element, element.closest(frame)].map((box) => box.getBoundingClientRect());
    return inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  };
  expect(await button(documents(page), `Ash_${title}_Rain.txt`).evaluate(isWithin, '.table-scroll')).toBe(
    true,
  );
  const label = (await plot(page, 'tree')).locator('svg text', { hasText: `${title}_Rain` });
  expect(await label.evaluate(isWithin, 'svg')).toBe(true);
});

test('2,500 files of five words are listed, and their plot stays readable', async ({ page }) => {
  const files = generateCorpus(5, 500, 5).map(({ author, work, text }) => [`${author}/${work}.txt`, text]);
  await open(page, { 'many.zip': zip(Object.fromEntries(files)) });
  await expect(page.getByText('1–25 of 2,500')).toBeVisible();
  const boxes = await (
    await plot(page, 'map')
  )
    .locator('svg text')
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  // Boxes are taller than their letters, so labels may touch.
  const covers = (a, b) =>
    a !== b && a.left < b.right - 2 && b.left < a.right - 2 && Math.abs(a.top - b.top) < a.height / 2;
  expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
});

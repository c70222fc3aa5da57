import { createHash } from 'node:crypto';
import { Parser } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { inEnglish, notice } from '../../src/notice.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { VERIFIERS } from '../../src/engine/verification/registry.ts';
import { verifyCase } from '../../src/engine/verification/verify-case.ts';
import { recordCase } from '../../src/report/verification/record.ts';
import { renderReport } from '../../src/report/verification/report.ts';
import { fileOf } from '../../src/io/readers/source.ts';
import { byAuthor, generateCase, translate } from './material.ts';

const { corpus, known, own, stranger, reference } = generateCase();
const verify = (change, method) =>
  verifyCase({ known, questioned: own, reference, ...change }, { method }, createRun());
const cut = (document, from, to) => ({
  ...document,
  text: document.text.split(' ').slice(from, to).join(' '),
});
const translated = (document) => ({ ...document, text: translate(document.text) });

test.each(VERIFIERS.map(({ id }) => id))(
  '%s tells the candidate from a stranger, and says why',
  async (method) => {
    const [same, different] = [
      (await verify({}, method)).finding,
      (await verify({ questioned: stranger }, method)).finding,
    ];
    expect(same.log10Ratio).toBeGreaterThan(different.log10Ratio);
    expect(same.log10Ratio).toBeLessThanOrEqual(same.validation.caps[1]);
    expect(same.validation.scores.auc).toBeGreaterThan(0.6);
    expect(same.features[0].weight).toBeGreaterThan(0);
    expect(same.passages).toHaveLength(9);
    expect(structuredClone(same)).toEqual(same);
  },
);

test('the default takes a side, on pairs of the case’s lengths', async () => {
  const short = (questioned) => verify({ known: known.slice(0, 2), questioned: cut(questioned, 0, 400) });
  const { finding } = await short(own);
  expect(finding.log10Ratio).toBeGreaterThan(0);
  expect((await short(stranger)).finding.log10Ratio).toBeLessThan(0);
  expect(finding.pairLengths).toEqual({
    known: expect.closeTo(1800, -2),
    questioned: expect.closeTo(400, -2),
  });
});

test('the case, copies and other languages in the reference change nothing', async () => {
  const clean = reference.concat(byAuthor(corpus, 1).slice(1));
  const change = { known: [cut(known[0], 100, 700)], questioned: cut(stranger, 300, 360) };
  const foreigner = byAuthor(corpus, 2).map((document) => ({ ...translated(document), author: '__proto__' }));
  const cluttered = await verify({
    ...change,
    reference: [...corpus, { ...reference[0], work: 'again' }, ...foreigner],
  });
  expect(cluttered.finding.log10Ratio).toBe(
    (await verify({ ...change, reference: clean })).finding.log10Ratio,
  );
  expect(cluttered.notes.map(inEnglish)).toEqual([
    expect.stringMatching(/^author 0 was left out/),
    expect.stringMatching(/^“author 1: work 1” was left out/),
    expect.stringMatching(/^Copies.*: 1/),
    expect.stringMatching(/another language: __proto__/),
  ]);
});

test.each([
  [/questioned text needs at least 50 words, and has 49/, { questioned: cut(own, 0, 49) }],
  [/questioned text needs at least 50 words, and has 0/, { questioned: { ...own, text: '' } }],
  [/known texts need at least 50 words, and have 0/, { known: [] }],
  [
    /at least 4 authors besides the candidate, and has 3/,
    { reference: reference.filter(({ author }) => author < 'author 5') },
  ],
  [/at least 4 authors besides the candidate, and has 0/, { reference: [] }],
  [/two or more works/, { reference: reference.map((document) => ({ ...document, work: 'one' })) }],
  [/reference corpus is in another language/, { reference: reference.map(translated) }],
  [/not in the same language/, { questioned: translated(own) }],
  [/also among the known ones, in “text 8”/, { questioned: cut(known[0], 200, 300) }],
])('no ratio: %s', async (reason, change) => {
  const { finding, missing, similarity } = await verify(change);
  expect(finding).toBeNull();
  expect(missing.map(inEnglish)).toEqual([expect.stringMatching(reason)]);
  expect(similarity.cosine).toBeGreaterThanOrEqual(0);
});

describe('the report', async () => {
  const name = `</td><img src=x onerror="alert('&')">.txt`;
  const text = own.text.replaceAll('. ', ' <script>x</script> ');
  const bytes = Buffer.from(`\ufeff${text}`);
  const questioned = { ...own, text, file: fileOf(name, bytes) };
  const record = await recordCase(
    { known, questioned, reference },
    await verify({ questioned }),
    ['--questioned', name],
    [{ file: '<i>lost</i>.doc', notice: notice('It is empty.') }],
  );
  const page = { tags: new Set(), attributes: new Set(), text: '' };
  new Parser({
    onopentagname: (tag) => page.tags.add(tag),
    onattribute: (attribute) => page.attributes.add(attribute),
    ontext: (text) => (page.text += text),
  }).end(renderReport(record));

  test('keeps markup in names and texts as text, and loads nothing', () => {
    expect(page.text).toContain(name);
    expect(page.text).toContain('<i>lost</i>.doc: It is empty.');
    expect(page.text).toContain('<script>x</script>');
    expect(['script', 'img', 'link'].filter((tag) => page.tags.has(tag))).toEqual([]);
    expect(['src', 'href', 'onerror'].filter((attribute) => page.attributes.has(attribute))).toEqual([]);
  });

  test('hashes the bytes of a file, and the text where there is none', () => {
    for (const content of [bytes, known[0].text, reference.at(-1).text])
      expect(page.text).toContain(createHash('sha256').update(content).digest('hex'));
  });

  test('quotes the command for a shell', () => {
    expect(page.text).toContain(
      String.raw`lekhok verify --questioned '</td><img src=x onerror="alert('\''&'\'')">.txt' --method cohort --seed 1`,
    );
  });
});

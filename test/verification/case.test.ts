import { createHash } from 'node:crypto';
import { Parser } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { verify as verifyAll, verifyCase, wordCaseNote } from '../../src/index.ts';
import { readSavedCase } from '../../src/io/files/saved-case.ts';
import { posteriorTable } from '../../src/report/verification/tables.ts';
import { fileOf } from '../../src/io/readers/source.ts';
import { inEnglish } from '../../src/notice.ts';
import { VERIFIERS } from '../../src/options/verification.ts';
import { nameCandidate } from '../../src/report/verification/candidate.ts';
import { recordCase } from '../../src/report/verification/record.ts';
import { renderReport } from '../../src/report/verification/report.ts';
import { byAuthor, generateCase, translate } from './material.ts';

const { corpus, known, own, stranger, reference } = generateCase();
const verify = (change, method) => verifyCase({ known, questioned: own, reference, ...change }, { method });
const cut = (document, from, to) => ({
  ...document,
  text: document.text.split(' ').slice(from, to).join(' '),
});
const worded = (note) => inEnglish(wordCaseNote(note));
const translated = (document) => ({ ...document, text: translate(document.text) });

test.each(Object.keys(VERIFIERS))('%s tells the candidate from a stranger, and says why', async (method) => {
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
});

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
  expect(cluttered.notes.map(worded)).toEqual([
    expect.stringMatching(/^author 0 was left out/),
    expect.stringMatching(/^“author 1: work 1” was left out/),
    expect.stringMatching(/^Copies.*: 1/),
    expect.stringMatching(/another language: __proto__/),
  ]);
});

test('the candidate is left out of the reference by name', async () => {
  const alias = { ...byAuthor(corpus, 0)[0], author: 'AUTHOR 0' };
  const { notes, finding } = await verify({ questioned: stranger, reference: [...reference, alias] });
  expect(notes.map(worded)).toEqual(['AUTHOR 0 was left out of the reference, as the candidate.']);
  expect(finding.log10Ratio).toBe((await verify({ questioned: stranger })).finding.log10Ratio);
});

test.each([
  [['texts/author 2'], 'author 2'],
  [['author 2/a.txt', 'Author 2_b.txt'], 'author 2'],
  [['author 2/a.txt', 'author 3/b.txt'], undefined],
])('the known paths %j name %s', (paths, author) => {
  expect(nameCandidate(undefined, paths, { known: [], reference })).toBe(author);
});

test('of a chat’s speakers, only the candidate’s texts are known', async () => {
  const chat = [...known, ...byAuthor(corpus, 1).slice(1)];
  const named = await verify({ known: chat, candidate: 'Author 0', questioned: stranger });
  expect(named.finding.log10Ratio).toBe((await verify({ questioned: stranger })).finding.log10Ratio);
  expect(named.notes.map(worded)).toEqual(['Left out of the known texts as written by author 1: 3.']);
  for (const typed of [undefined, 'Bob'])
    expect(() => nameCandidate(typed, [], { known: chat, reference })).toThrow(
      /several people.*author 0, author 1/,
    );
});

test('a name that may be a reference author’s raises a question, and another does not', () => {
  const sides = { known: [], reference: ['Barack Obama', 'Ronald Reagan'].map((author) => ({ author })) };
  for (const typed of ['Obama', 'B. Obama', 'Obama, Barack', 'Barack Hussein Obama'])
    expect(() => nameCandidate(typed, [], sides)).toThrow(/“Barack Obama”\?.*Ronald Reagan/);
  for (const typed of ['barack obama', 'Michelle Obama']) expect(nameCandidate(typed, [], sides)).toBe(typed);
});

describe('boilerplate is no evidence', () => {
  const byline = (document) => ({ ...document, text: `By Our Own Correspondent\n\n${document.text}` });
  const footer = (document) => ({
    ...document,
    text: `${document.text}\n\nSent from the desk of a busy person.`,
  });

  test.each([
    ['one known text', known.slice(0, 1), (texts) => texts.map(byline).map(footer)],
    ['every known text', known, (texts) => texts.map(byline).map(footer)],
    ['one known text of several', known, ([first, ...rest]) => [footer(byline(first)), ...rest]],
  ])('where the questioned text shares it with %s', async (_, texts, dress) => {
    const plain = await verify({ known: texts, questioned: stranger });
    const dressed = await verify({ known: dress(texts), questioned: footer(byline(stranger)) });
    expect(dressed.lengths).toEqual(plain.lengths);
    expect(dressed.finding.log10Ratio).toBeCloseTo(plain.finding.log10Ratio, 2);
    expect(dressed.notes.map(({ kind }) => kind)).toEqual(['boilerplate']);
  });

  test('in the reference either', async () => {
    const dressed = await verify({ reference: reference.map(footer) });
    expect(dressed.finding.log10Ratio).toBe((await verify({})).finding.log10Ratio);
  });
});

test('several questioned texts are each weighed on their own', async () => {
  const { answers } = await verifyAll({ known, questioned: [own, cut(own, 0, 9), stranger], reference });
  expect(answers.map(({ finding }) => finding && Math.sign(finding.log10Ratio))).toEqual([1, null, -1]);
  expect(answers[0].finding.log10Ratio).toBeCloseTo((await verify({})).finding.log10Ratio, 1);
});

test('a threshold turns the fitting off, and another method’s setting is refused', async () => {
  const input = { known, questioned: own, reference };
  const { finding } = await verifyCase(input, { method: 'cosine-overlap', settings: { cosine: 0.9 } });
  expect(finding.validation.thresholds).toEqual([0.9, 0.5]);
  await expect(verifyAll(input, { method: 'cohort', rounds: 20 })).rejects.toThrow('no setting “rounds”');
});

test('a case without one of its parts is refused', async () => {
  await expect(verifyAll({ known, questioned: 'a text', reference })).rejects.toThrow(
    '“questioned” of a case',
  );
  await expect(verifyAll({ known, questioned: [], reference })).rejects.toThrow('needs a questioned text');
});

test('a ratio of 9 takes a prior of 1 in 10 to even odds', () => {
  expect(posteriorTable({ log10Ratio: Math.log10(9) }).rows[2]).toEqual([10, 0.1, expect.closeTo(0.5)]);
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
  expect(missing.map(worded)).toEqual([expect.stringMatching(reason)]);
  expect(similarity.cosine).toBeGreaterThanOrEqual(0);
});

describe('the report', async () => {
  const name = `</td><img src=x onerror="alert('&')">.txt`;
  const text = own.text.replace(/((?:\S+ ){90})/g, '$1<script>x</script> ');
  const bytes = Buffer.from(`\ufeff${text}`);
  const questioned = { ...own, text, file: fileOf(name, bytes) };
  const exhibits = { known, questioned: [questioned], reference };
  const record = {
    ...(await recordCase(exhibits, await verifyAll(exhibits), ['--questioned', name])),
    problems: [{ file: '<i>lost</i>.doc', message: 'It is empty.' }],
  };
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

  test('names the candidate, and only the thresholds that were used', () => {
    expect(page.text).toContain('Candidate: author 0');
    const fitted = { ...record, settings: { ...record.settings, method: 'cosine-overlap' } };
    expect(renderReport(fitted)).toContain('fit = true, seed = 1');
  });

  test('is the same from a saved case, which is checked', () => {
    expect(renderReport(readSavedCase(structuredClone(record)))).toBe(renderReport(record));
    expect(() => readSavedCase({ ...record, answers: [{ name }] })).toThrow(/damaged/);
  });

  test('quotes the command for a shell', () => {
    expect(page.text).toContain(
      String.raw`lekhok verify --questioned '</td><img src=x onerror="alert('\''&'\'')">.txt' --candidate 'author 0'`,
    );
  });
});

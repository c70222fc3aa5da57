import { expect, test } from 'vitest';
import { labelSources } from '../../src/io/readers/label-sources.ts';
import { toPanSet } from '../../src/io/readers/pan.ts';
import { load, sourcesOf } from './files.ts';

const TEXT = 'The river rose all night, and by morning the lane and the low fields were gone.';
const textsAt = (...paths) => Object.fromEntries(paths.map((path) => [path, TEXT]));
const labelsOf = ({ documents }) => documents.map(({ author, work }) => `${author}|${work}`);
const lines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');

test.each([
  ['c/load.csv', 'Hale,C:\\data\\texts\\a.txt,One\nSen,C:\\data\\texts\\b.txt,Two', ['Hale|a', 'Sen|b']],
  [
    'c/metadata.csv',
    'id,author,title\nB,Sen,Harbour\nA,Hale,River\nC,Roy,Lost',
    ['Hale|River', 'Sen|Harbour'],
  ],
  [
    'c/list.jsonl',
    lines({ text: 'texts/a.txt', writer: 'Hale' }, { text: 'texts/b.txt', writer: '' }),
    ['Hale|a', 'null|b'],
  ],
])('%s labels the files that it names', async (path, content, labels) => {
  const corpus = await load({ [path]: content, ...textsAt('c/texts/a.txt', 'c/texts/b.txt') });
  expect([corpus.rule, labelsOf(corpus)]).toEqual(['metadata', labels]);
  expect(corpus.problems[0]).toContain('read as their metadata');
});

test('metadata without authors gives fields, and the folders still label', async () => {
  const { documents } = await load({
    'c/metadata.csv': 'file,genre\nAnn/1.txt,verse\nBob/1.txt,prose',
    ...textsAt('c/Ann/1.txt', 'c/Bob/1.txt'),
  });
  expect(documents).toMatchObject([
    { author: 'Ann', fields: { genre: 'verse' } },
    { author: 'Bob', fields: { genre: 'prose' } },
  ]);
});

test('metadata can have a row for each author, or a file for each text', async () => {
  const { documents, problems } = await load({
    'authors.csv': 'name,born\nann,1860\nBob,1871',
    'Ann_Moor.json': '{"genre":"verse","year":1898}',
    ...textsAt('Ann_Moor.txt', 'Bob_Sea.txt'),
  });
  expect(documents.map(({ fields }) => fields)).toEqual([
    { genre: 'verse', year: '1898', born: '1860' },
    { born: '1871' },
  ]);
  expect(problems).toHaveLength(2);
});

test('a table of paths without its files says so', async () => {
  const { documents, problems } = await load({ 'load.csv': 'Hale,a.txt\nSen,b.txt' });
  expect([documents, problems]).toEqual([[], [expect.stringContaining('“a.txt”, that were not given')]]);
});

test('headers label files whose names do not, but never one filed as disputed', async () => {
  const label = async (authors) => {
    const sources = await sourcesOf(textsAt(...Object.keys(authors)));
    return labelsOf(
      labelSources(
        sources.map((source) => ({ ...source, about: { author: authors[source.path], title: 'T' } })),
      ),
    );
  };
  expect(await label({ 'pg1.txt': 'Hale', 'pg2.txt': 'Sen' })).toEqual(['Hale|T', 'Sen|T']);
  expect(await label({ 'Hale_A.txt': 'Mary Hale', 'Sen_B.txt': 'Sen, Tom' })).toEqual(['Hale|A', 'Sen|B']);
  expect(await label({ 'Hale_A.txt': 'M. H.', 'disputed_B.txt': 'M. H.' })).toEqual(['Hale|A', 'null|B']);
});

test('sidecars become fields, with one message for each name', async () => {
  const corpus = await load({
    ...textsAt('c/Das/Rain/Rain.txt', 'c/Das/Fair/Fair.txt', 'c/Roy/Class/Class 5.txt'),
    'c/Das/Rain/CLASS.txt': 'nature\n',
    'c/Das/Fair/CLASS.txt': 'life',
  });
  expect(corpus.documents.map(({ author, fields }) => [author, fields?.class])).toEqual([
    ['Das', 'nature'],
    ['Das', 'life'],
    ['Roy', undefined],
  ]);
  expect([corpus.setAside.size, corpus.problems]).toEqual([2, [expect.stringContaining('“class”: 2')]]);
});

test('answers and Lekhok’s own files are set aside, and an essay on truth is not', async () => {
  const { documents, problems } = await load({
    ...textsAt('Bacon/Truth.txt', 'Hale/Source.txt'),
    'sample_submission.csv': 'id,EAP,HPL\nid1,0.4,0.6\nid2,0.4,0.6',
    'truth.txt': 'q1.txt Hale\nq2.txt Bacon',
    'old.lekhok': 'LEKHOKPJ',
  });
  expect(documents.map(({ work }) => work)).toEqual(['Truth', 'Source']);
  expect(problems).toEqual(
    ['answers', 'answers', 'a project'].map((words) => expect.stringContaining(words)),
  );
});

test('PAN’s attribution problems keep their candidates apart, and their answers out of training', async () => {
  const problem = (id) => ({
    ...textsAt(
      ...['candidate01/known01', 'candidate02/known01', 'unknown/unknown01'].map(
        (name) => `pan/${id}/${name}.txt`,
      ),
    ),
    [`pan/${id}/problem-info.json`]: lines({ 'candidate-authors': [{ 'author-name': 'candidate01' }] }),
    [`pan/${id}/ground-truth.json`]: lines({
      ground_truth: [{ 'unknown-text': 'unknown01.txt', 'true-author': 'candidate02' }],
    }),
  });
  const authorsOf = async (files, rule) =>
    (await load(files, { rule })).documents.map(({ author }) => author);
  expect(await authorsOf(problem('p1'))).toEqual(['candidate01', 'candidate02', null]);
  expect(await authorsOf(problem('p1'), 'metadata')).toEqual([null, null, 'candidate02']);
  expect(await authorsOf({ ...problem('p1'), ...problem('p2') })).toEqual(
    ['p1', 'p2'].flatMap((id) => [`${id}/candidate01`, `${id}/candidate02`, null]),
  );
});

test('PAN’s pairs in JSON Lines are verification problems', async () => {
  const sources = await sourcesOf({
    'pairs.jsonl': lines(
      { id: 'a', fandoms: ['x', 'y'], pair: ['One', 'Two'] },
      { id: 'b', pair: ['Three', 'Four'] },
    ),
    'truth.jsonl': lines(
      { id: 'b', same: true, authors: ['1', '1'] },
      { id: 'a', same: false, authors: ['2', '3'] },
    ),
  });
  expect(toPanSet(sources, 'test').problems).toMatchObject([
    { id: 'a', known: ['One'], questioned: 'Two', same: false },
    { id: 'b', known: ['Three'], questioned: 'Four', same: true },
  ]);
});

import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { bCubed } from '../../bench/piles.ts';
import { cutTree } from '../../src/engine/exploration/tree.ts';
import { group, inEnglish } from '../../src/index.ts';
import { translate } from '../verification/material.ts';
import { unsigned } from './material.ts';

/** Eight writers, each of whom spells the words of one consonant in their own way. */
const essays = generateCorpus(8, 4, 600).map((essay, i) => ({
  ...essay,
  text: essay.text.replace(new RegExp(`\\b${'bdghklmn'[i % 8]}[aeiou]`, 'g'), '$&x'),
}));
const truth = essays.map(({ author }) => author);
const numbersOf = ({ documents }) => documents.map((document) => document.group);
const partition = ({ groups, items }) =>
  groups.map((found) => found.items.map((item) => items[item].name).sort()).sort();
const found = await group(unsigned(essays));

/** Each text also dwells on one of four subjects, as essays on set questions do. */
const withSubjects = (texts) =>
  unsigned(texts).map((essay, place) => {
    const question = 'qwzj'[place >> 3];
    const termAt = (i) => `${question}o${'bdfgklmnpr'[i % 10]}${'aeiu'[(i + place) % 4]}n`;
    const words = essay.text.split(' ').map((word, i) => (i % 3 ? word : `${word} ${termAt(i / 3)}`));
    return { ...essay, text: words.join(' '), fields: { question } };
  });
const onSubjects = withSubjects(generateCorpus(8, 4, 600));

test('BCubed F, worked by hand', () => {
  // Precision is (⅔ + ⅔ + ⅓ + 1) / 4, and recall (1 + 1 + ½ + ½) / 4.
  expect(bCubed([1, 1, 1, 2], ['a', 'a', 'b', 'b'])).toBeCloseTo(12 / 17);
});

test('a tree is cut into the clusters below a height', () => {
  const branches = [
    { children: [0, 1], height: 0.2 },
    { children: [2, 3], height: 0.9 },
  ];
  const cut = (height) =>
    cutTree({ leaves: 3, branches }, height)
      .map(({ leaves }) => leaves.sort())
      .sort();
  expect([0.1, 0.5, 1].map(cut)).toEqual([[[0], [1], [2]], [[0, 1], [2]], [[0, 1, 2]]]);
});

test('a pile falls into its writers, and its strongest links say what they share', () => {
  expect(bCubed(numbersOf(found), truth)).toBeGreaterThan(0.75);
  expect(found.doubt).toBeNull();
  for (const { first, second, probability, shared } of found.links.slice(0, 10)) {
    expect(truth[first]).toBe(truth[second]);
    expect(probability).toBeGreaterThan(0.5);
    for (const { passage } of shared.words)
      expect(essays[first].text + essays[second].text).toContain(passage[1]);
  }
});

test('neither the order nor the labels of the texts play a part', async () => {
  const mislabelled = essays.map((essay, i) => ({ ...essay, author: `writer ${i % 3}` })).reverse();
  const again = await group(mislabelled);
  expect(partition(again)).toEqual(partition(found));
  expect(again.links[0].probability).toBe(found.links[0].probability);
});

test('one setting joins or parts more', async () => {
  const [joined, parted] = await Promise.all([1, 99].map((joinAt) => group(unsigned(essays), { joinAt })));
  expect(joined.groups.length).toBeLessThan(found.groups.length);
  expect(parted.groups.length).toBeGreaterThan(found.groups.length);
});

test('groups that are subjects are doubted, and `within` finds the writers again', async () => {
  const plain = await group(onSubjects);
  expect(plain.doubt.field).toBe('question');
  expect(plain.links[0].probability).toBeLessThan(0.5);
  const unnamed = await group(onSubjects.map((essay) => ({ ...essay, fields: undefined })));
  expect(inEnglish(unnamed.doubt.warning)).toContain('follow content');
  const misread = onSubjects.map(({ fields, ...essay }) => ({ ...essay, author: fields.question }));
  expect((await group(misread)).doubt.field).toBe('author');

  const within = await group(withSubjects(essays), { within: 'question' });
  expect(within.doubt).toBeNull();
  expect(bCubed(numbersOf(within), truth)).toBeGreaterThan(0.75);
});

test('in a pile of two languages, the groups are writers and not languages', async () => {
  const mixed = essays.map((essay, i) => (i % 2 ? { ...essay, text: translate(essay.text) } : essay));
  expect(bCubed(numbersOf(await group(unsigned(mixed))), truth)).toBeGreaterThan(0.75);
});

test('accounts are compared whole, and every document gets its account’s group', async () => {
  const posts = unsigned(essays).map((essay, i) => ({ ...essay, fields: { account: `user ${i % 16}` } }));
  const view = await group(posts, { unit: 'field', groupBy: 'account' });
  expect(view.items).toHaveLength(16);
  expect(bCubed(numbersOf(view), truth)).toBeGreaterThan(0.75);
});

const inAccounts = (texts, sideOf) =>
  texts.map((essay, i) => ({
    ...essay,
    fields: { ...essay.fields, account: `${i % 8} ${sideOf(i >> 3, i % 8)}` },
  }));
const BY_ACCOUNT = { unit: 'field', groupBy: 'account' };

test('accounts that share several subjects are doubted, and `within` takes those out', async () => {
  const sideOf = (question) => question < 2;
  expect((await group(inAccounts(onSubjects, sideOf), BY_ACCOUNT)).doubt.field).toBe('question');
  const within = await group(inAccounts(withSubjects(essays), sideOf), { ...BY_ACCOUNT, within: 'question' });
  expect(bCubed(numbersOf(within), truth)).toBeGreaterThan(0.75);
});

test('mixes of subjects that overlap are not passed off as taken out', async () => {
  const mixed = inAccounts(onSubjects, (question, writer) => [0, 1 + (writer % 2)].includes(question));
  await expect(group(mixed, { ...BY_ACCOUNT, within: 'question' })).rejects.toThrow('different mixes');
});

test('a copy goes with its original and is no link, and an empty text stands alone', async () => {
  const odd = [
    { ...essays[0], name: 'copy', work: 'copy' },
    { name: 'empty', work: 'empty', text: '' },
  ];
  const view = await group(unsigned([...essays, ...odd]));
  const numbers = numbersOf(view);
  expect(numbers.at(-2)).toBe(numbers[0]);
  expect(numbers.indexOf(numbers.at(-1))).toBe(numbers.length - 1);
  expect(view.links.map(({ probability }) => probability)).toEqual(
    found.links.map(({ probability }) => probability),
  );
  expect(view.notes).toHaveLength(2);
});

test('too few texts, or a field that none has, is refused with the cause', async () => {
  await expect(group(unsigned(essays.slice(0, 3)))).rejects.toThrow('at least 4 different texts');
  await expect(group(onSubjects, { within: 'topic' })).rejects.toThrow(/“topic”.*question/);
});

import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { findSharedSubjects } from '../../src/engine/selection/shared-subjects.ts';
import { Attributor, evaluate, overallRanking, trainModel } from '../../src/index.ts';
import { essaysOf } from '../likeness/material.ts';

const SUBJECTS = ['harvest', 'railway', 'theatre'];
const SPELLINGS = [...'abcdefghijklmnopqrst'];

/** Presidents as a class: every fifth word of an essay is of its subject, and its title tells nothing. */
function classOf(students, subjects) {
  const random = new Random(4);
  return essaysOf(students)
    .filter(({ place }) => place <= subjects)
    .map(({ author, place, text }) => {
      const subject = SUBJECTS[place - 1];
      const work = `title ${random.below(1e6)}`;
      const onSubject = (word, i) => (i % 5 ? word : subject + SPELLINGS[random.below(SPELLINGS.length)]);
      return { author, work, name: work, subject, text: text.split(' ').map(onSubject).join(' ') };
    });
}

async function subjectsIn(documents) {
  const set = (await prepare(documents, createRun())).trainingSet();
  const subjectOf = (work) => documents[set.texts.find((text) => text.work === work).document].subject;
  return findSharedSubjects(set).map((works) => works.map(subjectOf).join(' '));
}

test('finds a class’s subjects from their words, though an essay is missing', async () => {
  expect(await subjectsIn(classOf(3, 3).slice(1))).toEqual([
    'railway railway railway',
    'theatre theatre theatre',
    'harvest harvest',
  ]);
});

test('finds none where each author has their own', async () => {
  expect(await subjectsIn(essaysOf(5))).toEqual([]);
  expect(await subjectsIn(generateCorpus(4, 3, 600))).toEqual([]);
});

test('a model tries itself on a class as well whatever the essays are called', async () => {
  const titled = classOf(5, 2);
  const models = [titled, titled.map((essay) => ({ ...essay, work: essay.subject }))];
  const [ofTitled, ofNamed] = await Promise.all(
    models.map(async (documents) => {
      const { right, trials } = (await trainModel(documents)).calibration.knots.at(-1);
      return right / trials;
    }),
  );
  expect(ofNamed).toBeGreaterThan(0.6);
  expect(ofTitled).toBeGreaterThan(ofNamed - 0.1);
});

test('Evaluate holds a subject out whole, and warns where it is told not to', async () => {
  const documents = classOf(5, 3);
  const byWorks = await evaluate(documents, { method: 'naive-bayes' });
  const oneByOne = await evaluate(documents, { method: 'naive-bayes', split: 'leave-one-out' });
  expect(byWorks.notes).toEqual([{ kind: 'subjects-held-out', values: { count: 3 } }]);
  expect(oneByOne.notes).toEqual([{ kind: 'subjects-across-folds', values: { count: 3 } }]);
  expect(byWorks.accuracy).toBeGreaterThan(0.8);
  expect(oneByOne.accuracy).toBeLessThan(0.5);
});

test('an essay on a subject that only a rival is known by is not given to the rival with confidence', async () => {
  const essays = classOf(6, 3);
  const students = [...new Set(essays.map(({ author }) => author))];
  const answers = [];
  for (const [author, rival] of students.map((student, i) => [student, students.at(i - 1)])) {
    const known = essays.filter((essay) =>
      essay.author === rival ? essay.subject !== 'harvest' : essay.subject !== 'theatre',
    );
    const { text } = essays.find((essay) => essay.author === author && essay.subject === 'theatre');
    const answer = new Attributor(await trainModel(known)).attribute(text);
    if (answer.ranking[0].author === rival) answers.push(answer);
  }
  expect(answers.length).toBeGreaterThan(1);
  for (const answer of answers) {
    expect(overallRanking(answer)[0].probability).toBeLessThan(0.7);
    expect(answer.reasons).toContain('same-subject');
  }
});

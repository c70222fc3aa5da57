import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { subjectModel } from '../../src/engine/methods/blend/subject-model.ts';
import { sum } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { findSharedSubjects } from '../../src/engine/selection/shared-subjects.ts';
import {
  Attributor,
  decodeModel,
  encodeModel,
  evaluate,
  overallRanking,
  trainModel,
} from '../../src/index.ts';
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

/** Each student's essay on the theatre, to models that know that subject from one classmate alone. */
async function* strayEssays(method) {
  const essays = classOf(6, 3);
  const students = [...new Set(essays.map(({ author }) => author))];
  for (const [author, rival] of students.map((student, i) => [student, students.at(i - 1)])) {
    const known = essays.filter(
      (essay) => essay.subject !== (essay.author === rival ? 'harvest' : 'theatre'),
    );
    const { text } = essays.find((essay) => essay.author === author && essay.subject === 'theatre');
    const attributor = new Attributor(decodeModel(encodeModel(await trainModel(known, { method }))));
    yield { author, rival, text, attributor, answer: attributor.attribute(text) };
  }
}

test('a method that a rival’s subject misleads is not sure, and says why', async () => {
  const misled = [];
  for await (const { rival, answer } of strayEssays('svm'))
    if (answer.ranking[0].author === rival) misled.push(answer);
  expect(misled.length).toBeGreaterThan(1);
  for (const answer of misled) {
    expect(overallRanking(answer)[0].probability).toBeLessThan(0.7);
    expect(answer.reasons).toContain('same-subject');
  }
});

test('the blend is not misled, and its evidence still adds up', async () => {
  for await (const { author, rival, text, attributor, answer } of strayEssays('blend')) {
    expect(answer.ranking[0].author).not.toBe(rival);
    const { parameters } = attributor.model.parts.find(({ estimator }) => estimator === 'subject');
    const scorer = subjectModel.scorer(parameters, attributor.lexicon);
    const { tokens } = attributor.tokenise(text);
    const [first, second] = [author, rival].map((name) => attributor.model.authors.indexOf(name));
    const scores = scorer.score(tokens);
    expect(scores[first] - scores[second]).toBeGreaterThan(0.5);
    expect(sum(scorer.explain(tokens, first, second))).toBeCloseTo(scores[first] - scores[second], 5);
  }
});

test('a model of style only keeps no keywords', async () => {
  const { parts, openSet } = await trainModel(classOf(4, 2), { settings: { styleOnly: true } });
  expect(parts.map(({ estimator }) => estimator)).not.toContain('subject');
  expect(openSet.profiles.subjects).toBeNull();
});

test('where authors keep to their own subjects, the blend takes none out', async () => {
  const { parts } = await trainModel(essaysOf(4));
  expect(parts.map(({ estimator }) => estimator)).not.toContain('subject');
});

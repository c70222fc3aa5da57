import { expect, test } from 'vitest';
import { inEnglish, verifyClaims } from '../../src/index.ts';
import { recordClass, renderClassReport } from '../../src/report/verification/class-report.ts';
import { essaysOf, stretchOf } from './material.ts';

const essays = essaysOf(8, 1500);
const known = essays.filter(({ place }) => place < 4);
const honest = essays.filter(({ place }) => place === 4);
const replaced = (texts) => honest.map((claim) => ({ ...claim, text: texts[claim.author] ?? claim.text }));
const claims = replaced({
  jackson: stretchOf('clinton', 2, 0, 1500),
  reagan: stretchOf('wilson', 5, 0, 1500),
});
const check = await verifyClaims({ known, claims });
const answerOf = ({ answers }, name) => answers.find(({ author }) => author === name);

test('only the borrowed texts are unlike the earlier work, and a classmate’s is traced', () => {
  const unlike = check.answers.filter(({ log10LikelihoodRatio }) => log10LikelihoodRatio <= -1);
  expect(unlike.map(({ author }) => author)).toEqual(['jackson', 'reagan']);
  expect(answerOf(check, 'reagan').closest).toBe('wilson');
  expect(answerOf(check, 'grant')).toMatchObject({ closest: null, missing: null });
  expect(unlike[0].habits.length).toBeGreaterThan(0);
  expect(check.errors.essays).toBe(known.length);
  expect(check.errors.auc).toBeGreaterThan(0.9);
});

test('the order of the texts plays no part', async () => {
  const again = await verifyClaims({ known: known.toReversed(), claims: claims.toReversed() });
  expect(again.answers.toReversed()).toEqual(check.answers);
});

test('a near copy among the new texts is pointed out on both sides', async () => {
  const copied = await verifyClaims({
    known,
    claims: replaced({ grant: honest[0].text.replace(/\bgreat\b/g, 'large') }),
  });
  expect(answerOf(copied, 'grant').copies).toMatchObject([{ author: 'jefferson', isEarlier: false }]);
  expect(answerOf(copied, 'jefferson').copies).toMatchObject([{ author: 'grant' }]);
});

test('a text that cannot be weighed has no ratio, and says what to add', async () => {
  const odd = replaced({
    jefferson: 'Too short.',
    jackson: known.find(({ author }) => author === 'jackson').text,
  });
  odd[2].author = 'nobody';
  odd[3].author = null;
  const { answers } = await verifyClaims({ known, claims: odd });
  const causes = [/at least 100 words/, /repeats much/, /no earlier work by “nobody”/, /filed under nobody/];
  causes.forEach((cause, i) => expect(inEnglish(answers[i].missing)).toMatch(cause));
  expect(answers.map(({ log10LikelihoodRatio }) => log10LikelihoodRatio === null)).toEqual(
    answers.map((_, i) => i < 4),
  );
});

test('a class of three gets no ratio', async () => {
  const { answers } = await verifyClaims({ known: known.slice(0, 9), claims: honest.slice(0, 3) });
  for (const { log10LikelihoodRatio, missing } of answers) {
    expect(log10LikelihoodRatio).toBeNull();
    expect(inEnglish(missing)).toContain('at least 5 students');
  }
});

test('the report names the innocent causes, accuses nobody, and keeps names as text', async () => {
  const answers = check.answers.map((answer) => ({ ...answer, name: '<script>x' }));
  const report = renderClassReport(await recordClass({ ...check, answers }, claims, []));
  expect(report).toContain('Innocent causes');
  expect(report).not.toMatch(/<script|cheat|plagiar/i);
});

test('another writer of a student’s name is not that student', async () => {
  const namesake = { ...known.at(-1), author: known[0].author, text: 'Rain fell.', otherWriter: true };
  const { answers, notes } = await verifyClaims({ known: [...known, namesake], claims });
  expect(answers).toEqual(check.answers);
  expect(inEnglish(notes[0])).toContain(`because they are candidates: ${namesake.author}`);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { consistencyOf } from '../../src/engine/verification/known-works.ts';
import {
  allowForKnownWorks,
  allowForUnfitReference,
} from '../../src/engine/verification/likelihood-ratio.ts';
import { verifyCase, verifyPan } from '../../src/index.ts';
import { limitsOf } from '../../src/report/verification/limits.ts';
import { byAuthor, generateCase, generateProblems } from './material.ts';

const { corpus, known, own, stranger, reference } = generateCase();

/** A genre of its own: every `step`th word is one of a few that the reference never uses. */
const inGenre = (text, step = 2) =>
  text
    .split(' ')
    .map((word, i) => (i % step ? word : `lo${'aeiou'[(i / step) % 5]}q`))
    .join(' ');
const shifted = (document, step) => ({ ...document, text: inGenre(document.text, step) });

describe('a reference of another genre', () => {
  test.each([
    ['unfit-reference', known.map((text) => shifted(text)), shifted(stranger)],
    ['unlike-known', known.map((text) => shifted(text)), own],
    ['unlike-questioned', known, shifted(own)],
  ])('gives no ratio: %s', async (kind, texts, questioned) => {
    expect(await verifyCase({ known: texts, questioned, reference })).toMatchObject({
      finding: null,
      missing: [{ kind }],
    });
  });

  test('is no obstacle once the reference is of that genre too', async () => {
    const [texts, others] = [known, reference].map((documents) => documents.map((text) => shifted(text)));
    const { finding } = await verifyCase({ known: texts, questioned: shifted(own), reference: others });
    expect(finding.log10Ratio).toBeGreaterThan(0.5);
    expect(finding.allowances.unadjusted - finding.log10Ratio).toBeLessThan(0.3);
  });

  test('leaves a PAN problem near even odds', async () => {
    const [, problem] = generateProblems(16, 10, 2);
    const odd = {
      ...problem,
      known: problem.known.map((text) => inGenre(text)),
      questioned: inGenre(problem.questioned),
    };
    const { answers } = await verifyPan({ test: [odd], train: generateProblems(0, 16, 1) });
    expect(answers[0].missing).toBeUndefined();
    expect(answers[0].probability).toBeCloseTo(0.5, 1);
  });
});

test('a text half in the candidate’s manner is held back by how alike the known works are', async () => {
  const half = ({ text }) => text.split(' ').slice(0, 450).join(' ');
  const works = byAuthor(generateCase(8).corpus, 0);
  const weigh = (questioned) => verifyCase({ known: works.slice(1), questioned, reference });
  const imitation = await weigh({ ...own, text: `${half(works[0])} ${half(byAuthor(corpus, 1)[0])}` });
  const { allowances, log10Ratio } = imitation.finding;
  expect(allowances.consistency).toBeLessThan(0.1);
  expect(log10Ratio).toBeLessThan(allowances.unadjusted - 0.2);
  expect(limitsOf(imitation, imitation.finding)[0].template).toMatch(/less like the known works/);
  expect((await weigh(works[0])).finding.allowances.consistency).toBeGreaterThan(0.3);
});

test('consistency is Student’s density as a share of its greatest', () => {
  // Two degrees of freedom, and two standard errors of prediction short: scipy's t.pdf(2, 2) / t.pdf(0, 2).
  const spread = Math.sqrt((4 / 3) * (1 + 1 / 4));
  expect(consistencyOf(5 - 2 * spread, [4, 4, 6, 6])).toBeCloseTo(0.0680414 / 0.3535534, 5);
  expect([consistencyOf(9, [4, 4, 6, 6]), consistencyOf(0, [4, 5, 6])]).toEqual([1, 1]);
});

test('an allowance moves a ratio towards 1, and never past it', () => {
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(within(-50, 50), within(-1e3, 1e3), within(0, 1), (log, known, consistency) => {
      for (const allowed of [
        allowForUnfitReference(log, { known, questioned: 0 }),
        allowForKnownWorks(log, consistency),
      ]) {
        expect(allowed * log).toBeGreaterThanOrEqual(-1e-12);
        expect(Math.abs(allowed)).toBeLessThanOrEqual(Math.abs(log) + 1e-12);
      }
    }),
    { seed: 1 },
  );
});

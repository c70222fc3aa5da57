import { LIKENESS } from '../../../src/engine/likeness/tuning.ts';
import { mean, quantile, range } from '../../../src/engine/numeric/arrays.ts';
import { Random } from '../../../src/engine/numeric/random.ts';
import { createRun } from '../../../src/engine/numeric/run.ts';
import { prepareClass } from '../../../src/engine/verification/claims/prepare-class.ts';
import {
  CLAIM_TERMS,
  claimTerms,
  leaderOf,
  logRatioOf,
  scoreClass,
  type Scored,
} from '../../../src/engine/verification/claims/score-class.ts';
import { UNLIKE } from '../../../src/options/verification-class.ts';
import { drawClass, type ClassShape, type Corpora, type Writers } from '../../piles.ts';
import { fitTerms, rounded } from './regression.ts';

const DRAWS = 24;
/** The share of outsiders' texts for which a classmate may be named. */
const WRONGLY_NAMED = 0.05;
/** Real classes are what this is for. The other genres keep it from leaning on one course. */
const STUDENTS_WEIGHT = 3;

export async function fitClaims({ students, essays, news, novels }: Corpora): Promise<void> {
  const kinds: Record<string, [Writers, ClassShape]> = {
    usual: [students, { students: 20, earlier: 3, outsiders: 4 }],
    large: [students, { students: 35, earlier: 2, outsiders: 3 }],
    small: [students, { students: 6, earlier: 3, outsiders: 1 }],
    'one earlier essay': [students, { students: 20, earlier: 1, outsiders: 3 }],
    short: [students, { students: 15, earlier: 2, outsiders: 2, words: 220 }],
    essays: [essays, { students: 18, earlier: 3, outsiders: 3 }],
    news: [news, { students: 12, earlier: 4, outsiders: 2, words: 300 }],
    novels: [novels.pol, { students: 20, earlier: 2, outsiders: 3, words: 800 }],
  };
  const random = new Random(1);
  const cases: { kind: string; scored: Scored; student: number; label: boolean; weight: number }[] = [];
  for (const [kind, [writers, shape]] of Object.entries(kinds))
    for (const _ of range(DRAWS)) {
      const { isOwn, ...input } = drawClass(writers, shape, random);
      const { claims } = scoreClass(await prepareClass(input, createRun()), createRun());
      // An outsider's text is a stranger's to every student. Both labels weigh the same, so the odds are a ratio.
      for (const [claim, scored] of claims)
        for (const student of isOwn[claim] ? [scored.student] : range(scored.scores.length)) {
          const count = isOwn[claim]
            ? shape.students - shape.outsiders
            : shape.outsiders * scored.scores.length;
          if (student >= 0)
            cases.push({
              kind,
              scored,
              student,
              label: isOwn[claim],
              weight: (writers === students ? STUDENTS_WEIGHT : 1) / count,
            });
        }
    }
  LIKENESS.claims = fitTerms(
    CLAIM_TERMS,
    cases.map(({ scored, student, ...rest }) => ({ terms: claimTerms(scored, student), ...rest })),
    1e-5,
  );

  const strangers = new Set(cases.filter(({ label }) => !label).map(({ scored }) => scored));
  const leads = Array.from(strangers, ({ scores }) => leaderOf(scores).lead);
  LIKENESS.standsOut = rounded(quantile(leads, 1 - WRONGLY_NAMED));

  const unlike = (kind: string, label: boolean): number =>
    rounded(
      mean(
        cases
          .filter((one) => one.kind === kind && one.label === label)
          .map(({ scored, student }) => Number(logRatioOf(scored, student) <= UNLIKE * Math.LN10)),
      ),
    );
  console.table(
    Object.keys(kinds).map((kind) => ({ kind, own: unlike(kind, true), outsiders: unlike(kind, false) })),
  );
}

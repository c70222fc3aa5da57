import type { WeighedFeature } from '../../engine/verification/verifier.ts';
import type { CaseFinding, Verification } from '../../engine/verification/verify-case.ts';
import type { PanResult } from '../../engine/verification/verify-pan.ts';
import { notice, type Notice } from '../../notice.ts';
import { wordCaseNote } from '../../options/verification-notes.ts';
import { labelled, type Table } from '../table.ts';
import { putInWords, spellRatio } from './verbal-scale.ts';

const FEATURES_SHOWN = 8;
/** One in so many: a suspect among that many people, all equally likely before the text was read. */
const PRIORS = [1000, 100, 10, 4, 2];

const FEATURE_KINDS: Record<WeighedFeature['kind'], Notice> = {
  characters: notice('Characters'),
  words: notice('Words'),
  grammar: notice('Grammar'),
};

type Titled = Table & { title: Notice };

export function answersTable({ answers }: Pick<Verification, 'answers'>): Titled {
  return {
    title: notice('Answers'),
    columns: [
      ...labelled(notice('Questioned text'), notice('Result'), notice('Likelihood ratio')),
      ...['log₁₀', 'Cllr', 'AUC'].map((label) => ({ label, digits: 2 })),
    ],
    rows: answers.map(({ name, finding }) => {
      if (!finding) return [name, notice('No likelihood ratio'), null, null, null, null];
      const { log10Ratio, validation } = finding;
      const { cllr, auc } = validation.scores;
      return [name, putInWords(log10Ratio).verbal, spellRatio(log10Ratio), log10Ratio, cllr, auc];
    }),
  };
}

/** Bayes' rule: the posterior odds are the prior odds times the ratio. */
export function posteriorTable({ log10Ratio }: Pick<CaseFinding, 'log10Ratio'>): Titled {
  const ratio = 10 ** log10Ratio;
  const share = { percent: true, digits: 1 };
  return {
    title: notice('From prior to posterior'),
    note: notice(
      'The prior is how likely the candidate was as the author before the style was weighed. It is not Lekhok’s to choose.',
    ),
    columns: [
      { label: notice('Equally likely authors') },
      { label: notice('Prior probability'), ...share },
      { label: notice('Posterior probability'), ...share },
    ],
    rows: PRIORS.map((people) => [people, 1 / people, ratio / (ratio + people - 1)]),
  };
}

/** The strongest each way, each spelling once. Kinds take turns, as their weights are not on one scale. */
export function featureTables({ features }: CaseFinding): Titled[] {
  const tableOf = (title: Notice, some: WeighedFeature[]): Titled => {
    const rankOf = (feature: WeighedFeature): number =>
      some.filter(({ kind }) => kind === feature.kind).indexOf(feature);
    return {
      title,
      columns: labelled(
        notice('Feature'),
        notice('In the known'),
        notice('In the questioned'),
        notice('Kind'),
      ),
      rows: some
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .filter(({ text }, i, all) => all.findIndex((other) => other.text === text) === i)
        .slice(0, FEATURES_SHOWN)
        .map(({ text, known, questioned, kind }) => [text, known, questioned, FEATURE_KINDS[kind]]),
    };
  };
  const [forOne, forTwo] = [1, -1].map((sign) => features.filter(({ weight }) => sign * weight > 0));
  return [
    tableOf(notice('Features that speak for one author'), forOne),
    tableOf(notice('Features that speak for two authors'), forTwo.reverse()),
  ].filter(({ rows }) => rows.length > 0);
}

/** The answers, and their scores if the set has a truth file. */
export function panTables({ answers, scores, byLanguage }: PanResult): Titled[] {
  const kind = (same: boolean): Notice => (same ? notice('Same author') : notice('Different authors'));
  const problems: Titled = {
    title: notice('Answers'),
    columns: [
      { label: notice('Problem') },
      { label: notice('Score'), digits: 3 },
      { label: notice('log₁₀ likelihood ratio'), digits: 2 },
      ...labelled(notice('Answer'), ...(scores ? [notice('Truth')] : [])),
    ],
    rows: answers.map(({ id, probability, log10Ratio, missing, same }) => {
      const answer = missing ? wordCaseNote(missing) : kind(log10Ratio > 0);
      return [id, probability, log10Ratio, answer, same === undefined ? null : kind(same)];
    }),
  };
  if (!scores) return [problems];
  const overall = byLanguage.length > 1 ? [{ ...scores, language: notice('All languages') }] : [];
  const totals: Titled = {
    title: notice('Scores'),
    columns: [
      ...labelled(notice('Language'), notice('Problems'), notice('Unanswered')),
      ...['AUC', 'c@1', 'F1', 'Cllr'].map((label) => ({ label, digits: 3 })),
    ],
    rows: [...byLanguage, ...overall].map((row) => [
      row.language,
      row.problems,
      row.unanswered,
      row.auc,
      row.cAt1,
      row.f1,
      row.cllr,
    ]),
  };
  return [problems, totals];
}

// A student can be harmed by this, so it speaks of likeness to earlier work, and never of who wrote a text.
import type { Habit } from '../../engine/likeness/habits.ts';
import type { ClaimAnswer, ClassCheck } from '../../engine/verification/claims/verify-claims.ts';
import { listNames, notice, type Notice } from '../../notice.ts';
import { UNLIKE } from '../../options/verification-class.ts';
import { habitsTable } from '../habits.ts';
import { writeNumber } from '../numbers.ts';
import type { Table } from '../table.ts';
import { spellRatio } from './verbal-scale.ts';

export const INNOCENT_CAUSES = notice(
  'A text that is unlike a student’s earlier work does not show that someone else wrote it. Innocent causes include a new genre or subject, quotations, proofreading, a tutor or a writing tool, haste or illness, plain progress, and earlier work that was not all their own. Take it as a reason to talk, and to ask for drafts.',
);

export const ABOUT_THE_RATIO = notice(
  'The ratio says how many times likelier this much likeness is if the student wrote the text than if someone like their classmates did. It is not the probability that they did.',
);

export const ABOUT_THE_METHOD = notice(
  'Each new text is compared with every student’s earlier work, in characters, words, grammar and punctuation. What the texts of one assignment share is taken out first.',
);

/** Under a ratio of 3 either way, a finding is not worth a word. */
const FAINT = Math.log10(3);

export function isUnlike({ log10LikelihoodRatio: ratio }: ClaimAnswer): boolean {
  return ratio !== null && ratio <= UNLIKE;
}

export function wordFinding(answer: ClaimAnswer): Notice {
  const ratio = answer.log10LikelihoodRatio;
  if (ratio === null) return notice('No likelihood ratio');
  if (isUnlike(answer)) return notice('Unlike their earlier work');
  return ratio >= FAINT ? notice('Like their earlier work') : notice('No clear finding');
}

export function describeClass({ answers, students }: ClassCheck): Notice {
  return notice(
    'Unlike their writer’s earlier work: {{unlike}} of {{weighed}} new texts, in a class of {{students}}.',
    {
      unlike: answers.filter(isUnlike).length,
      weighed: answers.filter(({ missing }) => !missing).length,
      students,
    },
  );
}

export function describeClassErrors({ errors }: ClassCheck): Notice {
  if (!errors)
    return notice(
      'This class’s own error rate is not known. To measure it, add a second earlier essay by each student.',
    );
  return notice(
    'Tested on this class’s {{essays}} earlier essays, one at a time: {{ownUnlike}} were called unlike their own writer’s work, and {{swapped}}% were when filed under a classmate.',
    { essays: errors.essays, ownUnlike: errors.ownUnlike, swapped: Math.round(100 * errors.swappedUnlike) },
  );
}

/** What else there is to say of one text. */
export function remarksOnClaim({ missing, closest, copies }: ClaimAnswer): Notice[] {
  const names = listNames(
    copies.map(({ name, author }) => (author && !name.includes(author) ? `${name} (${author})` : name)),
  );
  return [
    missing,
    closest !== null && notice('It is much more like the earlier work of {{closest}}.', { closest }),
    copies.length > 0 && notice('It shares much of its wording with: {{names}}.', { names }),
  ].filter((remark) => !!remark);
}

/** The least like first, and those without a ratio last. */
export function leastLikeFirst(answers: ClaimAnswer[]): ClaimAnswer[] {
  const keyOf = ({ log10LikelihoodRatio }: ClaimAnswer): number => log10LikelihoodRatio ?? Number.MAX_VALUE;
  return answers.toSorted((a, b) => keyOf(a) - keyOf(b));
}

export function claimsTable(
  { answers }: ClassCheck,
  spell: (value: number) => string = writeNumber,
): Table<ClaimAnswer> {
  return {
    title: notice('New texts'),
    columns: [
      { label: notice('Text'), value: ({ name }) => name },
      { label: notice('Filed under'), value: ({ author }) => author },
      { label: notice('Finding'), value: wordFinding },
      {
        label: notice('Ratio'),
        value: ({ log10LikelihoodRatio: ratio }) => (ratio === null ? null : spellRatio(ratio, spell)),
      },
      { label: 'log₁₀', value: ({ log10LikelihoodRatio }) => log10LikelihoodRatio, digits: 2 },
      { label: notice('Closer to'), value: ({ closest }) => closest },
      {
        label: notice('Shares wording with'),
        value: ({ copies }) => listNames(copies.map(({ name }) => name)) || null,
      },
    ],
    rows: leastLikeFirst(answers),
  };
}

export function claimHabitsTable({ habits }: ClaimAnswer): Table<Habit> {
  return {
    ...habitsTable(habits, [notice('Earlier work'), notice('This text')]),
    title: notice('Habits that differ'),
  };
}

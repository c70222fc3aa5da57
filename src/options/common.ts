import { notice } from '../notice.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

export const DEFAULT_SEED = 1;

export const SEED: DeclaredSettings<{ seed: number }> = {
  seed: {
    kind: 'integer',
    label: notice('Seed'),
    help: notice('Settles every random choice.'),
    initial: DEFAULT_SEED,
    min: 0,
    max: 2 ** 31 - 1,
  },
};

export const AS_TYPED: DeclaredSettings<{ asTyped: boolean }> = {
  asTyped: {
    kind: 'flag',
    label: notice('The writers typed these themselves'),
    help: notice(
      'Their quotes, dashes, spacing and line breaks then count as style. Leave it off for editions, scans and edited text.',
    ),
    initial: false,
  },
};

export const READ_AS_TYPED = notice(
  'The texts were read as typed: quotes, dashes, spacing and line breaks counted.',
);

/** What the audit keeps out of training. */
export interface Exclusions {
  exactCopies: boolean;
  twoAuthors: boolean;
  boilerplate: boolean;
  notProse: boolean;
  ownNames: boolean;
}

const EXCLUSION_WORDS: Record<keyof Exclusions, string> = {
  exactCopies: 'exact-copies',
  twoAuthors: 'two-authors',
  boilerplate: 'boilerplate',
  notProse: 'not-prose',
  ownNames: 'own-names',
};

export const LEAVE_OUT = {
  leaveOut: {
    kind: 'choices',
    label: notice('Leave out of training'),
    initial: 'exact-copies,two-authors,boilerplate,not-prose',
    choices: choicesOf({
      'exact-copies': notice('Exact copies'),
      'two-authors': notice('Texts filed under two authors'),
      boilerplate: notice('Boilerplate'),
      'not-prose': notice('What is not running text'),
      'own-names': notice('Authors’ own names'),
    }),
  },
} satisfies DeclaredSettings<{ leaveOut: string }>;

export const DEFAULT_EXCLUSIONS = toExclusions(LEAVE_OUT.leaveOut.initial);

export function toExclusions(leaveOut: string): Exclusions {
  const chosen = Object.entries(EXCLUSION_WORDS).map(([key, word]) => [
    key,
    leaveOut.split(',').includes(word),
  ]);
  return Object.fromEntries(chosen);
}

export function toLeaveOut(exclusions: Exclusions): string {
  const chosen = Object.entries(EXCLUSION_WORDS).filter(([key]) => exclusions[key as keyof Exclusions]);
  return chosen.map(([, word]) => word).join(',') || 'none';
}

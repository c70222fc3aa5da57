import { notice } from '../../../notice.ts';
import { choicesOf, type DeclaredSettings, type Setting } from '../../../options/settings.ts';
import { STOP_LANGUAGES } from '../../text/stop-languages.ts';
import type { FeatureSettings } from '../resemblance/plan-features.ts';
import type { Pruning } from '../trees/best-first.ts';

export type PassageSettings = FeatureSettings & { passageWords: number };
export type LearnerSettings = { learner: 'c4.5' | 'best-first'; pruning: Pruning };

export const PASSAGE_SETTINGS: DeclaredSettings<PassageSettings> = {
  features: {
    kind: 'choice',
    label: notice('Likeness to each author'),
    initial: 'both',
    choices: choicesOf({
      both: notice('Content resemblance and soft cosine'),
      resemblance: notice('Content resemblance'),
      'soft-cosine': notice('Soft cosine'),
      none: notice('None'),
    }),
  },
  frequentWords: {
    kind: 'integer',
    label: notice('Most frequent words'),
    help: notice('Their rates become features too, stop words included.'),
    initial: 0,
    min: 0,
    max: 2000,
  },
  stopWords: {
    kind: 'choice',
    label: notice('Stop words'),
    initial: 'auto',
    choices: [
      ...choicesOf({
        auto: notice('Of the corpus’s language'),
        none: notice('None'),
        custom: notice('My own list'),
      }),
      ...Object.entries(STOP_LANGUAGES).map(([value, name]) => ({
        value,
        label: notice('{{name}}', { name }),
      })),
    ],
  },
  customStopWords: {
    kind: 'text',
    label: notice('My own stop words'),
    help: notice('Separated by spaces, commas or line breaks.'),
    initial: '',
  },
  passageWords: {
    kind: 'integer',
    label: notice('Words in a passage'),
    help: notice('Longer texts are cut into passages, in training and in attribution.'),
    initial: 100,
    min: 5,
    max: 10_000,
  },
};

export const LEARNER_SETTINGS: DeclaredSettings<LearnerSettings> = {
  learner: {
    kind: 'choice',
    label: notice('Kind of tree'),
    initial: 'c4.5',
    choices: choicesOf({ 'c4.5': notice('C4.5 (J48)'), 'best-first': notice('Best-first tree') }),
  },
  pruning: {
    kind: 'choice',
    label: notice('Pruning'),
    help: notice('C4.5 has one way of pruning, which both of the first two choices give.'),
    initial: 'post',
    choices: choicesOf({ post: notice('Post-pruned'), pre: notice('Pre-pruned'), none: notice('Unpruned') }),
  },
};

export function treeCount(initial: number): Setting {
  return { kind: 'integer', label: notice('Number of trees'), initial, min: 1, max: 1000 };
}

import { notice } from '../notice.ts';
import { SEED } from './common.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

export const SPLITS = ['works', 'leave-one-out', 'random', 'field', 'test'] as const;
export type Split = (typeof SPLITS)[number];
/** What is scored as one text. `auto` cuts only long documents, and only in folds; a number is words. */
export type Unit = 'auto' | 'whole' | 'sentence' | number;

export interface EvaluationSettings {
  split: Split;
  foldBy: string;
  folds: number;
  passage: Unit;
  sample: number;
  target: string;
  seed: number;
}

export const SPLIT_NAMES = {
  works: notice('Held-out works'),
  'leave-one-out': notice('One work left out at a time'),
  random: notice('A random split of passages'),
  field: notice('Held-out values of a field'),
  test: notice('A separate test corpus'),
};

export const EVALUATION: DeclaredSettings<EvaluationSettings> = {
  split: { kind: 'choice', label: notice('Test on'), initial: 'works', choices: choicesOf(SPLIT_NAMES) },
  foldBy: {
    kind: 'text',
    label: notice('Field to fold by'),
    help: notice('Each of its values, such as a genre or a year, is held out in turn.'),
    initial: '',
    when: { split: ['field'] },
  },
  folds: {
    kind: 'integer',
    label: notice('Folds'),
    initial: 5,
    initialWhen: [{ when: { split: ['field'] }, initial: 20 }],
    min: 2,
    max: 100,
    when: { split: SPLITS.filter((split) => split !== 'test') },
  },
  passage: {
    kind: 'integer',
    label: notice('What to score'),
    help: notice('A number is the words in a passage.'),
    initial: 'auto',
    min: 1,
    max: 1_000_000,
    named: choicesOf({
      auto: notice('Documents, with long ones as passages in folds'),
      whole: notice('Whole documents'),
      sentence: notice('Sentences'),
    }),
  },
  sample: {
    kind: 'integer',
    label: notice('Texts for each author'),
    help: notice('The most to score; 0 is all.'),
    initial: 0,
    min: 0,
    max: 1_000_000,
  },
  target: {
    kind: 'text',
    label: notice('Field to predict in place of the author'),
    initial: '',
  },
  ...SEED,
};

import { notice, type Notice } from '../../notice.ts';
import type { Evaluation } from './evaluation.ts';
import { LONG_DOCUMENT, PASSAGE } from './units.ts';

/** In sentences: how texts were held out, and what was scored. */
export function describeDesign(evaluation: Evaluation): Notice[] {
  const { design, folds, texts, works, medianWords } = evaluation;
  const { split, passage } = design;
  const held = {
    works: notice('Whole works were held out, in {{folds}} folds.', { folds }),
    'leave-one-out': notice('Each work was left out in turn, in {{folds}} folds.', { folds }),
    random: notice('Passages were split at random into {{folds}} folds, so a work is on both sides.', {
      folds,
    }),
    test: notice('The texts came from a separate test corpus.'),
  }[split];
  const unit =
    typeof passage === 'number'
      ? notice('Documents were scored as passages of {{words}} words.', { words: passage })
      : passage === 'sentence'
        ? notice('Documents were scored sentence by sentence.')
        : passage === 'whole' || split === 'test'
          ? notice('Documents were scored whole.')
          : notice(
              'Documents over {{long}} words were scored as passages of {{words}} words, and others whole.',
              {
                long: LONG_DOCUMENT,
                words: PASSAGE,
              },
            );
  return [
    held,
    unit,
    notice('Texts: {{texts}}, from {{works}} works, with a median of {{medianWords}} words.', {
      texts,
      works,
      medianWords,
    }),
  ];
}

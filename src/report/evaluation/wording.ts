import type { EvaluationNote } from '../../engine/evaluation/result.ts';
import { LONG_DOCUMENT, PASSAGE } from '../../engine/evaluation/units.ts';
import type { Evaluation } from '../../engine/papers/presets.ts';
import { notice, wordNote, type Notice } from '../../notice.ts';
import { DEFAULT_SEED, READ_AS_TYPED } from '../../options/common.ts';

const NOTES: Record<EvaluationNote['kind'], Notice> = {
  copies: notice(
    'Documents that repeat another, wholly or in part: {{count}}. No text was judged by a model trained on its copy.',
  ),
  'not-prose': notice('Documents left out of training because they are not running text: {{count}}.'),
  'copies-left-out': notice('Exact copies left out of training: {{count}}.'),
  'rows-as-works': notice(
    'Rows that name no work: {{count}}. Rows of one book or thread can fall on both sides of a fold, which flatters the result. A column of works gives a fair test.',
  ),
  'without-field': notice(
    'Documents without a value of the field were trained on, and not scored: {{count}}.',
  ),
  'works-across-folds': notice(
    'Texts judged by a model that had read another part of their work: {{count}}. Their author had no other work, and this flatters the result.',
  ),
  'authors-across-folds': notice(
    'Texts judged by a model that had read their author: {{count}}. It may know the author in place of the field. Folds by “author” rule that out.',
  ),
  'test-unscored': notice('Test documents without an author or a word were not scored: {{count}}.'),
  'test-overlap': notice(
    'Test documents that are also in the corpus, wholly or in part: {{documents}}. Exact copies were left out of training where the author had other texts. On the other test documents the accuracy is {{percent}}%.',
  ),
  'test-all-overlap': notice(
    'Every test document is also in the corpus. Where an author had other texts, exact copies were left out of training; elsewhere the result says nothing about new texts.',
  ),
  blocks: notice(
    'Only one work each by: {{authors}}. It was cut into blocks with gaps between them, which flatters the result. A second work gives a fair test.',
  ),
  'fewer-folds': notice('There are texts enough for {{made}} folds, not {{asked}}.'),
  'subjects-held-out': notice(
    'The authors seem to share {{count}} subjects, as a class shares assignments. Each subject was held out whole, as a new one would be.',
  ),
  'subjects-across-folds': notice(
    'The authors seem to share {{count}} subjects. A work left out alone goes to a rival who wrote on its subject, which understates the accuracy. Folds of whole works give a fair test.',
  ),
  'not-scored': notice('No text was scored by: {{authors}}. They are still candidates.'),
  'not-trained': notice(
    'Texts were scored with nothing to train on by their author, and so count as errors: {{authors}}.',
  ),
};

export function evaluationWarnings({ notes }: Evaluation): Notice[] {
  return notes.map((note) => wordNote(NOTES, note));
}

/** In sentences, of which the first says how texts were held out. */
export function describeEvaluation(evaluation: Evaluation): Notice[] {
  const { design, texts, works, medianWords, rowsAsWorks } = evaluation;
  return [
    describeSplit(evaluation),
    ...(design.target
      ? [notice('The field “{{field}}” was predicted in place of the author.', { field: design.target })]
      : []),
    ...(design.exclusions.ownNames ? [notice('The authors’ own names were hidden.')] : []),
    ...(design.asTyped ? [READ_AS_TYPED] : []),
    ...(design.seed === DEFAULT_SEED
      ? []
      : [notice('The seed was {{seed}}.', { seed: String(design.seed) })]),
    describeUnit(evaluation),
    ...(design.sample
      ? [notice('At most {{sample}} texts by each author were scored.', { sample: design.sample })]
      : []),
    rowsAsWorks
      ? notice('Texts: {{texts}}, with a median of {{medianWords}} words.', { texts, medianWords })
      : notice('Texts: {{texts}}, from {{works}} works, with a median of {{medianWords}} words.', {
          texts,
          works,
          medianWords,
        }),
  ];
}

function describeSplit({ design, folds, rowsAsWorks, notes }: Evaluation): Notice {
  if (rowsAsWorks && design.split === 'works')
    return notice('The rows name no work, so they were split at random into {{folds}} folds.', { folds });
  if (rowsAsWorks) return notice('The rows name no work, so each row was left out in turn.');
  if (notes.some(({ kind }) => kind === 'blocks'))
    return notice(
      'Works were held out in {{folds}} folds, but an author’s only work was cut into blocks, and so is on both sides.',
      { folds },
    );
  return {
    works: notice('Whole works were held out, in {{folds}} folds.', { folds }),
    'leave-one-out': notice('Each work was left out in turn, in {{folds}} folds.', { folds }),
    random: notice('Passages were split at random into {{folds}} folds, so a work is on both sides.', {
      folds,
    }),
    field: notice('The values of “{{field}}” were held out in turn, in {{folds}} folds.', {
      field: design.foldBy,
      folds,
    }),
    test: notice('The texts came from a separate test corpus.'),
  }[design.split];
}

function describeUnit({ design: { passage, split } }: Evaluation): Notice {
  if (typeof passage === 'number')
    return notice('Documents were scored as passages of {{words}} words.', { words: passage });
  if (passage === 'sentence') return notice('Documents were scored sentence by sentence.');
  if (passage === 'whole' || split === 'test') return notice('Documents were scored whole.');
  return notice(
    'Documents over {{long}} words were scored as passages of {{words}} words, and others whole.',
    {
      long: LONG_DOCUMENT,
      words: PASSAGE,
    },
  );
}

import { listNames } from '../../notice.ts';
import { namesNoWork, valueOf } from '../corpus/document.ts';
import type { LabelledText } from '../corpus/training-set.ts';
import { countedNotes } from './dataset.ts';
import type { EvaluationNote, MainResult } from './result.ts';
import type { Validator } from './validator.ts';

/** Where the corpus could not give the fair test that the design asks for. */
export function notesOf(validator: Validator, overlap?: MainResult['overlap']): EvaluationNote[] {
  const { dataset, design, folds, blockedAuthors, subjects = 0, scored } = validator;
  const { authors, documents, set } = dataset;
  const { split, foldBy, target } = design;
  const labelOf = ({ author }: LabelledText): number => author;
  const writerOf = ({ document }: LabelledText): string | null => documents[document].author;
  /** The scored texts of which their fold trained on one with the same key, or on none. */
  const whereTrained = (keyOf: (text: LabelledText) => unknown, wanted: boolean): LabelledText[] =>
    folds.flatMap((fold) => {
      const trained = new Set(fold.training.map(keyOf));
      return fold.scored.filter((text) => keyOf(text) !== null && trained.has(keyOf(text)) === wanted);
    });
  const naming = (kind: EvaluationNote['kind'], ids: number[]): EvaluationNote[] =>
    ids.length > 0 ? [{ kind, values: { authors: listNames(ids.map((id) => authors[id])) } }] : [];
  const scoredAuthors = new Set(scored.map(labelOf));
  const hasFewerFolds =
    folds.length < Math.min(design.folds, subjects || Infinity) && (split === 'works' || split === 'random');

  return [
    ...dataset.notes,
    ...countedNotes({
      'rows-as-works': validator.holdsOutWorks
        ? set.texts.filter(({ document }) => namesNoWork(documents[document])).length
        : 0,
      'without-field': foldBy
        ? set.texts.filter(({ document }) => valueOf(documents[document], foldBy) === null).length
        : 0,
      'works-across-folds': foldBy ? whereTrained(({ work }) => work, true).length : 0,
      'authors-across-folds': target && target !== 'author' ? whereTrained(writerOf, true).length : 0,
      [split === 'works' ? 'subjects-held-out' : 'subjects-across-folds']: subjects,
    }),
    ...naming('blocks', blockedAuthors),
    ...(hasFewerFolds
      ? [{ kind: 'fewer-folds', values: { made: folds.length, asked: design.folds } } as const]
      : []),
    ...naming(
      'not-scored',
      [...authors.keys()].filter((author) => !scoredAuthors.has(author)),
    ),
    ...naming('not-trained', whereTrained(labelOf, false).map(labelOf)),
    ...(overlap ? [overlapNote(overlap)] : []),
  ];
}

function overlapNote({ documents, accuracyWithout }: NonNullable<MainResult['overlap']>): EvaluationNote {
  if (accuracyWithout === null) return { kind: 'test-all-overlap' };
  return { kind: 'test-overlap', values: { documents, percent: Math.round(1000 * accuracyWithout) / 10 } };
}

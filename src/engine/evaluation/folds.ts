import { UserError } from '../../notice.ts';
import { valueOf } from '../corpus/document.ts';
import { textsByAuthor, worksOf, type LabelledText } from '../corpus/training-set.ts';
import { groupBy } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import {
  foldsByGroup,
  foldsByWork,
  leaveOneWorkOut,
  randomFolds,
  type Fold,
  type Folds,
} from '../selection/splitters.ts';
import type { Dataset } from './dataset.ts';
import type { Design } from './design.ts';
import { SHORTEST_SENTENCE, cutUnits } from './units.ts';

export interface ScoredFold extends Fold {
  /** What is held out, cut into the design's unit. */
  scored: LabelledText[];
}

const MOST_WORKS_LEFT_OUT = 1000;

/** Who learns from what, and is tried on what. */
export function foldsOf(dataset: Dataset, design: Design): Folds<ScoredFold> {
  const unit = design.split === 'test' && design.passage === 'auto' ? 'whole' : design.passage;
  const cut = (text: LabelledText): LabelledText[] =>
    cutUnits(dataset.set.lexicon, text, dataset.documents[text.document].tokens, unit);

  const { folds: whole, ...found } = split(dataset, design, cut);
  const units = whole.map(({ heldOut }) => (design.split === 'random' ? heldOut : heldOut.flatMap(cut)));
  const isDrawn = drawSample(units.flat(), design);
  const folds = whole
    .map((fold, i) => ({
      ...fold,
      training: trainingOf(dataset, fold, design),
      scored: units[i].filter(isDrawn),
    }))
    .filter(({ scored }) => scored.length > 0);
  if (folds.length === 0)
    throw new UserError('No sentence has {{words}} words or more. Score whole documents instead.', {
      words: SHORTEST_SENTENCE,
    });
  if (folds.some(({ training }) => training.length === 0))
    throw new UserError('Nothing is left to train on once a fold is held out. Add more text by each author.');
  return { folds, ...found };
}

function split(dataset: Dataset, design: Design, cut: (text: LabelledText) => LabelledText[]): Folds {
  const { set, test, documents } = dataset;
  const unblocked = (folds: Fold[]): Folds => ({ folds, blockedAuthors: [] });
  if (design.split === 'test') return unblocked([{ training: set.texts, heldOut: test }]);
  if (design.split === 'random')
    return unblocked(randomFolds(longestCopies(dataset, set.texts).flatMap(cut), design.folds, design.seed));
  if (design.split === 'field')
    return unblocked(
      foldsByGroup(set.texts, ({ document }) => valueOf(documents[document], design.foldBy), design.folds),
    );
  const texts = textsByAuthor(set).flatMap((own) =>
    worksOf(own).length === 1 ? longestCopies(dataset, own) : own,
  );
  if (design.split === 'works') return foldsByWork({ ...set, texts }, design.folds, design.seed);
  const works = worksOf(texts).length;
  if (works <= MOST_WORKS_LEFT_OUT) return leaveOneWorkOut({ ...set, texts }, design.folds);
  throw new UserError(
    'Leaving out each of {{works}} works is too many trainings; the limit is {{most}}. Use folds.',
    { works, most: MOST_WORKS_LEFT_OUT },
  );
}

/** Pieces of two editions cannot be kept apart, so of an author's copies that will be cut, only one takes part. */
function longestCopies({ groupOf }: Dataset, texts: LabelledText[]): LabelledText[] {
  return [...groupBy(texts, ({ author, document }) => `${author} ${groupOf[document]}`).values()].map(
    (copies) => copies.reduce((a, b) => (b.tokens.length > a.tokens.length ? b : a)),
  );
}

/** Without any copy of a held-out document, and without what the audit leaves out. */
function trainingOf(
  { groupOf, untrained }: Dataset,
  { training, heldOut }: Fold,
  design: Design,
): LabelledText[] {
  // A test corpus may quote a training book, and that does not take the book away.
  const held = new Set(design.split === 'test' ? [] : heldOut.map(({ document }) => document));
  const heldByGroup = groupBy(held, (document) => groupOf[document]);
  const unseen = training.filter(
    ({ document }) => heldByGroup.get(groupOf[document])?.every((other) => other === document) ?? true,
  );
  // A field's values can cut across works.
  const heldWorks = new Set(design.split === 'field' ? heldOut.map(({ work }) => work) : []);
  const otherWorks = unlessAllOfAuthor(unseen, ({ work }) => heldWorks.has(work));
  return unlessAllOfAuthor(otherWorks, ({ document }) => untrained.has(document));
}

/** Drops the unwanted texts of each author who has others. */
function unlessAllOfAuthor(
  texts: LabelledText[],
  isUnwanted: (text: LabelledText) => boolean,
): LabelledText[] {
  const supplied = new Set(texts.filter((text) => !isUnwanted(text)).map(({ author }) => author));
  return texts.filter((text) => !isUnwanted(text) || !supplied.has(text.author));
}

function drawSample(texts: LabelledText[], { sample, seed }: Design): (text: LabelledText) => boolean {
  if (sample === 0) return () => true;
  const random = new Random(seed);
  const byAuthor = [...groupBy(texts, ({ author }) => author).values()];
  const drawn = new Set(byAuthor.flatMap((own) => random.shuffle(own).slice(0, sample)));
  return (text) => drawn.has(text);
}

import { textsByAuthor, worksOf, type LabelledText } from '../corpus/training-set.ts';
import { UserError, listNames, notice, type Notice } from '../../notice.ts';
import { groupBy, range } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import { foldsByWork, leaveOneWorkOut, randomFolds, type Fold, type Folds } from '../selection/splitters.ts';
import type { Truth } from '../selection/intervals.ts';
import type { Material } from './material.ts';
import type { Design, Split } from './request.ts';
import { SHORTEST_SENTENCE, cutUnits } from './units.ts';

/** Who learns from what, and is tried on what. The same material and design always give the same plan. */
export interface Plan {
  /** `scored` is what is held out, cut into the design's unit. */
  folds: (Fold & { scored: LabelledText[] })[];
  /** Of every fold's scored texts, end to end. */
  truth: Truth;
  /** Of any other pieces of each fold's held-out texts. */
  truthOf(byFold: LabelledText[][]): Truth;
  notices: Notice[];
}

const MOST_WORKS_LEFT_OUT = 1000;

export function planFolds(material: Material, design: Design): Plan {
  const { authors, set } = material;
  const unit = design.split === 'test' && design.passage === 'auto' ? 'whole' : design.passage;
  const cut = (text: LabelledText): LabelledText[] =>
    cutUnits(set.lexicon, text, material.documents[text.document].tokens, unit);

  const { folds: divided, blockedAuthors } = divide(material, design, cut);
  const units = divided.map(({ heldOut }) => (design.split === 'random' ? heldOut : heldOut.flatMap(cut)));
  const isDrawn = drawSample(units.flat(), design);
  const folds = divided
    .map((fold, i) => ({
      training: trainingOf(material, fold, design.split),
      heldOut: fold.heldOut,
      scored: units[i].filter(isDrawn),
    }))
    .filter(({ scored }) => scored.length > 0);
  if (folds.length === 0)
    throw new UserError('No sentence has {{words}} words or more. Score whole documents instead.', {
      words: SHORTEST_SENTENCE,
    });
  if (folds.some(({ training }) => training.length === 0))
    throw new UserError('Nothing is left to train on once a fold is held out. Add more text by each author.');

  const notices = [
    ...blockNotices(blockedAuthors.map((author) => authors[author])),
    ...gapNotices(material, folds, design),
  ];
  const truthOf = (byFold: LabelledText[][]): Truth =>
    numberWorks(byFold, authors.length, new Set(blockedAuthors));
  return { folds, truth: truthOf(folds.map(({ scored }) => scored)), truthOf, notices };
}

function divide(material: Material, design: Design, cut: (text: LabelledText) => LabelledText[]): Folds {
  const { set, test } = material;
  if (design.split === 'test') return { folds: [{ training: set.texts, heldOut: test }], blockedAuthors: [] };
  if (design.split === 'random') {
    const passages = longestCopies(material, set.texts).flatMap(cut);
    return { folds: randomFolds(passages, design.folds, design.seed), blockedAuthors: [] };
  }
  const texts = textsByAuthor(set).flatMap((own) =>
    worksOf(own).length === 1 ? longestCopies(material, own) : own,
  );
  if (design.split === 'works') return foldsByWork({ ...set, texts }, design.folds, design.seed);
  const works = worksOf(texts).length;
  if (works <= MOST_WORKS_LEFT_OUT) return leaveOneWorkOut({ ...set, texts }, design.folds);
  throw new UserError(
    'Leaving out each of {{works}} works is too many trainings; the limit is {{most}}. Use folds.',
    {
      works,
      most: MOST_WORKS_LEFT_OUT,
    },
  );
}

/** Pieces of two editions cannot be kept apart, so of an author's copies that will be cut, only one takes part. */
function longestCopies({ original }: Material, texts: LabelledText[]): LabelledText[] {
  return [...groupBy(texts, ({ author, document }) => `${author} ${original[document]}`).values()].map(
    (copies) => copies.reduce((a, b) => (b.tokens.length > a.tokens.length ? b : a)),
  );
}

/** Without any copy of a held-out document, and without what the audit leaves out. */
function trainingOf(
  { original, untrained }: Material,
  { training, heldOut }: Fold,
  split: Split,
): LabelledText[] {
  // A test corpus may quote a training book, and that does not take the book away.
  const held = new Set(split === 'test' ? [] : heldOut.map(({ document }) => document));
  const heldByOriginal = groupBy(held, (document) => original[document]);
  const unseen = training.filter(
    ({ document }) => heldByOriginal.get(original[document])?.every((other) => other === document) ?? true,
  );
  const supplied = new Set(
    unseen.filter(({ document }) => !untrained.has(document)).map(({ author }) => author),
  );
  return unseen.filter(({ document, author }) => !untrained.has(document) || !supplied.has(author));
}

function drawSample(texts: LabelledText[], { sample, seed }: Design): (text: LabelledText) => boolean {
  if (sample === 0) return () => true;
  const random = new Random(seed);
  const byAuthor = [...groupBy(texts, ({ author }) => author).values()];
  const drawn = new Set(byAuthor.flatMap((own) => random.shuffle(own).slice(0, sample)));
  return (text) => drawn.has(text);
}

/** The blocks of an only work stand in for works. */
function numberWorks(folds: LabelledText[][], authorCount: number, blocked: Set<number>): Truth {
  const ids = new Map<number, number>();
  const works = folds.flatMap((texts, fold) =>
    texts.map(({ author, work }) => {
      const key = work * folds.length + (blocked.has(author) ? fold : 0);
      if (!ids.has(key)) ids.set(key, ids.size);
      return ids.get(key)!;
    }),
  );
  const authors = folds.flat().map(({ author }) => author);
  return { authors, works, authorCount, workCount: ids.size };
}

function blockNotices(authors: string[]): Notice[] {
  if (authors.length === 0) return [];
  return [
    notice(
      'Only one work each by: {{authors}}. It was cut into blocks with gaps between them, which flatters the result. A second work gives a fair test.',
      { authors: listNames(authors) },
    ),
  ];
}

/** What the corpus could not give of the design. */
function gapNotices({ authors }: Material, folds: Plan['folds'], design: Design): Notice[] {
  const scored = new Set<number>();
  const unlearned = new Set<number>();
  for (const fold of folds) {
    const learned = new Set(fold.training.map(({ author }) => author));
    for (const { author } of fold.scored) {
      scored.add(author);
      if (!learned.has(author)) unlearned.add(author);
    }
  }
  const unscored = range(authors.length).filter((author) => !scored.has(author));
  const named = (ids: Iterable<number>): Notice['values'] => ({
    authors: listNames([...ids].map((id) => authors[id])),
  });
  const fewerFolds = folds.length < design.folds && (design.split === 'works' || design.split === 'random');
  return [
    fewerFolds &&
      notice('There are texts enough for {{made}} folds, not {{asked}}.', {
        made: folds.length,
        asked: design.folds,
      }),
    unscored.length > 0 &&
      notice('No text was scored by: {{authors}}. They are still candidates.', named(unscored)),
    unlearned.size > 0 &&
      notice(
        'Texts were scored with nothing to train on by their author, and so count as errors: {{authors}}.',
        named(unlearned),
      ),
  ].filter((found) => found !== false);
}

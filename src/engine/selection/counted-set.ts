import { cutPassages } from '../corpus/passages.ts';
import {
  countForms,
  sizeOf,
  textsByAuthor,
  type LabelledText,
  type TrainingSet,
} from '../corpus/training-set.ts';
import { BATCHED, NgramIndex, ROOT } from '../features/ngram-index.ts';
import { LONGEST_GRAM, longestGrams, type Spellings } from '../features/spellings.ts';
import { tokenGrams, type KeyedView } from '../features/token-grams.ts';
import { RowReader, type LearningView, type PackedRows, type View } from '../features/view.ts';
import { Witnesses } from '../features/witnesses.ts';
import { placesAbove } from '../numeric/select.ts';
import { spreadSample, sum } from '../numeric/arrays.ts';
import { Arena } from '../numeric/wasm.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { TUNING } from '../tuning.ts';
import type { Fold } from './splitters.ts';

/**
 * With little text the passages are shorter, so that a fold can hold out some and still learn from others. They are as
 * long for all authors as that allows, or their length would tell the author.
 */
const PASSAGES_OF_LARGEST = 10;
const FEWEST_PASSAGES = 5;
const SHORTEST_PASSAGE = 8;
/** About what the largest estimator needs. */
const BYTES_A_TOKEN = 80;
const MOST_EXPECTED = 500_000_000;
const NO_TOKENS = new Int32Array(0);
const [TRAINING, HELD_OUT] = [1, 2];

/** The passages that a model may learn from: 1 or 0 for each. */
export type PassageMask = Uint8Array;

/** One view's matrix of passages by features. */
export interface Counted<V extends View = View> {
  view: V;
  rows: PackedRows;
}

/** The n-grams inside a set's words. */
export interface SpellingGrams {
  index: NgramIndex;
  /** Those that the set uses. */
  forms: Int32Array;
  /** Of each form. */
  longest: Spellings;
  /** By n-gram: its uses, or 0 if too few texts have it for a model to keep it. */
  uses: Float64Array;
}

/** A training set cut into passages, which are counted once for every estimator and fold that reads them. */
export class CountedSet {
  readonly lexicon: Lexicon;
  /** Author by author. */
  readonly passages: LabelledText[];
  /** Indexes into `passages`. */
  readonly byAuthor: number[][];
  readonly whole: PassageMask;
  private ownArena?: Arena;
  private readonly made = new Map<unknown, unknown>();
  private countedGrams?: Counted<KeyedView>;

  constructor(
    readonly set: TrainingSet,
    passageWords = TUNING.passages.words,
  ) {
    const lexicon = (this.lexicon = set.lexicon);
    const byAuthor = textsByAuthor(set);
    const usual = Math.max(...byAuthor.map(sizeOf)) / PASSAGES_OF_LARGEST;
    const groups = byAuthor.map((texts) => {
      const affordable = Math.floor(Math.min(usual, sizeOf(texts) / FEWEST_PASSAGES));
      const words = Math.min(passageWords, Math.max(SHORTEST_PASSAGE, affordable));
      return texts.flatMap(({ author, work, document, tokens: all }) =>
        cutPassages(lexicon, all, words).map((tokens) => ({ author, work, document, tokens })),
      );
    });
    let next = 0;
    this.passages = groups.flat();
    this.byAuthor = groups.map((own) => own.map(() => next++));
    this.whole = new Uint8Array(next).fill(1);
  }

  /** Holds the matrices, and all that is learned from them. */
  get arena(): Arena {
    if (!this.ownArena)
      (this.ownArena = Arena.adopt()).expect(Math.min(BYTES_A_TOKEN * sizeOf(this.passages), MOST_EXPECTED));
    return this.ownArena;
  }

  /** Frees the matrices. */
  release(): void {
    this.ownArena?.release();
    this.ownArena = this.countedGrams = undefined;
  }

  /** By author, the passages of a fold. */
  rowsIn(fold: PassageMask): number[][] {
    return this.byAuthor.map((own) => own.filter((row) => fold[row]));
  }

  /** Counts the passages that are `among` those wanted, and leaves the others' rows empty. */
  count<V extends View | LearningView>(view: V, among = this.whole): Counted<V> {
    return { view, rows: this.countRows(view, among) };
  }

  countRows(view: Pick<View, 'size' | 'features'> & Partial<LearningView>, among = this.whole): PackedRows {
    const texts = this.passages.map(({ tokens }, row) => (among[row] ? tokens : NO_TOKENS));
    const rows = new RowReader([view as View]).countAll(texts, this.arena);
    view.freeze?.();
    return rows;
  }

  get tokenGrams(): Counted<KeyedView> {
    // Tokens bring about half as many features.
    return (this.countedGrams ??= this.count(
      tokenGrams(this.lexicon, Math.min(sizeOf(this.passages) >> 1, 2 ** 21)),
    ));
  }

  get spellingGrams(): SpellingGrams {
    return this.once('spelling grams', () => readSpellings(this));
  }

  get formWitnesses(): Witnesses {
    return this.once('form witnesses', () => Witnesses.ofForms(this.set.texts, this.lexicon.forms.size));
  }

  /** The passages that begin in a fold's training text, and do not run into what it holds out. The set must be `inOneArray`. */
  maskOf(fold: Fold): PassageMask {
    return this.once(fold, () => {
      const roles = new Uint8Array(this.set.texts[0].tokens.buffer.byteLength / Int32Array.BYTES_PER_ELEMENT);
      for (const { tokens } of fold.training)
        roles.fill(TRAINING, placeOf(tokens), placeOf(tokens) + tokens.length);
      for (const { tokens } of fold.heldOut)
        roles.fill(HELD_OUT, placeOf(tokens), placeOf(tokens) + tokens.length);
      const isRead = (start: number, length: number): boolean => {
        const [first, last] = [roles[start], roles[start + length - 1]];
        return first === TRAINING && last !== HELD_OUT;
      };
      return Uint8Array.from(this.passages, ({ tokens }) => +isRead(placeOf(tokens), tokens.length));
    });
  }

  witnessesOf(rows: PackedRows, size: number): Witnesses {
    return Witnesses.ofRows(
      rows,
      size,
      this.passages.map(({ document }) => document),
    );
  }

  /** At most `tokens` in all. The largest authors give up passages, evenly over their works, until the rest fit. */
  thinnedTo(tokens: number): PassageMask {
    const sizes = this.byAuthor.map((rows) => sum(rows.map((row) => this.passages[row].tokens.length)));
    const allowance = fairShare(sizes, tokens);
    if (allowance === Infinity) return this.whole;
    const mask = new Uint8Array(this.passages.length);
    this.byAuthor.forEach((rows, author) => {
      for (const row of spreadSample(rows, Math.ceil((rows.length * allowance) / sizes[author])))
        mask[row] = 1;
    });
    return mask;
  }

  private once<T>(name: unknown, make: () => T): T {
    if (!this.made.has(name)) this.made.set(name, make());
    return this.made.get(name) as T;
  }
}

function placeOf(tokens: Tokens): number {
  return tokens.byteOffset / tokens.BYTES_PER_ELEMENT;
}

function readSpellings(counted: CountedSet): SpellingGrams {
  const { lexicon, set } = counted;
  const index = new NgramIndex(undefined, BATCHED);
  const usesOfForm = countForms(set);
  const used = placesAbove(usesOfForm, 0);
  const longest = longestGrams(lexicon, index.reserve(2 * used.length), LONGEST_GRAM, used);

  const [ofForms, ofGrams] = [counted.formWitnesses, new Witnesses(index.size)];
  const uses = new Float64Array(index.size);
  const { starts, items } = longest;
  used.forEach((form) => {
    for (let i = starts[form], end = longest.endOf(form); i < end; i++) {
      uses[items[i]] += usesOfForm[form];
      ofGrams.inherit(items[i], ofForms, form);
    }
  });
  handOnToSuffixes(index, uses, ofGrams);
  return { index, forms: used, longest, uses };
}

/** Single letters spell nothing, so they are always kept. */
function handOnToSuffixes(
  { size, suffixes, orders }: NgramIndex,
  uses: Float64Array,
  witnesses: Witnesses,
): void {
  for (let gram = size - 1; gram > ROOT; gram--) {
    if (orders[gram] === 1) continue;
    uses[suffixes[gram]] += uses[gram];
    witnesses.inherit(suffixes[gram], witnesses, gram);
    if (!witnesses.isShared(gram)) uses[gram] = 0;
  }
}

/** The largest cap under which the sizes add up to no more than `total`. */
function fairShare(sizes: number[], total: number): number {
  let left = total;
  for (const [i, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - i);
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

import type { Document } from '../../src/engine/corpus/document.ts';
import { cutPassages } from '../../src/engine/corpus/passages.ts';
import { groupBy, median, range, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { cutSentences } from '../../src/engine/text/sentences.ts';
import {
  mixedProblems,
  novelProblems,
  studentProblems,
  unevenProblems,
  type Problem,
} from '../problems/small.ts';
import { readRows, trainOf, type Row } from '../tasks.ts';

/** An outer fold of a task's training file. A model cuts its own inner folds from `training`. */
export interface OuterFold {
  task: string;
  isBalanced: boolean;
  asTyped?: boolean;
  training: Document[];
  /** Texts of held-out works, by the name of their length. */
  questions: Record<string, Row[]>;
}

/** By task: into how many parts each author's works are cut, and how many of those are held out in turn. */
const PLAN: Record<string, [parts: number, used: number]> = {
  'bengali-three': [4, 4],
  'bengali-twelve': [3, 2],
  'english-novels': [2, 2],
  spooky: [4, 1],
  'reuters-c50': [2, 1],
  essays: [3, 1],
  'sms-english': [5, 2],
  'sms-chinese': [5, 2],
};
const SEED_OF_DRAWS = 11;
const IMBALANCE = 12;
const MOST_QUESTIONS = 1500;
/** The size of each author in the fusion paper. */
const FEW_AUTHORS_WORDS = 36_000;

/** No test file is read: whatever is chosen on these can still be reported on those. */
export function* outerFolds(): Generator<OuterFold> {
  for (const [task, [parts, used]] of Object.entries(PLAN)) {
    const all = groupBy(readRows(trainOf(task)), ({ author }) => author);
    const authors = [...all.values()].filter((rows) => rows.length > 1);
    for (const fold of range(used)) yield holdOut(task, authors, parts, parts - 1 - fold);
    yield unbalance(holdOut(task, authors, parts, 0));
    if (task !== 'bengali-twelve') continue;
    const several = authors.filter((rows) => rows.length >= 3);
    for (const first of range(several.length)) {
      const trio = [0, 1, 3].map((step) => several[(first + step) % several.length]);
      const { training, questions } = holdOut('bengali-trios', trio, 3, first % 3);
      const cut = training.map((text) => ({ ...text, text: firstWords(text.text, FEW_AUTHORS_WORDS / 2) }));
      yield {
        task: 'bengali-trios',
        isBalanced: true,
        training: cut,
        questions: { sentence: questions.sentence },
      };
    }
  }
}

/** Small problems, in which the prior decides. The benchmark draws others. */
export function* smallFolds(): Generator<OuterFold> {
  const toFold = ({ kind, known, questions }: Problem, asTyped = false): OuterFold => ({
    task: asTyped ? `${kind} as typed` : kind,
    isBalanced: true,
    asTyped,
    training: known.map((row, i) => ({ ...row, name: `${i}` })),
    questions,
  });
  for (const problem of novelProblems(2, SEED_OF_DRAWS)) yield toFold(problem);
  for (const problem of unevenProblems(4, SEED_OF_DRAWS)) yield toFold(problem);
  for (const problem of studentProblems(5, SEED_OF_DRAWS)) yield* [toFold(problem), toFold(problem, true)];
  for (const problem of mixedProblems(10, SEED_OF_DRAWS)) yield toFold(problem);
}

/** Holds out one run of each author's works, as later texts would be. */
function holdOut(task: string, authors: Row[][], parts: number, part: number): OuterFold {
  const isHeld = (i: number, { length }: Row[]): boolean =>
    length < parts ? i === part % length : Math.floor((parts * i) / length) === part;
  const training = authors.flatMap((rows) => rows.filter((_, i) => !isHeld(i, rows)));
  const heldOut = authors.flatMap((rows) => rows.filter((_, i) => isHeld(i, rows)));
  return {
    task,
    isBalanced: true,
    training: training.map((row, i) => ({ ...row, name: `${i}`, work: row.work ?? `${i}` })),
    questions: questionsOf(heldOut),
  };
}

function questionsOf(rows: Row[]): OuterFold['questions'] {
  const lexicon = new Lexicon();
  const texts = rows.map(({ text }) => lexicon.tokenise(text));
  if (median(texts.map(({ length }) => length)) < 2000) return { whole: rows };
  const ask = (cut: (tokens: Int32Array) => Int32Array[], most: number): Row[] =>
    rows.flatMap((row, i) =>
      spreadSample(cut(texts[i]), Math.ceil(most / rows.length)).map((tokens) => ({
        ...row,
        text: lexicon.text(tokens),
      })),
    );
  const isOfUsualLength = (tokens: Int32Array): boolean =>
    lexicon.countWords(tokens) >= 8 && tokens.length <= 50;
  return {
    sentence: ask((tokens) => cutSentences(lexicon, tokens).filter(isOfUsualLength), MOST_QUESTIONS),
    100: ask((tokens) => cutPassages(lexicon, tokens, 100), MOST_QUESTIONS * 0.7),
    500: ask((tokens) => cutPassages(lexicon, tokens, 500), MOST_QUESTIONS * 0.3),
  };
}

/** The authors keep from all of their text down to a twelfth, in even steps of the logarithm. */
function unbalance(fold: OuterFold): OuterFold {
  const authors = [...groupBy(fold.training, ({ author }) => author).values()];
  const training = authors.flatMap((own, i) => {
    const share = IMBALANCE ** (-i / (authors.length - 1));
    if (own.length > IMBALANCE) return own.slice(0, Math.ceil(share * own.length));
    return own.map((text) => ({
      ...text,
      text: firstWords(text.text, share * text.text.split(/\s+/).length),
    }));
  });
  return { ...fold, isBalanced: false, training };
}

function firstWords(text: string, count: number): string {
  return text.split(/(?<=\s)(?=\S)/, Math.ceil(count)).join('');
}

/** Draws a problem with outsiders from some writers: who is a candidate, what is known of each, and what is asked. */
import type { Document } from '../../src/engine/corpus/document.ts';
import { groupBy, spreadSample } from '../../src/engine/numeric/arrays.ts';
import type { Random } from '../../src/engine/numeric/random.ts';
import { shared } from '../measure.ts';
import { cut } from '../passages.ts';
import { readRows, testsOf, trainOf, type Row } from '../tasks.ts';

/** One who has nothing to be asked about can still be an outsider, or one of the other writers. */
export interface Writer {
  known: Row[];
  asked: Row[];
}

export interface Shape {
  candidates: number;
  otherWriters?: number;
  /** Of each known text, if not all. */
  words?: number;
  /** By the name of a length, how many questions the candidates get. The outsiders get as many. */
  questions: Partial<Record<Length, number>>;
}

export interface Question extends Row {
  length: Length;
  isOutsider: boolean;
}

export interface OpenProblem {
  documents: Document[];
  questions: Question[];
}

export type Length = keyof typeof CUTTERS;

export const NOVELS = ['eng', 'deu', 'hun', 'pol', 'por'].map((language) => `novels-${language}`);

const CUTTERS = {
  sentence: sentencesOf,
  100: (row: Row) => cut(row, 100),
  500: (row: Row) => cut(row, 500),
  2000: (row: Row) => cut(row, 2000),
  /** A whole book, or its excerpt. */
  whole: (row: Row) => [row],
  /** An essay, article or message. */
  text: (row: Row) => [row],
};

export function drawProblem(writers: Writer[], shape: Shape, random: Random): OpenProblem {
  const shuffled = random.shuffle([...writers]);
  const candidates = shuffled.filter(({ asked }) => asked.length > 0).slice(0, shape.candidates);
  const rest = shuffled.filter((writer) => !candidates.includes(writer));
  const others = rest.splice(0, Math.min(shape.otherWriters ?? 0, Math.floor((2 * rest.length) / 3)));
  const opening = (row: Row): Row => (shape.words ? cut(row, shape.words)[0] : row);
  const documents = [
    ...candidates.flatMap(({ known }) => known.map(opening)),
    ...others.flatMap(({ known }) =>
      known.slice(0, shape.words ? 1 : undefined).map((row) => ({ ...opening(row), otherWriter: true })),
    ),
  ];
  return {
    documents: documents.map((row, i) => ({ ...row, name: `${i}`, work: row.work ?? `${i}` })),
    questions: Object.entries(shape.questions).flatMap(([length, count]) => [
      ...ask(candidates, length as Length, count, false, random),
      ...ask(rest, length as Length, count, true, random),
    ]),
  };
}

function ask(
  writers: Writer[],
  length: Length,
  count: number,
  isOutsider: boolean,
  random: Random,
): Question[] {
  const each = Math.ceil(count / writers.length);
  return writers.slice(0, count).flatMap(({ known, asked }) => {
    const rows = spreadSample(asked.length > 0 ? asked : known, Math.max(3, each));
    const pieces = random.shuffle(rows.flatMap(CUTTERS[length]));
    return pieces.slice(0, each).map((row) => ({ ...row, length, isOutsider }));
  });
}

/** The writers of a pool, each known by so many works and asked about the rest. */
export function poolWriters(pool: string, works: number, random: Random): Writer[] {
  const authors = authorsIn(shared('pools', `${pool}.jsonl`));
  // A class shares its assignments, and is known by the same ones.
  const order = random.shuffle([...new Set(authors.flat().map(({ work }) => work))].sort());
  return authors
    .map((own) => own.toSorted((a, b) => order.indexOf(a.work) - order.indexOf(b.work)))
    .map((own) => ({ known: own.slice(0, works), asked: own.slice(works) }));
}

/** The writers of a task's training file, each asked about a run of a third of their works. */
export function trainingWriters(task: string, random: Random): Writer[] {
  return writersAmong(authorsIn(trainOf(task)), random);
}

export function writersAmong(authors: Row[][], random: Random): Writer[] {
  return authors.map((own) => {
    const parts = Math.min(3, own.length);
    const part = parts > 1 ? random.below(parts) : -1;
    const isAsked = (_: Row, i: number): boolean => Math.floor((parts * i) / own.length) === part;
    return { known: own.filter((row, i) => !isAsked(row, i)), asked: own.filter(isAsked) };
  });
}

/** The writers of a task, each asked about their longest test texts. */
export function testWriters(task: string): Writer[] {
  const tests = readRows(testsOf(task).at(-1)!.path);
  return authorsIn(trainOf(task)).map((known) => ({
    known,
    asked: tests.filter(({ author }) => author === known[0].author),
  }));
}

const read = new Map<string, Row[][]>();

export function authorsIn(path: string): Row[][] {
  if (!read.has(path)) read.set(path, [...groupBy(readRows(path), ({ author }) => author).values()]);
  return read.get(path)!;
}

function sentencesOf(row: Row): Row[] {
  return row.text
    .split(/(?<=[.!?।])\s+/)
    .filter((text) => /^(?:\S+\s+){5,44}\S+$/.test(text))
    .map((text) => ({ ...row, text }));
}

/** Of the first candidate, only so many words are known. */
export function lopsided<Problem extends OpenProblem>(problem: Problem, words: number): Problem {
  const [{ author }] = problem.documents;
  const own = problem.documents.filter((text) => text.author === author);
  const [{ text }] = cut({ author: author!, work: '', text: own.map((row) => row.text).join('\n\n') }, words);
  return { ...problem, documents: [{ ...own[0], text }, ...problem.documents.slice(own.length)] };
}

/** Each is known by as many works as before, but not by the same assignments as the others. */
export function withOwnSubjects(writers: Writer[], random: Random): Writer[] {
  return writers.map(({ known, asked }) => {
    const works = random.shuffle([...known, ...asked]);
    return { known: works.slice(0, known.length), asked: works.slice(known.length) };
  });
}

/** Each known text as files of so many words, which nothing says are of one book. */
export function inChapters<Problem extends OpenProblem>(problem: Problem, words: number): Problem {
  const documents = problem.documents.flatMap((book) =>
    cut({ ...book, author: book.author! }, words).map(({ text }, i) => {
      const name = `${book.name} ${i}`;
      return { ...book, name, work: name, text };
    }),
  );
  return { ...problem, documents };
}

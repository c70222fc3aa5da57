/** What most users bring: a few authors, and a few short texts of each. */
import { range, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { shared } from '../measure.ts';
import { cut } from '../passages.ts';
import type { Row } from '../tasks.ts';
import { NOVELS, authorsIn } from './draw.ts';

export interface Problem {
  /** Problems of one kind are averaged. */
  kind: string;
  known: Row[];
  /** By the name of their length. */
  questions: Record<string, Row[]>;
}

const CANDIDATES = [2, 3, 5, 9];
const FEW_CANDIDATES = [2, 3, 5];
const UNEVEN_WORDS = [300, 1000, 2000];
const CLASS_SIZES = [5, 10, 15, 20];
const KNOWN_WORDS = 3000;

/** Novelists known by the opening of one novel or of two, and asked about passages of their others. */
export function* novelProblems(draws: number, seed: number): Generator<Problem> {
  const random = new Random(seed);
  for (const pool of NOVELS) {
    const novelists = authorsOf(pool).filter(({ length }) => length >= 3);
    for (const works of [1, 2])
      for (const count of CANDIDATES)
        for (const _ of range(draws)) {
          const drawn = draw(novelists, count, random);
          const asked = drawn.flatMap((own) => own.slice(works));
          yield {
            kind: works === 1 ? 'one novel' : 'two novels',
            known: drawn.flatMap((own) => own.slice(0, works).map((row) => cut(row, KNOWN_WORDS)[0])),
            questions: {
              20: asked.flatMap((row) => spreadSample(cut(row, 20), 20)),
              500: asked.flatMap((row) => cut(row, 500)),
            },
          };
        }
  }
}

/** Two to five novelists, each known by one novel or two, and by 300 to 2,000 words of each. */
export function* unevenProblems(draws: number, seed: number): Generator<Problem> {
  const random = new Random(seed);
  for (const pool of NOVELS) {
    const novelists = authorsOf(pool).filter(({ length }) => length >= 3);
    for (const count of FEW_CANDIDATES)
      for (const _ of range(draws)) {
        const drawn = draw(novelists, count, random);
        yield {
          kind: 'uneven',
          known: drawn.flatMap((own) => {
            const words = UNEVEN_WORDS[random.below(UNEVEN_WORDS.length)];
            return own.slice(0, 1 + random.below(2)).map((row) => cut(row, words)[0]);
          }),
          questions: { 500: drawn.flatMap((own) => cut(own[2], 500)) },
        };
      }
  }
}

/** A class known by its essays on two assignments, and asked about those on the others. */
export function* studentProblems(draws: number, seed: number): Generator<Problem> {
  const random = new Random(seed);
  const students = authorsOf('students');
  for (const count of CLASS_SIZES)
    for (const _ of range(draws)) {
      const essays = draw(students, count, random).flat();
      const earlier = random.shuffle([...new Set(essays.map(({ work }) => work))].sort()).slice(0, 2);
      yield {
        kind: 'students',
        known: essays.filter(({ work }) => earlier.includes(work)),
        questions: { essay: essays.filter(({ work }) => !earlier.includes(work)) },
      };
    }
}

/** Students who are each known by two or three assignments of their own. */
export function* mixedProblems(draws: number, seed: number): Generator<Problem> {
  const random = new Random(seed);
  for (const count of CANDIDATES)
    for (const place of range(draws)) {
      const [drawn, works] = [draw(authorsOf('students'), count, random), 2 + (place % 2)];
      yield {
        kind: 'mixed subjects',
        known: drawn.flatMap((own) => own.slice(0, works)),
        questions: {
          essay: drawn.flatMap((own) => own.slice(works)),
          20: drawn.flatMap((own) => spreadSample(cut(own.at(-1)!, 20), 20)),
        },
      };
    }
}

function authorsOf(pool: string): Row[][] {
  return authorsIn(shared('pools', `${pool}.jsonl`));
}

function draw(authors: Row[][], count: number, random: Random): Row[][] {
  return random
    .shuffle([...authors])
    .slice(0, count)
    .map((own) => random.shuffle([...own]));
}

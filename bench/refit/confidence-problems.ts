/** What the model of confidence is fitted on. No test file and no shifted set is read. */
import { groupBy, range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { laterAddresses } from '../addresses.ts';
import { cut } from '../passages.ts';
import {
  NOVELS,
  inChapters,
  lopsided,
  drawProblem,
  poolWriters,
  trainingWriters,
  withOwnSubjects,
  writersAmong,
  type OpenProblem,
  type Shape,
  type Writer,
} from '../problems/draw.ts';
import { byRegister, inTwoEditions, withRivals, withStrangeTexts } from '../problems/mishaps.ts';

export interface FittingProblem extends OpenProblem {
  kind: string;
  /** Each is left out in turn, to judge the fit. */
  corpus: string;
  method?: string;
  /** Outsiders weigh as they come, and not a quarter. */
  isAsDrawn?: boolean;
}

/** Not that of the benchmark's draws. */
const SEED = 23;
const LARGE = { 'bengali-twelve': 9, 'english-novels': 20, 'reuters-c50': 44, essays: 36 };
const LARGE_CANDIDATES = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 5, 8, 8];
const ENGLISH = ['novels-eng', 'english-novels', 'reuters-c50', 'essays', 'students'];
const OTHER_METHODS = ['fusion', 'delta', 'svm', 'cng', 'naive-bayes', 'tfidf', 'random-forest'];
const OF_BOOKS: Shape['questions'] = { sentence: 18, 100: 12, 500: 24, 2000: 6, whole: 4 };
const OF_ESSAYS: Shape['questions'] = { sentence: 18, 100: 12, text: 24 };

/** In this order, since they share one sequence of random numbers. */
export function* fittingProblems(): Generator<FittingProblem> {
  const drawing = drawingBy(new Random(SEED));
  for (const family of [
    smallProblems,
    largeProblems,
    unfairProblems,
    strangeGenres,
    crowdedProblems,
    addressProblems,
    subjectProblems,
    methodProblems,
    successorProblems,
  ])
    yield* family(drawing);
}

type Drawing = ReturnType<typeof drawingBy>;

function drawingBy(random: Random) {
  const pick = <T>(items: T[]): T => items[random.below(items.length)];
  const writersOf = (corpus: string, works = pick([1, 2])): Writer[] =>
    corpus in LARGE ? trainingWriters(corpus, random) : poolWriters(corpus, works, random);
  const draw = (
    kind: string,
    corpus: string,
    writers: Writer[],
    shape: Omit<Shape, 'questions'>,
  ): FittingProblem => {
    const questions = /novels|bengali/.test(corpus) ? OF_BOOKS : OF_ESSAYS;
    return { kind, corpus, ...drawProblem(writers, { questions, ...shape }, random) };
  };
  const few = (): number => pick([2, 2, 3, 3, 4, 5, 9]);
  const presidents = [...groupBy(laterAddresses(), ({ author }) => author).values()];
  const presidentsInARow = (count: number): typeof presidents => {
    const first = random.below(presidents.length - count + 1);
    return presidents.slice(first, first + count);
  };
  return { random, pick, writersOf, draw, few, presidentsInARow };
}

function* smallProblems({ pick, writersOf, draw }: Drawing): Generator<FittingProblem> {
  for (const corpus of NOVELS)
    for (const [kind, works] of Object.entries({ 'one work': 1, 'two works': 2 })) {
      for (const candidates of [2, 3, 5, 9]) {
        for (const _ of range(5))
          yield draw(kind, corpus, writersOf(corpus, works), { candidates, words: 3000 });
        yield draw('other sizes', corpus, writersOf(corpus, works), {
          candidates,
          words: pick([300, 700, 1500, 6000]),
        });
        for (const otherWriters of [30, 30, pick([2, 5, 12])])
          yield draw(
            otherWriters === 30 ? '30 other writers' : 'few other writers',
            corpus,
            writersOf(corpus, works),
            { candidates, words: 3000, otherWriters },
          );
      }
    }
  for (const works of [1, 2, 3])
    for (const otherWriters of [0, 0, 0, 0, 8, 30])
      for (const candidates of [2, pick([3, 4, 5]), pick([10, 20])])
        yield draw('essays', 'students', writersOf('students', works), { candidates, otherWriters });
}

function* largeProblems({ random, pick, writersOf, draw, few }: Drawing): Generator<FittingProblem> {
  for (const [corpus, most] of Object.entries(LARGE)) {
    for (const candidates of [...LARGE_CANDIDATES, Math.min(most, 12), most])
      yield draw('large', corpus, writersOf(corpus), { candidates });
    for (const otherWriters of [3, 5, 8, 15])
      yield draw('large, other writers', corpus, writersOf(corpus), {
        candidates: pick([2, 3]),
        otherWriters,
      });
    // A few short texts of each, in more genres than the pools have.
    for (const _ of range(16)) {
      const works = pick([1, 2, 3, 5]);
      const writers = writersOf(corpus).map((own) => ({ ...own, known: own.known.slice(-works) }));
      yield draw('other sizes', corpus, writers, {
        candidates: few(),
        words: pick([1000, 3000]),
        otherWriters: pick([0, 0, 0, 15]),
      });
    }
  }
  for (const corpus of ['sms-english', 'sms-chinese', 'spooky'])
    for (const candidates of corpus === 'spooky' ? [2, 2, 2] : [2, 2, 3, 3, 4, 5, 8, 13]) {
      const questions = { text: 120 };
      yield {
        kind: 'messages',
        corpus,
        ...drawProblem(trainingWriters(corpus, random), { candidates, questions }, random),
      };
    }
}

/** Uneven sizes, other methods, and rivals or texts of another language, edition or register. */
function* unfairProblems({ random, pick, writersOf, draw, few }: Drawing): Generator<FittingProblem> {
  for (const corpus of [...NOVELS, ...Object.keys(LARGE)]) {
    for (const _ of range(corpus in LARGE ? 10 : 4))
      yield lopsided(
        draw('lopsided', corpus, writersOf(corpus), { candidates: pick([2, 2, 2, 3, 5]) }),
        pick([100, 200, 500, 1500, 4000]),
      );
    for (const method of OTHER_METHODS)
      yield { ...draw('other methods', corpus, writersOf(corpus), { candidates: few() }), method };
    for (const _ of range(7)) {
      const strange = pick(
        [...NOVELS, 'students', 'bengali-twelve', 'reuters-c50'].filter((name) => name !== corpus),
      );
      const problem = draw('strange rivals', corpus, writersOf(corpus), { candidates: pick([1, 1, 2]) });
      yield withRivals(problem, draw('', strange, writersOf(strange), { candidates: pick([1, 1, 3]) }));
    }
    for (const _ of range(4)) {
      const problem = draw('strange texts', corpus, writersOf(corpus), {
        candidates: few(),
        words: pick([3000, 12_000]),
      });
      const strange = pick(
        [...NOVELS, ...Object.keys(LARGE), 'students', 'students'].filter((name) => name !== corpus),
      );
      yield withStrangeTexts(
        problem,
        draw('', strange, writersOf(strange), { candidates: 5 }).questions,
        random,
      );
    }
    if (corpus !== 'bengali-twelve')
      for (const _ of range(5))
        yield inTwoEditions(
          draw('two editions', corpus, writersOf(corpus), { candidates: pick([2, 2, 3, 4]) }),
          pick([0.03, 0.1, 0.3]),
          random,
        );
  }
  for (const _ of range(24))
    yield draw('one register', 'bengali-twelve', byRegister(writersOf('bengali-twelve'), random), {
      candidates: pick([2, 3, 5, 8]),
      words: 8000,
    });
}

/** Another language is told by its words alone. Another genre is the case to learn. */
function* strangeGenres({ random, pick, writersOf, draw }: Drawing): Generator<FittingProblem> {
  for (const corpus of ENGLISH)
    for (const strange of ENGLISH.filter(
      (name) => name !== corpus && !(name + corpus).match(/novels.*novels/),
    ))
      for (const method of ['blend', 'blend', 'blend', pick(OTHER_METHODS)]) {
        const problem = draw('strange texts', corpus, writersOf(corpus), {
          candidates: pick([2, 2, 3, 3, 5]),
          words: pick([3000, 12_000]),
        });
        yield {
          ...withStrangeTexts(
            problem,
            draw('', strange, writersOf(strange), { candidates: 5 }).questions,
            random,
          ),
          method,
        };
      }
}

function* crowdedProblems({ random, writersOf }: Drawing): Generator<FittingProblem> {
  // Many candidates need many questions, or a few authors' luck stands for all.
  const often = (questions: Shape['questions']): Shape['questions'] =>
    Object.fromEntries(Object.entries(questions).map(([length, count]) => [length, 6 * count]));
  for (const [corpus, most] of Object.entries({ ...LARGE, 'sms-english': 17, 'sms-chinese': 13 }))
    for (const share of corpus in LARGE ? [0.4, 0.5, 0.6, 0.8, 1, 1, 1] : [0.7, 1]) {
      const questions =
        corpus in LARGE
          ? often(/novels|bengali/.test(corpus) ? { sentence: 18, 100: 12, 500: 24 } : OF_ESSAYS)
          : { text: 400 };
      const shape = { candidates: Math.max(5, Math.round(share * most)), questions };
      yield {
        kind: 'many candidates',
        corpus,
        ...drawProblem(trainingWriters(corpus, random), shape, random),
      };
    }
  // With two works each, the folds have read only one, and say least about the final model.
  for (const [corpus, most] of Object.entries({
    ...Object.fromEntries(NOVELS.map((pool) => [pool, 12])),
    ...LARGE,
    students: 50,
  }))
    for (const share of corpus === 'english-novels' ? [] : [0.5, 1, 1]) {
      const writers = writersOf(corpus, 2).map((own) => ({ ...own, known: own.known.slice(-2) }));
      const questions = often(/novels|bengali/.test(corpus) ? { sentence: 18, 100: 12, 500: 12 } : OF_ESSAYS);
      yield {
        kind: 'many, by two works',
        corpus,
        ...drawProblem(writers, { candidates: Math.round(share * most), questions }, random),
      };
    }
}

/** Formal prose of one age, where several works are known and the signal is yet weak. */
function* addressProblems({
  random,
  pick,
  writersOf,
  draw,
  presidentsInARow,
}: Drawing): Generator<FittingProblem> {
  const ofOneAge = (): Writer[] => writersAmong(presidentsInARow(9), random);
  for (const _ of range(48)) {
    const writers = ofOneAge();
    const shape = {
      candidates: pick([2, 3, 3, 4, 5]),
      words: pick([500, 1500, 4000]),
      questions: { sentence: 48, 100: 24, 500: 24 },
    };
    yield {
      kind: 'addresses',
      corpus: 'addresses',
      ...drawProblem(writers, shape, random),
      method: pick(['blend', 'blend', pick(OTHER_METHODS)]),
    };
  }
  // Nearly all other long questions are novels, whose authors differ more.
  for (const _ of range(40)) {
    const shape = { candidates: pick([2, 2, 3]), questions: { 2000: 24, text: 8 } };
    yield { kind: 'long addresses', corpus: 'addresses', ...drawProblem(ofOneAge(), shape, random) };
  }
  // Without a fair contest, the likeness to the leader decides alone, and among these it says least.
  for (const _ of range(24)) {
    const drawn = (candidates: number, kind: string): FittingProblem => ({
      kind,
      corpus: 'addresses',
      ...drawProblem(
        ofOneAge(),
        { candidates, words: pick([1500, 4000]), questions: { 100: 12, 500: 48 } },
        random,
      ),
    });
    const strange = pick([...NOVELS.slice(1), 'bengali-twelve']);
    yield withRivals(drawn(1, 'strange rivals'), draw('', strange, writersOf(strange), { candidates: 1 }));
    yield lopsided(drawn(2, 'lopsided'), pick([100, 200, 500]));
  }
}

/** The subject points to a rival, or to the author alone, or never changes in what is known. */
function* subjectProblems({ random, pick, writersOf, draw, few }: Drawing): Generator<FittingProblem> {
  for (const works of [1, 2, 2, 3])
    for (const _ of range(20)) {
      const shape = {
        candidates: pick([few(), few(), few(), 15]),
        otherWriters: pick([0, 0, 0, 0, 0, 8, 30]),
      };
      yield draw('essays', 'students', writersOf('students', works), shape);
      yield draw('mixed subjects', 'students', withOwnSubjects(writersOf('students', works), random), shape);
    }
  for (const corpus of [...NOVELS, 'bengali-twelve', 'english-novels'])
    for (const _ of range(corpus in LARGE ? 14 : 8)) {
      const words = corpus in LARGE ? pick([2000, 6000]) : 2000;
      const writers = writersOf(corpus).map((own) => ({ ...own, known: own.known.slice(-pick([1, 2, 3])) }));
      const sameBooks = writers.map(({ known }) => ({
        known,
        asked: known.flatMap((row) => cut(row, words).slice(1)),
      }));
      yield draw('the same books', corpus, sameBooks, { candidates: few(), words });
      yield inChapters(
        draw('chapters', corpus, writers, { candidates: few(), words: 1.5 * words }),
        pick([150, 750, 1500]),
      );
    }
}

/** The blend allows for a subject itself, so what one does to the other methods must be learned from them. */
function* methodProblems({ random, pick, writersOf, draw, few }: Drawing): Generator<FittingProblem> {
  for (const corpus of [...NOVELS, ...Object.keys(LARGE), 'students'])
    for (const method of OTHER_METHODS)
      for (const words of [3000, undefined, undefined]) {
        const shape = { candidates: few(), words, otherWriters: pick([0, 0, 0, 0, 15]) };
        yield { ...draw('other methods', corpus, writersOf(corpus), shape), method };
      }
  for (const method of OTHER_METHODS)
    for (const works of [1, 2, 2, 3])
      for (const _ of range(3)) {
        const students = withOwnSubjects(writersOf('students', works), random);
        yield { ...draw('mixed subjects', 'students', students, { candidates: few() }), method };
      }
}

/** The hardest outsiders for a lone candidate: those who held the same office just before and after. */
function* successorProblems({
  random,
  pick,
  writersOf,
  draw,
  presidentsInARow,
}: Drawing): Generator<FittingProblem> {
  for (const _ of range(64)) {
    const neighbours = presidentsInARow(4);
    const shape = { candidates: 1, words: pick([1500, 2500, 4000]), questions: { 100: 12, 500: 36 } };
    const lone = drawProblem(writersAmong(neighbours, random), shape, random);
    const strange = pick([...NOVELS.slice(1), 'bengali-twelve']);
    yield withRivals(
      { kind: 'strange rivals', corpus: 'addresses', ...lone },
      draw('', strange, writersOf(strange), { candidates: 1 }),
    );
  }
}

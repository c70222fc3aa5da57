import { Attributor, overallRanking, trainModel, type Document } from '../../src/index.ts';
import { groupBy, range, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { hasShared, shared, type Suite, type Table } from '../measure.ts';
import {
  NOVELS,
  drawProblem,
  inChapters,
  lopsided,
  poolWriters,
  testWriters,
  withOwnSubjects,
  type OpenProblem,
} from '../problems/draw.ts';
import { OUTCOME_HEADER, percent, summarise } from '../problems/outcomes.ts';
import { SHIFTS, readRows, type Row } from '../tasks.ts';

/** Not that of the draws on which the probability is fitted. */
const SEED = 303;
const SMALL = { candidates: [2, 3, 5, 9], draws: 3, words: 3000 };
/** By task, the most candidates. */
const LARGE = { 'bengali-twelve': 9, 'english-novels': 18, 'reuters-c50': 18, essays: 18 };

const suite: Suite = async function* () {
  if (!hasShared) return;
  yield await drawnProblems();
  yield await hardCases();
};
export default suite;

async function drawnProblems(): Promise<Table> {
  const outcomes = [];
  for (const [kind, { documents, questions }] of problems())
    outcomes.push(
      ...(await ask(documents, questions)).map((own, i) => ({
        ...own,
        kind: questions[i].length === 'sentence' ? 'Sentences' : kind,
      })),
    );
  return {
    title: 'the leader’s overall probability, with outsiders weighing a quarter',
    header: ['Problems', ...OUTCOME_HEADER],
    rows: [...groupBy(outcomes, ({ kind }) => kind)].map(([kind, own]) => [kind, ...summarise(own)]),
  };
}

function* problems(): Generator<[kind: string, OpenProblem]> {
  const random = new Random(SEED);
  for (const [kind, works] of Object.entries({ 'One work': 1, 'Two works': 2 }))
    for (const pool of NOVELS)
      for (const candidates of SMALL.candidates)
        for (const draw of range(SMALL.draws + 1)) {
          const otherWriters = draw === SMALL.draws ? 30 : 0;
          const questions = { 500: 45, sentence: otherWriters ? 0 : 18 };
          const shape = { candidates, words: SMALL.words, otherWriters, questions };
          yield [
            otherWriters ? `${kind}, 30 other writers` : kind,
            drawProblem(poolWriters(pool, works, random), shape, random),
          ];
        }
  for (const [task, most] of Object.entries(LARGE))
    for (const candidates of [2, 2, 2, 3, 3, 3, 5, 5, 8, most])
      yield [
        'Large',
        drawProblem(testWriters(task), { candidates, questions: { text: 72, sentence: 36 } }, random),
      ];
  for (const candidates of SMALL.candidates)
    for (const pool of NOVELS) {
      const novels = { candidates, words: SMALL.words, questions: { 500: 45 } };
      yield [
        'One work, as four files',
        inChapters(drawProblem(poolWriters(pool, 1, random), novels, random), SMALL.words / 4),
      ];
      const [students, essays] = [
        poolWriters('students', 2, random),
        { candidates, questions: { text: 45 } },
      ];
      yield ['Two essays, the same assignments', drawProblem(students, essays, random)];
      yield ['Two essays, mixed assignments', drawProblem(withOwnSubjects(students, random), essays, random)];
    }
}

async function hardCases(): Promise<Table> {
  const random = new Random(SEED);
  const draw = (task: string, candidates: number): OpenProblem =>
    drawProblem(testWriters(task), { candidates, questions: { text: 30 } }, random);
  const cases: [name: string, known: Document[], asked: Row[]][] = SHIFTS.map((name) => {
    const [known, asked] = ['train', 'questions'].map((file) =>
      readRows(shared('shift', name, `${file}.jsonl`)),
    );
    return [`shift/${name}`, known.map((row) => ({ ...row, name: row.work })), spreadSample(asked, 100)];
  });
  for (const _ of range(8)) {
    const [english, bengali] = [draw('english-novels', 1), draw('bengali-twelve', 1)];
    cases.push([
      'Outsiders, where the candidates write two languages',
      [...english.documents, ...bengali.documents],
      english.questions.filter(({ isOutsider }) => isOutsider),
    ]);
    const { documents, questions } = lopsided(draw('english-novels', 2), 200);
    cases.push([
      'A candidate known by 200 words, against 40,000',
      documents,
      questions.filter(({ author }) => author === documents[0].author),
    ]);
  }
  const rows = [];
  for (const [name, own] of groupBy(cases, ([label]) => label)) {
    const outcomes = [];
    for (const [, known, asked] of own) outcomes.push(...(await ask(known, asked)));
    rows.push([
      name,
      percent(outcomes, ({ isNamed, isRight }) => isNamed && !isRight),
      percent(outcomes, ({ isNamedInClosedSet, isRight }) => isNamedInClosedSet && !isRight),
    ]);
  }
  return {
    title: 'given the verdict `author` for the wrong person',
    header: ['Questions', 'By default', 'In a closed set'],
    rows,
  };
}

async function ask(known: Document[], questions: Row[]) {
  const attributor = new Attributor(await trainModel(known));
  return questions.map(({ author, text }) => {
    const answer = attributor.attribute(text);
    const [leader] = overallRanking(answer);
    return {
      probability: leader?.probability ?? 0,
      isOutsider: !attributor.model.authors.includes(author),
      isRight: leader?.author === author,
      isNamed: answer.verdict === 'author',
      isNamedInClosedSet: attributor.attribute(text, { closedSet: true }).verdict === 'author',
    };
  });
}

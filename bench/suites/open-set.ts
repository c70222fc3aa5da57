import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { mean, range, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { hasShared, shared, type Suite, type Table } from '../measure.ts';
import { SHIFTS, readRows, testsOf, trainOf, type Row } from '../tasks.ts';

const TASKS = ['bengali-twelve', 'english-novels', 'reuters-c50', 'essays'];
const SUBSETS = 5;
const MOST_OUTSIDERS = 150;

interface Outcome {
  isOutsider: boolean;
  isRight: boolean;
  isNamed: boolean;
  isNamedInClosedSet: boolean;
}

const suite: Suite = async function* () {
  if (!hasShared) return;
  yield await shifts();
  yield await fewCandidates();
  yield await quarters();
};
export default suite;

async function shifts(): Promise<Table> {
  const rows = [];
  for (const name of SHIFTS) {
    const [training, questions] = ['train', 'questions'].map((file) =>
      readRows(shared('shift', name, `${file}.jsonl`)),
    );
    const outcomes = await ask(training, questions);
    rows.push([
      name,
      percent(outcomes, ({ isNamed, isRight }) => isNamed && !isRight),
      percent(outcomes, ({ isNamedInClosedSet, isRight }) => isNamedInClosedSet && !isRight),
    ]);
  }
  return {
    title: 'per cent given `author` for the wrong person',
    header: ['Set', 'By default', 'In a closed set'],
    rows,
  };
}

async function fewCandidates(): Promise<Table> {
  const random = new Random(1);
  const rows = [];
  for (const task of TASKS) {
    const [training, questions] = [readRows(trainOf(task)), readRows(testsOf(task).at(-1)!.path)];
    const row = [task];
    for (const size of [2, 3, 4]) {
      const outcomes = [];
      for (const _ of range(SUBSETS)) {
        const chosen = random.shuffle(authorsOf(training)).slice(0, size);
        const isChosen = ({ author }: Row): boolean => chosen.includes(author);
        const outsiders = spreadSample(
          questions.filter((question) => !isChosen(question)),
          MOST_OUTSIDERS,
        );
        outcomes.push(
          ...(await ask(training.filter(isChosen), [...questions.filter(isChosen), ...outsiders])),
        );
      }
      row.push(summarise(outcomes).join(' / '));
    }
    rows.push(row);
  }
  return {
    title: 'per cent of outsiders named / of candidates rightly named',
    header: ['Task', 'Of 2', 'Of 3', 'Of 4'],
    rows,
  };
}

async function quarters(): Promise<Table> {
  const training = readRows(trainOf('bengali-twelve'));
  const questions = readRows(testsOf('bengali-twelve').at(-1)!.path);
  const authors = authorsOf(training);
  const all = [];
  for (const quarter of range(4))
    all.push(
      await ask(
        training.filter(({ author }) => authors.indexOf(author) % 4 !== quarter),
        questions,
      ),
    );
  return {
    title: 'each quarter of the authors of bengali-twelve left out, per cent',
    header: ['Quarter', 'Outsiders named', 'Candidates rightly named'],
    rows: [...all.map((outcomes, i) => [i + 1, ...summarise(outcomes)]), ['all', ...summarise(all.flat())]],
  };
}

async function ask(training: Row[], questions: Row[]): Promise<Outcome[]> {
  const attributor = new Attributor(await trainModel(training.map((row) => ({ ...row, name: row.work }))));
  return questions.map(({ author, text }) => {
    const { verdict, ranking } = attributor.attribute(text);
    return {
      isOutsider: !attributor.model.authors.includes(author),
      isRight: ranking[0]?.author === author,
      isNamed: verdict === 'author',
      isNamedInClosedSet: attributor.attribute(text, { closedSet: true }).verdict === 'author',
    };
  });
}

function summarise(outcomes: Outcome[]): string[] {
  return [
    percent(
      outcomes.filter(({ isOutsider }) => isOutsider),
      ({ isNamed }) => isNamed,
    ),
    percent(
      outcomes.filter(({ isOutsider }) => !isOutsider),
      ({ isNamed, isRight }) => isNamed && isRight,
    ),
  ];
}

function authorsOf(rows: Row[]): string[] {
  return [...new Set(rows.map(({ author }) => author))].sort();
}

function percent(outcomes: Outcome[], holds: (outcome: Outcome) => boolean): string {
  return (100 * mean(outcomes.map((outcome) => Number(holds(outcome))))).toFixed(0);
}

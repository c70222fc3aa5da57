import { mean } from '../../src/engine/numeric/arrays.ts';
import { attribute, trainModel } from '../../src/index.ts';
import { hasShared, shared, type Suite } from '../measure.ts';
import { SHIFTS, readRows, trainOf } from '../tasks.ts';

const SETS = [
  ...['bengali-twelve', 'english-novels'].map((task) => [
    `${task}, 500 words`,
    trainOf(task),
    shared('tasks', task, 'test-500.jsonl'),
  ]),
  ...SHIFTS.map((name) => [
    name,
    ...['train', 'questions'].map((file) => shared('shift', name, `${file}.jsonl`)),
  ]),
];

const suite: Suite = async function* () {
  if (!hasShared) return;
  const rows = [];
  for (const [name, train, test] of SETS) {
    const [usual, styleOnly] = [await measure(train, test, false), await measure(train, test, true)];
    rows.push([name, ...usual.flatMap((figure, i) => [figure, styleOnly[i]])]);
  }
  yield {
    title: 'the default method, and the same with `--style-only`, in per cent',
    header: [
      'Set',
      ...['Leader right', 'Rightly named', 'Wrongly named'].flatMap((label) => [label, 'Style only']),
    ],
    rows,
  };
};
export default suite;

/** An outsider's text cannot be right, so it counts only among the wrongly named. */
async function measure(train: string, test: string, styleOnly: boolean): Promise<string[]> {
  const [known, asked] = [train, test].map((path) =>
    readRows(path).map((row) => ({ ...row, name: row.work })),
  );
  const model = await trainModel(known, { settings: { styleOnly } });
  const outcomes = (await attribute(model, asked, { top: 1 })).map(({ verdict, ranking }, i) => ({
    isCandidate: model.authors.includes(asked[i].author),
    isRight: ranking[0]?.author === asked[i].author,
    isNamed: verdict === 'author',
  }));
  const candidates = outcomes.filter(({ isCandidate }) => isCandidate);
  return [
    candidates.map(({ isRight }) => isRight),
    candidates.map(({ isRight, isNamed }) => isNamed && isRight),
    outcomes.map(({ isRight, isNamed }) => isNamed && !isRight),
  ].map((flags) => (flags.length > 0 ? (100 * mean(flags.map(Number))).toFixed(1) : ''));
}

import type { Evaluation } from '../../src/index.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { hasPeers, hasShared, lekhok, scratch, type Suite, type Table } from '../measure.ts';
import { withPage } from '../page.ts';
import { againstPeer } from '../peers/against-peer.ts';
import { COUNTING_METHODS, testOf, trainOf } from '../tasks.ts';

const EXTRAS = ['--beside-random', '--by-length', '--learning-curve', '--reliability'];

const evaluate = (...args: string[]): ReturnType<typeof lekhok> => lekhok(['evaluate', ...args, '--json']);

const suite: Suite = async function* () {
  const small = scratch('evaluate-small.jsonl', toJsonLines(generateCorpus(10, 5, 4000)));
  const large = scratch('evaluate-large.jsonl', toJsonLines(generateCorpus(10, 50, 4000)));
  if (hasPeers) yield againstPeer('fusion', 'bayes');
  if (hasShared) yield foldsAgainstOneRun();
  if (hasShared) yield openSet();
  yield scaling(small, large);
  yield await inPage(hasShared ? trainOf('bengali-twelve') : small);
};
export default suite;

function foldsAgainstOneRun(): Table {
  const [train, test] = [trainOf('bengali-twelve'), testOf('bengali-twelve')];
  return {
    title: 'Five folds of bengali-twelve against training once and scoring its test files, whole process',
    header: ['Method', 'Five folds (s)', 'Once (s)', 'Ratio', 'Macro-F1 in folds'],
    rows: [...COUNTING_METHODS, 'rotation-forest'].map((method) => {
      const [folds, once] = [
        evaluate(train, '--method', method),
        evaluate(train, '--test', test, '--method', method),
      ];
      return [
        method,
        folds.seconds.toFixed(2),
        once.seconds.toFixed(2),
        (folds.seconds / once.seconds).toFixed(1),
        JSON.parse(folds.stdout).macroF1.toFixed(3),
      ];
    }),
  };
}

function openSet(): Table {
  const percent = (part: number, whole: number): string => ((100 * part) / whole).toFixed(1);
  return {
    title: 'evaluate --open-set --sample-size in folds, with the default method',
    header: [
      'Task',
      'Outsiders named (%)',
      'Candidates rightly named (%)',
      'Works that become stable',
      'Seconds',
    ],
    rows: ['bengali-three', 'bengali-twelve'].map((task) => {
      const { stdout, seconds } = evaluate(trainOf(task), '--open-set', '--sample-size');
      const evaluation: Evaluation = JSON.parse(stdout);
      const [{ outsiders, candidates }, { works }] = [evaluation.openSet!, evaluation.sampleSize!];
      return [
        task,
        percent(outsiders.wrong, outsiders.texts),
        percent(candidates.right, candidates.texts),
        `${works.filter(({ stableFrom }) => stableFrom !== null).length} of ${works.length}`,
        seconds.toFixed(2),
      ];
    }),
  };
}

function scaling(small: string, large: string): Table {
  const jobs: [string, string[]][] = [
    ['five folds', []],
    ['with every further result', EXTRAS],
    ['beside naive Bayes, with the paired test', ['--compare', 'naive-bayes']],
  ];
  return {
    title: 'evaluate --method fusion on 0.2 M and 2 M generated words',
    header: ['Job', 'Small (s)', 'Large (s)', 'Small (MB)', 'Large (MB)'],
    rows: jobs.map(([job, flags]) => {
      const runs = [small, large].map((corpus) => evaluate(corpus, '--method', 'fusion', ...flags));
      return [job, ...runs.map(({ seconds }) => seconds.toFixed(2)), ...runs.map(({ peakMB }) => peakMB)];
    }),
  };
}

function inPage(corpus: string): Promise<Table> {
  return withPage(async (page) => {
    await page.getByLabel('Add files').setInputFiles(corpus);
    await page.getByLabel('Text to attribute').waitFor();
    await page.goto('/#/evaluate');
    await page.getByLabel('Method', { exact: true }).selectOption('fusion');
    const rows: Table['rows'] = [];
    const time = async (step: string, done: () => Promise<void>): Promise<void> => {
      const start = performance.now();
      await done();
      rows.push([step, ((performance.now() - start) / 1000).toFixed(2)]);
    };
    const cell = page.getByRole('button', { name: /attributed to/ }).first();
    await time('click to confusion matrix', async () => {
      await page.getByRole('button', { name: 'Run the evaluation' }).click();
      await cell.waitFor();
    });
    await time('the further results', () =>
      page.getByRole('progressbar', { name: 'Evaluating' }).waitFor({ state: 'detached' }),
    );
    await time('a cell to its evidence', async () => {
      await cell.click();
      await page.getByRole('region', { name: 'Evidence' }).waitFor();
    });
    return { title: 'The Evaluate screen in Chromium, with fusion', header: ['Step', 'Seconds'], rows };
  });
}

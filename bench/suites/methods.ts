import type { Document } from '../../src/engine/corpus/document.ts';
import { datasetOf } from '../../src/engine/evaluation/dataset.ts';
import { designOf } from '../../src/engine/evaluation/design.ts';
import type { PassageSettings } from '../../src/engine/methods/published/tree-settings.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { mean } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { PassageFeatures } from '../../src/engine/methods/resemblance/passage-features.ts';
import { passageTable } from '../../src/engine/methods/resemblance/passage-table.ts';
import { planFeatures } from '../../src/engine/methods/resemblance/plan-features.ts';
import type { TrainingTable as Features } from '../../src/engine/methods/trees/tree.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { LEARNERS, ourAnswers } from '../peers/learners.ts';
import { hasPeers, hasShared, lekhok, python, scratch, shared, type Suite, type Table } from '../measure.ts';
import { COUNTING_METHODS, readRows } from '../tasks.ts';
import { hasWeka, wekaAnswers } from '../peers/weka.ts';

const PUBLISHED_METHODS = METHODS.filter(({ id }) => id !== 'blend' && id !== 'svm');

const suite: Suite = async function* () {
  const [train, test] = hasShared
    ? ['train', 'test-100'].map((name) => shared('tasks', 'bengali-twelve', `${name}.jsonl`))
    : [generateCorpus(12, 3, 15_000), generateCorpus(12, 100, 100, 2)].map((documents, i) =>
        scratch(`methods-${i}.jsonl`, toJsonLines(documents)),
      );
  const corpus = hasShared ? 'bengali-twelve' : 'generated text';
  yield everyMethod(corpus, train, test);
  if (hasWeka) yield await againstWeka(corpus, train, test);
};
export default suite;

function everyMethod(corpus: string, train: string, test: string): Table {
  return {
    title: `Training on ${corpus} and scoring 100-word passages: our whole process, and scikit-learn`,
    header: [
      'Method',
      'Macro-F1',
      'Training',
      'Scoring',
      'Process (s)',
      'Peer (s)',
      'Times as fast',
      'Its F1',
    ],
    rows: PUBLISHED_METHODS.map(({ id }) => {
      const { seconds, stdout } = lekhok(['evaluate', train, '--test', test, '--method', id, '--json']);
      const { macroF1, trainingSeconds, scoringSeconds } = JSON.parse(stdout);
      const ours = [id, macroF1.toFixed(3), ...[trainingSeconds, scoringSeconds, seconds].map(showSeconds)];
      if (!hasPeers || !COUNTING_METHODS.includes(id)) return [...ours, '', '', ''];
      const peer = JSON.parse(
        python(['-B', 'bench/peers/methods.py', id, shared('peers'), train, test]).stdout,
      );
      const peerSeconds = peer.trainingSeconds + peer.scoringSeconds;
      return [...ours, showSeconds(peerSeconds), (peerSeconds / seconds).toFixed(1), peer.macroF1.toFixed(3)];
    }),
  };
}

async function againstWeka(corpus: string, train: string, test: string): Promise<Table> {
  const [training, tested] = await featureTables(train, test);
  const percent = (flags: boolean[]): string => (100 * mean(flags.map(Number))).toFixed(1);
  const rows: Table['rows'] = [];
  for (const [name, [recipe, classifier]] of Object.entries(LEARNERS)) {
    const both = [await ourAnswers(recipe, training, tested), wekaAnswers(classifier, training, tested)];
    const [ours, weka] = both.map(({ trainingSeconds, scoringSeconds }) => trainingSeconds + scoringSeconds);
    rows.push([
      name,
      ...both.map(({ predicted }) => percent(predicted.map((label, row) => label === tested.labels[row]))),
      percent(both[0].predicted.map((label, row) => label === both[1].predicted[row])),
      ...both.map(({ trainingSeconds }) => showSeconds(trainingSeconds)),
      ...both.map(({ scoringSeconds }) => scoringSeconds.toFixed(3)),
      (weka / ours).toFixed(1),
    ]);
  }
  return {
    title: `Learners on one table of ${corpus}, ${training.labels.length} × ${training.width}, on one thread`,
    header: [
      'Learner',
      'Right (%)',
      'Weka',
      'Agree (%)',
      'Training',
      'Weka',
      'Scoring',
      'Weka',
      'Times as fast',
    ],
    rows,
  };
}

/** What the tree methods learn from and are tried on, at their default settings. */
async function featureTables(train: string, test: string): Promise<Features[]> {
  const [design, run] = [designOf([], { method: 'tree', test: [] }), createRun()];
  const settings = design.estimators[0].settings as PassageSettings;
  const dataset = await datasetOf(read(train), read(test), design, run);
  const plan = await planFeatures(dataset.set, settings);
  const training = passageTable(dataset.set, plan, settings.passageWords, run);

  const features = new PassageFeatures(plan, dataset.set.lexicon);
  const labels = Int32Array.from(dataset.test, ({ author }) => author);
  const values = new Float32Array(training.width * labels.length);
  dataset.test.forEach(({ tokens }, row) =>
    features.of(tokens).forEach((value, feature) => (values[feature * labels.length + row] = value)),
  );
  return [training, { ...training, values, labels }];
}

function read(path: string): Document[] {
  return readRows(path).map((row, i) => ({ name: `${i}`, ...row }));
}

function showSeconds(seconds: number): string {
  return seconds.toFixed(2);
}

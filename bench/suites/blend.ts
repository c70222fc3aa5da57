import { statSync } from 'node:fs';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import type { Model } from '../../src/engine/attribution/model.ts';
import { fitModel } from '../../src/engine/attribution/train.ts';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { blend } from '../../src/engine/methods/blend/blend.ts';
import { rareWords } from '../../src/engine/methods/blend/word-evidence.ts';
import { argmax, groupBy, mean, sum } from '../../src/engine/numeric/arrays.ts';
import { createRun, secondsSince } from '../../src/engine/numeric/run.ts';
import type { Scorer } from '../../src/engine/selection/estimator.ts';
import { confusionOf, scoresOf } from '../../src/engine/selection/metrics.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { hasPeers, hasShared, lekhok, scratch, type Suite, type Table } from '../measure.ts';
import { againstPeer } from '../peers/against-peer.ts';
import { TASKS, readRows, testsOf, trainOf } from '../tasks.ts';

const suite: Suite = async function* () {
  if (hasPeers) yield againstPeer('blend', 'svm');
  yield scaling();
  if (hasShared) yield* parts();
};
export default suite;

function scaling(): Table {
  const sizes = [
    [10, 5, 10_000],
    [10, 50, 10_000],
    [500, 2, 1000],
    [100, 12, 20],
    [1000, 12, 20],
    [5000, 12, 20],
  ];
  return {
    title: 'train on generated words, whole process',
    header: ['Authors', 'Words', 'Seconds', 'Peak MB', 'Model MB'],
    rows: sizes.map(([authors, works, words]) => {
      const corpus = scratch('blend.jsonl', toJsonLines(generateCorpus(authors, works, words)));
      const model = scratch('blend.lekhok-model');
      const { seconds, peakMB } = lekhok(['train', corpus, '--out', model], 1);
      return [
        authors,
        authors * works * words,
        seconds.toFixed(2),
        peakMB,
        (statSync(model).size / 1e6).toFixed(1),
      ];
    }),
  };
}

type Trial = Awaited<ReturnType<typeof tryParts>>;

/** Prose and messages have different parts, and so a table each. */
async function* parts(): AsyncGenerator<Table> {
  const trials: Trial[] = [];
  for (const task of TASKS) trials.push(await tryParts(task));
  for (const alike of groupBy(trials, ({ byPart }) => byPart.map(({ id }) => id).join()).values())
    yield partsTable(alike);
}

function partsTable(tasks: Trial[]): Table {
  const meanOf = (macroF1s: number[][]): string => mean(macroF1s.flat()).toFixed(3);
  return {
    title: `mean macro-F1, and seconds to train on one thread: ${tasks.map(({ task }) => task).join(', ')}`,
    header: ['Part', 'Alone', 'The blend without it', 'Seconds'],
    rows: [
      ...tasks[0].byPart.map(({ id }, part) => [
        id,
        meanOf(tasks.map(({ byPart }) => byPart[part].alone)),
        meanOf(tasks.map(({ byPart }) => byPart[part].without)),
        sum(tasks.map(({ byPart }) => byPart[part].seconds)).toFixed(1),
      ]),
      [
        'blend, with its folds',
        meanOf(tasks.map(({ whole }) => whole)),
        '',
        sum(tasks.map(({ seconds }) => seconds)).toFixed(1),
      ],
    ],
  };
}

async function tryParts(task: string) {
  const run = createRun();
  const documents = readRows(trainOf(task)).map((row) => ({ name: row.work, ...row }));
  const set = (await prepare(documents, run)).trainingSet();
  const { authors, lexicon } = set;
  const [model, seconds] = await timed(() => fitModel(set, {}, run));
  const tests = testsOf(task).map(({ path }) => {
    const rows = readRows(path);
    return {
      actual: rows.map(({ author }) => authors.indexOf(author)),
      texts: lexicon.tokeniseAll(rows.map(({ text }) => text)),
    };
  });
  const macroF1s = (scorer: Scorer): number[] =>
    tests.map(
      ({ actual, texts }) =>
        scoresOf(
          confusionOf(
            actual,
            texts.map((tokens) => argmax(scorer.score(tokens))),
            authors.length,
          ),
        ).macroF1,
    );

  const byPart = [];
  for (const [part, { estimator, settings, isCorrection }] of blend.parts(set, model.settings).entries()) {
    // A correction means nothing alone, and only some corpora have rare words.
    if (isCorrection || estimator === rareWords) continue;
    byPart.push({
      id: estimator.id,
      seconds: (await timed(() => estimator.train(set, settings, run)))[1],
      alone: macroF1s(estimator.scorer(model.parts[part].parameters, lexicon)),
      without: macroF1s(new Attributor(withoutPart(model, part), lexicon).scorer),
    });
  }
  return { task, whole: macroF1s(new Attributor(model, lexicon).scorer), seconds, byPart };
}

function withoutPart(model: Model, part: number): Model {
  return { ...model, stack: model.stack!.map((knot) => ({ ...knot, weights: knot.weights.with(part, 0) })) };
}

async function timed<T>(job: () => T | Promise<T>): Promise<[result: T, seconds: number]> {
  const start = performance.now();
  return [await job(), secondsSince(start)];
}

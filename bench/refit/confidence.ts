/** Fits the network that weighs the leader, its rivals and someone else, and writes its weights. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { FOR_THE_LEADER, inputsOf, oddsOf } from '../../src/engine/attribution/open-set/confidence.ts';
import { USUAL_CLAUSES } from '../../src/engine/attribution/open-set/clause-habits.ts';
import type { Signals } from '../../src/engine/attribution/open-set/signals.ts';
import { NO_OVERLAPS } from '../../src/engine/distances/subjects.ts';
import type { Outcome } from '../../src/engine/attribution/reliability.ts';
import { argmax, countEach, groupBy, range } from '../../src/engine/numeric/arrays.ts';
import type { Perceptron } from '../../src/engine/numeric/perceptron.ts';
import { Attributor, trainModel } from '../../src/index.ts';
import { USUAL_PRIOR } from '../../src/options/attribution.ts';
import type { Length } from '../problems/draw.ts';
import { OUTCOME_HEADER, summarise } from '../problems/outcomes.ts';
import { fittingProblems, type FittingProblem } from './confidence-problems.ts';
import { averaged, fitPerceptron, type Example } from './perceptron.ts';

const WEIGHTS_FILE = 'src/engine/attribution/open-set/confidence-weights.json';
/** Training the models takes minutes, and the fit seconds. Delete it after a change to a method or a signal. */
const TRIALS_FILE = 'build/confidence-trials.json';
const ARCHITECTURE = { units: 32, rising: Object.keys(FOR_THE_LEADER).length, decay: 0.15, jitter: 0.3 };
const NETWORKS = 6;
/** What a problem's questions of each length weigh together. The long ones are few, and overlap. */
const WEIGHT_OF: Record<Length, number> = { sentence: 0.7, 100: 0.6, 500: 1, 2000: 0.3, whole: 0.2, text: 1 };
/** Made-up mishaps are rarer in use than among the problems. Kinds that are slow to train are few, and weigh more. */
const WEIGHT_OF_KIND: Record<string, number> = {
  'two editions': 0.4,
  lopsided: 2,
  messages: 2,
  essays: 0.7,
  'strange texts': 0.6,
  large: 2.5,
  addresses: 2,
  'many, by two works': 3,
  'many candidates': 7,
  'the same books': 0.5,
  chapters: 0.7,
  'other methods': 0.5,
};
/** One question in so many is also asked as of a quick model, which has no profiles, and one as of a model of style only. */
const BLINDINGS = [{ ...USUAL_CLAUSES, ...NO_OVERLAPS, typicality: null }, NO_OVERLAPS];
const BLIND_EVERY = 8;

/** Who wrote a question. */
const [LEADER, RIVAL, OUTSIDER] = [0, 1, 2];

interface Trial extends Pick<FittingProblem, 'kind' | 'corpus'> {
  length: Length;
  signals: Signals;
  label: number;
  weight: number;
}

export async function refitConfidence(): Promise<void> {
  const trials = await loadTrials();
  const rounded = JSON.stringify(fit(trials, NETWORKS), (_, value) =>
    typeof value === 'number' ? +value.toFixed(3) : value,
  );
  writeFileSync(WEIGHTS_FILE, `${rounded.replaceAll('],', '],\n')}\n`);
  const outcomes = [...groupBy(trials, ({ corpus }) => corpus)].flatMap(([corpus, own]) => {
    const network = fit(
      trials.filter((trial) => trial.corpus !== corpus),
      1,
    );
    return own.map((trial) => outcomeOf(trial, network));
  });
  console.log('Each corpus left out of the fit of one network in turn:');
  printOutcomes(outcomes);
}

function fit(trials: Trial[], networks: number): Perceptron {
  const blinded = BLINDINGS.flatMap((lacking, place) =>
    trials
      .filter((_, i) => i % BLIND_EVERY === place)
      .map((trial) => ({ ...trial, signals: { ...trial.signals, ...lacking } })),
  );
  const examples = [...trials, ...blinded].map(({ kind, signals, label, weight }): Example => {
    const { inputs, prior } = inputsOf(signals);
    return {
      inputs,
      prior: [prior.rivals, prior.outsider],
      label,
      weight: weight * (WEIGHT_OF_KIND[kind] ?? 1),
    };
  });
  return averaged(range(networks).map((seed) => fitPerceptron(examples, ARCHITECTURE, seed + 1)));
}

function outcomeOf(trial: Trial, network: Perceptron): Trial & Outcome {
  const { rivals, outsider } = oddsOf(trial.signals, network);
  const probability = 1 / (1 + Math.exp(rivals) + Math.exp(outsider));
  return { ...trial, probability, isRight: trial.label === LEADER, isOutsider: trial.label === OUTSIDER };
}

function printOutcomes(outcomes: (Trial & Outcome)[]): void {
  const groups = groupBy(outcomes, ({ kind, length }) =>
    WEIGHT_OF[length] === 1 || kind === 'strange texts' ? kind : `length: ${length}`,
  );
  console.log(['Problems', ...OUTCOME_HEADER].join(' | '));
  for (const [name, own] of groups) console.log([name.padEnd(22), ...summarise(own)].join('\t'));
}

async function loadTrials(): Promise<Trial[]> {
  if (!existsSync(TRIALS_FILE)) {
    const trials: Trial[] = [];
    for (const problem of fittingProblems()) trials.push(...(await trialsOf(problem)));
    mkdirSync('build', { recursive: true });
    writeFileSync(TRIALS_FILE, JSON.stringify(trials));
  }
  return JSON.parse(readFileSync(TRIALS_FILE, 'utf8'));
}

async function trialsOf({
  kind,
  corpus,
  method,
  documents,
  questions,
  isAsDrawn,
}: FittingProblem): Promise<Trial[]> {
  const attributor = new Attributor(await trainModel(documents, { method }));
  const { authors } = attributor.model;
  const counts = countEach(questions.map(({ length, isOutsider }) => `${length} ${isAsDrawn || isOutsider}`));
  return questions.flatMap(({ text, author, length, isOutsider }) => {
    const { signals, logits } = attributor.examine(text);
    const isLeader = authors[argmax(logits.subarray(0, authors.length))] === author;
    const share = isAsDrawn || isOutsider ? USUAL_PRIOR : 1 - USUAL_PRIOR;
    const weight = (WEIGHT_OF[length] * share) / counts.get(`${length} ${isAsDrawn || isOutsider}`)!;
    const label = isOutsider ? OUTSIDER : isLeader ? LEADER : RIVAL;
    return signals ? { kind, corpus, length, signals, label, weight } : [];
  });
}

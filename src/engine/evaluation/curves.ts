import { cutPassages } from '../corpus/passages.ts';
import { sizeOf, type LabelledText } from '../corpus/training-set.ts';
import { groupBy, mean, sum } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { CurvePoint, Outcome } from './evaluation.ts';
import type { FoldAnswers } from './fold.task.ts';
import { intervalsOf } from '../selection/intervals.ts';
import { confusionOf, scoresOf } from '../selection/metrics.ts';
import type { Study } from './study.ts';

/** A held-out passage of exactly `words` words. */
export interface Probe extends LabelledText {
  words: number;
}

const LENGTHS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500];
const FEWEST_PROBES = 10;
const MOST_PROBES = 2000;
const MOST_PROBED_WORDS = 300_000;

/** The shares of the training text that a learning curve tries, before all of it. */
const TRAINING_SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2];

/** For each fold, a seeded sample of its held-out text at each length that the corpus can supply. */
export function probesByLength({ material, plan: { folds }, design }: Study): Probe[][] {
  const { lexicon } = material.set;
  const random = new Random(design.seed);
  const probes = folds.map((): Probe[] => []);
  for (const words of LENGTHS) {
    const passages = folds.flatMap(({ heldOut }, fold) =>
      heldOut.flatMap((text) =>
        cutPassages(lexicon, text.tokens, words)
          .filter((tokens) => lexicon.countWords(tokens) >= words)
          .map((tokens) => ({ fold, text, tokens })),
      ),
    );
    if (passages.length < FEWEST_PROBES) break;
    const wanted = Math.min(MOST_PROBES, MOST_PROBED_WORDS / words);
    for (const { fold, text, tokens } of random.shuffle(passages).slice(0, wanted))
      probes[fold].push({ ...text, words, tokens: firstWords(lexicon, tokens, words) });
  }
  return probes;
}

export function accuracyByLength(
  { plan, design }: Study,
  probes: Probe[][],
  answers: FoldAnswers[],
): CurvePoint[] {
  return LENGTHS.flatMap((words) => {
    const truth = plan.truthOf(probes.map((own) => own.filter((probe) => probe.words === words)));
    const predicted = answers.flatMap(({ probed }, fold) =>
      probed.filter((_, i) => probes[fold][i].words === words),
    );
    if (predicted.length === 0) return [];
    const scores = scoresOf(confusionOf(truth.authors, predicted, truth.authorCount));
    return pointOf(words, {
      ...scores,
      texts: predicted.length,
      intervals: intervalsOf(truth, predicted, design.seed),
    });
  });
}

/** The same folds and scored texts, with ever more of the training text. `full` is the outcome with all of it. */
export async function learningCurve(study: Study, full: Outcome, run: Run): Promise<CurvePoint[]> {
  const { lexicon, authors } = study.material.set;
  const wordsEach = (trainings: LabelledText[][]): number =>
    Math.round(
      mean(trainings.map((texts) => sum(texts.map(({ tokens }) => lexicon.countWords(tokens))))) /
        authors.length,
    );
  const whole = study.plan.folds.map(({ training }) => training);
  const points: CurvePoint[] = [];
  for (const [i, share] of TRAINING_SHARES.entries()) {
    const trainings = whole.map((training) => shrinkTraining(lexicon, training, share, run.seed));
    const stage = stageOf(run, i / TRAINING_SHARES.length, (i + 1) / TRAINING_SHARES.length);
    const { outcome } = await study.attempt(study.design.contenders[0], stage, (fold) => ({
      training: trainings[fold],
    }));
    points.push(pointOf(wordsEach(trainings), outcome));
  }
  return [...points, pointOf(wordsEach(whole), full)];
}

function pointOf(
  words: number,
  { texts, accuracy, macroF1, intervals }: Omit<CurvePoint, 'words'>,
): CurvePoint {
  return { words, texts, accuracy, macroF1, intervals };
}

/** That share of each author's text: whole texts in a seeded order, then part of one. Smaller shares lie within larger. */
function shrinkTraining(
  lexicon: Lexicon,
  training: LabelledText[],
  share: number,
  seed: number,
): LabelledText[] {
  const random = new Random(seed);
  return [...groupBy(training, ({ author }) => author).values()].flatMap((own) => {
    let room = Math.ceil(share * sizeOf(own));
    return random.shuffle(own).flatMap((text) => {
      if (room <= 0) return [];
      const firstWord = text.tokens.findIndex((token) => lexicon.isWord(token));
      const tokens = text.tokens.subarray(0, Math.max(room, firstWord + 1));
      room -= tokens.length;
      return [{ ...text, tokens }];
    });
  });
}

function firstWords(lexicon: Lexicon, tokens: Tokens, words: number): Tokens {
  let seen = 0;
  const end = tokens.findIndex((token) => lexicon.isWord(token) && ++seen > words);
  return end < 0 ? tokens : tokens.subarray(0, end);
}

import { Attributor } from '../../src/engine/attribution/attributor.ts';
import type { Model } from '../../src/engine/attribution/model.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { judge, type Checks } from '../../src/engine/attribution/verdict.ts';
import { groupBy, mean, quantile, spreadSample, dot } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import type { OuterFold } from './nested-folds.ts';

/** Where a verdict is wanted: a page of text, by authors with several works to learn from. */
const TASKS = ['bengali-twelve', 'reuters-c50', 'essays'];
const CANDIDATES = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 8, 8];
const QUESTIONS = 80;
/** The share of rightly led texts that the test of typicality may cost, and of outsiders that may be named. */
const TYPICAL_LOST = 0.15;
const OUTSIDERS_NAMED = 0.045;

export interface Trial {
  task: string;
  model: Pick<Model, 'authors' | 'calibration' | 'openSet'>;
  checks: Checks;
  isOutsider: boolean;
  isRight: boolean;
}

/** Trains on random subsets of each task's authors, and asks about held-out works by them and by the rest. */
export async function openSetTrials(folds: OuterFold[]): Promise<Trial[]> {
  const random = new Random(1);
  const trials: Trial[] = [];
  for (const task of TASKS) {
    const own = folds.filter((fold) => fold.task === task && fold.isBalanced);
    for (const [i, size] of CANDIDATES.entries()) {
      const { training, questions } = own[i % own.length];
      const chosen = random.shuffle([...new Set(training.map(({ author }) => author))]).slice(0, size);
      const attributor = new Attributor(
        await trainModel(training.filter(({ author }) => chosen.includes(author))),
      );
      const { authors, calibration, openSet } = attributor.model;
      for (const [isOutsider, rows] of groupBy(
        questions[500] ?? questions.whole,
        ({ author }) => !chosen.includes(author),
      )) {
        for (const { author, text } of spreadSample(rows, QUESTIONS)) {
          const { ranking, checks } = attributor.examine(text);
          const model = { authors, calibration, openSet };
          trials.push({ task, model, checks, isOutsider, isRight: ranking[0].author === author });
        }
      }
    }
  }
  return trials;
}

/** Sets the thresholds from the two shares above, and the margins' growth from a line fitted to the sound answers. */
export function refitVerdict(trials: Trial[]): void {
  const { verdict } = TUNING;
  const sound = trials.filter(({ isRight, checks }) => isRight && checks.probability >= 0.9);
  verdict.leastTypicality =
    Math.round(
      20 *
        quantile(
          sound.map(({ checks }) => checks.typicality!),
          TYPICAL_LOST,
        ),
    ) / 20;
  const slope = slopeOf(sound.map(({ model, checks }) => [model.openSet!.textLacking, checks.margin!]));
  verdict.marginGrowth = Math.round(4 * slope) / 4;
  const isTooLenient = (): boolean =>
    sharesBySize(trials).some(({ outsiders }) => outsiders > OUTSIDERS_NAMED);
  for (verdict.leastFit = -1; isTooLenient();) verdict.leastFit = Math.round(20 * verdict.leastFit + 1) / 20;
}

/** For each number of candidates: the share of outsiders named, and of the candidates' texts rightly named. */
export function sharesBySize(trials: Trial[]): { candidates: number; outsiders: number; right: number }[] {
  const isNamed = ({ model, checks }: Trial): boolean => judge(model, checks, false).verdict === 'author';
  return [...groupBy(trials, ({ model }) => model.authors.length)].map(([candidates, own]) => ({
    candidates,
    outsiders: mean(own.filter(({ isOutsider }) => isOutsider).map((trial) => Number(isNamed(trial)))),
    right: mean(
      own.filter(({ isOutsider }) => !isOutsider).map((trial) => Number(isNamed(trial) && trial.isRight)),
    ),
  }));
}

/** By least squares. */
function slopeOf(points: number[][]): number {
  const [x, y] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  return dot(x, y) / dot(x, x);
}

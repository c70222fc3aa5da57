/**
 * `npm run refit` searches every number of src/engine/tuning.ts; `npm run refit -- svm stack.sizeDeviation`, those
 * named. It prints the object to copy back. `npm run refit -- timeline` searches the costs of a change of hand instead.
 */
import { blend } from '../../src/engine/methods/blend/blend.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { resolveSettings } from '../../src/options/settings.ts';
import { meanByTest, meanOf, type Figures } from './figures.ts';
import { NestedBlend, type PartScores } from './nested-blend.ts';
import { outerFolds } from './nested-folds.ts';
import { openSetTrials, refitVerdict, sharesBySize } from './open-set.ts';
import { refitTimeline } from './timeline.ts';

const STEPS = [1.4, 1 / 1.4];
/** A smaller gain in log loss is within the noise of the folds. */
const LEAST_GAIN = 0.003;
/** The group of numbers that each part's training reads. */
const GROUP_OF_PART: Record<string, string> = { 'typing-model': 'characters' };

const groups: Record<string, Record<string, number>> = { ...TUNING, verdict: {} };
const asked = process.argv.slice(2);
if (asked.includes('timeline')) {
  await refitTimeline();
  process.exit();
}
const outer = [...outerFolds()];
const folds = await Promise.all(outer.map((fold) => NestedBlend.of(fold)));
const caches = folds.map(() => new Map<string, PartScores>());

let best = await measure('as they are');
for (const [group, numbers] of Object.entries(groups)) {
  for (const name of Object.keys(numbers)) {
    if (asked.length > 0 && !asked.includes(group) && !asked.includes(`${group}.${name}`)) continue;
    for (const step of STEPS) while (await improves(group, name, step));
  }
}
if (asked.length === 0 || asked.includes('verdict')) {
  const trials = await openSetTrials(outer);
  refitVerdict(trials);
  console.table(sharesBySize(trials));
}
console.log(TUNING);

/** One move of a coordinate search. It is taken if the log loss falls and macro-F1 does not. */
async function improves(group: string, name: string, step: number): Promise<boolean> {
  const before = groups[group][name];
  const value = before >= 10 ? Math.round(step * before) : Number((step * before).toPrecision(2));
  groups[group][name] = value;
  const figures = await measure(`${group}.${name} = ${value}`);
  const isBetter = figures.logLoss < best.logLoss - LEAST_GAIN && figures.macroF1 >= best.macroF1;
  if (isBetter) best = figures;
  else groups[group][name] = before;
  return isBetter;
}

async function measure(label: string): Promise<Figures> {
  const results = [];
  for (const [i, fold] of folds.entries()) {
    const parts = blend.parts(fold.set, resolveSettings(blend.settings));
    const scores = [];
    for (const part of parts) {
      const { id } = part.estimator;
      const key = id + JSON.stringify(groups[GROUP_OF_PART[id] ?? id]);
      if (!caches[i].has(key)) caches[i].set(key, await fold.score(part));
      scores.push(caches[i].get(key)!);
    }
    results.push(...(await fold.measure(parts, scores)));
  }
  const tests = meanByTest(results);
  const shapes = [false, true].map((isUneven) =>
    meanOf(tests.filter(({ test }) => test.startsWith('12:1') === isUneven)),
  );
  const [balanced, uneven] = shapes.map(
    ({ macroF1, calibrationError, logLoss }) =>
      `F1 ${macroF1.toFixed(4)}, calibration ${calibrationError.toFixed(4)}, loss ${logLoss.toFixed(4)}`,
  );
  console.log(`${label.padEnd(32)} balanced: ${balanced}; 12:1: ${uneven}`);
  return meanOf(shapes);
}

/**
 * `npm run refit` searches every number of src/engine/tuning.ts; `npm run refit -- svm stack.sizeDeviation`, those
 * named. It prints the object to copy back. `svm.cost=1,words.smoothing=0.3` only measures those values, test by test.
 * `npm run refit -- timeline` searches the costs of a change of hand instead, and `npm run refit -- confidence` writes
 * the weights of the overall probability, which a run without names does last. `likeness` fits groups, classes and hands.
 */
import { groupBy } from '../../src/engine/numeric/arrays.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { refitConfidence } from './confidence.ts';
import { meanByTest, meanOf, type Figures } from './figures.ts';
import { refitLikeness } from './likeness.ts';
import { NestedBlend } from './nested-blend.ts';
import { outerFolds, smallFolds } from './nested-folds.ts';
import { refitTimeline } from './timeline.ts';

const STEPS = [1.4, 1 / 1.4];
/** A smaller gain in log loss is within the noise of the folds. */
const LEAST_GAIN = 0.002;
/** These move no score. */
const NOT_OF_THE_BLEND = ['reasons', 'profiles', 'clauses', 'hands'];

const groups: Record<string, Record<string, number>> = TUNING;
const asked = process.argv.slice(2);
const OTHER_FITS: Record<string, () => Promise<void>> = {
  timeline: refitTimeline,
  confidence: refitConfidence,
  likeness: () => refitLikeness(asked.slice(1)),
};
if (Object.hasOwn(OTHER_FITS, asked[0])) {
  await OTHER_FITS[asked[0]]();
  process.exit();
}
const large = [...outerFolds()];
const folds = await Promise.all([...large, ...smallFolds()].map((fold) => NestedBlend.of(fold)));

let best = await measure('as they are', true);
for (const values of asked.filter((word) => word.includes('='))) await tryValues(values);
for (const [group, numbers] of Object.entries(groups).filter(([name]) => !NOT_OF_THE_BLEND.includes(name))) {
  for (const name of Object.keys(numbers)) {
    if (asked.length > 0 && !asked.includes(group) && !asked.includes(`${group}.${name}`)) continue;
    for (const step of STEPS) while (await improves(group, name, step));
  }
}
console.log(TUNING);
if (asked.length === 0) await refitConfidence();

async function tryValues(values: string): Promise<void> {
  const before = structuredClone(groups);
  for (const [, group, name, value] of values.matchAll(/(\w+)\.(\w+)=([^,]+)/g))
    groups[group][name] = Number(value);
  await measure(values, true);
  for (const group of Object.keys(groups)) Object.assign(groups[group], before[group]);
}

/** One move of a coordinate search. It is taken if the log loss falls and macro-F1 does not. */
async function improves(group: string, name: string, step: number): Promise<boolean> {
  const before = groups[group][name];
  const isWhole = Number.isInteger(before) && before > 2;
  const value = isWhole ? Math.round(step * before) : Number((step * before).toPrecision(2));
  groups[group][name] = value;
  const figures = await measure(`${group}.${name} = ${value}`);
  const isBetter = figures.logLoss < best.logLoss - LEAST_GAIN && figures.macroF1 >= best.macroF1;
  if (isBetter) best = figures;
  else groups[group][name] = before;
  return isBetter;
}

/** Large, lopsided and small problems weigh the same. */
async function measure(label: string, byTest = false): Promise<Figures> {
  const results = [];
  for (const fold of folds) results.push(...(await fold.measure()));
  const tests = meanByTest(results);
  const shapeOf = (test: string): string =>
    test.startsWith('12:1') ? '12:1' : large.some(({ task }) => test.startsWith(task)) ? 'large' : 'small';
  const shapes = Array.from(
    groupBy(tests, ({ test }) => shapeOf(test)),
    ([test, own]) => ({ test, ...meanOf(own) }),
  );
  const line = ({ test, macroF1, calibrationError, logLoss }: Figures & { test: string }): string =>
    `${test}: F1 ${macroF1.toFixed(4)}, calibration ${calibrationError.toFixed(3)}, loss ${logLoss.toFixed(4)}`;
  console.log(`${label.padEnd(32)} ${shapes.map(line).join('; ')}`);
  if (byTest)
    console.log(
      tests
        .map(
          ({ test, macroF1, overconfidence }) =>
            `  ${test} ${macroF1.toFixed(3)} ${(100 * overconfidence).toFixed(0)}`,
        )
        .join('\n'),
    );
  return meanOf(shapes);
}

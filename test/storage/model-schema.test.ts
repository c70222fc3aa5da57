import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { Attributor, decodeModel, encodeModel, trainModel } from '../../src/index.ts';
import { parseModel } from '../../src/io/files/model-schema.ts';
import { UserError } from '../../src/notice.ts';

const CORPUS = generateCorpus(3, 3, 150);
const CHOICES = [
  ...METHODS.map(({ id, settings }) => [id, 'trees' in settings ? { trees: 2, frequentWords: 4 } : {}]),
  ['delta', { unit: 'characters' }],
  ['delta', { unit: 'classes' }],
  ['fusion', { romanised: true }],
];

/** These are alike for every method, so one stack and one single estimator stand for all. */
const SHARED = /^\.(openSet|calibration|knownWords)\./;
const STANDING_FOR_ALL = new Set(['blend', 'tfidf']);

/** Each member of a tree as its holder, its key and its path. Of a list, only the first few. */
function* membersOf(node, path = '') {
  if (Object(node) !== node || ArrayBuffer.isView(node)) return;
  for (const key of Array.isArray(node) ? Object.keys(node).slice(0, 3) : Object.keys(node)) {
    yield [node, key, `${path}.${key}`];
    yield* membersOf(node[key], `${path}.${key}`);
  }
}

function wrongValuesFor(value) {
  if (typeof value === 'number') return [null, NaN, -1, 0, 1e6];
  if (ArrayBuffer.isView(value))
    return [[], value.slice(1), ...[NaN, -7, 1e6].map((item) => value.slice().fill(item, value.length >> 1))];
  return Array.isArray(value) ? [null, [], value.slice(1)] : [undefined, 'wrong'];
}

/** What goes wrong with a model that the schema lets through. */
function faultOf(tree) {
  let model;
  try {
    model = parseModel(tree);
  } catch {
    return null;
  }
  try {
    const { ranking } = new Attributor(model).attribute(CORPUS[0].text);
    const isSound = ranking.every(({ score, probability }) => Number.isFinite(score + probability));
    return isSound ? null : 'NaN';
  } catch (error) {
    return error instanceof UserError ? null : String(error);
  }
}

describe.each(CHOICES)('a %s model file %j', (method, settings) => {
  const training = trainModel(CORPUS, { method, settings });

  test('gives back the model', async () => {
    expect(decodeModel(encodeModel(await training))).toEqual(await training);
  });

  test('with any one member wrong is refused, or still gives numbers', async () => {
    const model = structuredClone(await training);
    const faults = [];
    for (const [holder, key, path] of membersOf(model)) {
      if (SHARED.test(path) && !STANDING_FOR_ALL.has(method)) continue;
      const right = holder[key];
      wrongValuesFor(right).forEach((wrong, i) => {
        holder[key] = wrong;
        const fault = faultOf(model);
        if (fault) faults.push(`${path} ${i}: ${fault}`);
      });
      holder[key] = right;
    }
    expect(faults).toEqual([]);
  });
});

test('a model whose table names an author that it lacks is damaged', async () => {
  const model = await trainModel(CORPUS, { method: 'naive-bayes' });
  model.parts[0].parameters.words.columns[0] = 3;
  expect(() => decodeModel(encodeModel(model), 'm')).toThrow('m is damaged');
});

test('a model of a method yet to come asks for an update', async () => {
  const model = await trainModel(CORPUS, { method: 'tfidf' });
  model.parts[0].estimator = 'oracle';
  expect(() => decodeModel(encodeModel(model))).toThrow('needs the method “oracle”');
});

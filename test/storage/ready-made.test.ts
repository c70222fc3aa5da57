import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AUTHORS, MOST_BYTES, READY_MADE } from '../../scripts/ready-made.ts';
import { Attributor, decodeModel } from '../../src/index.ts';

// If a change to the model's format or to a method fails these, rebuild it: see samples/README.md.
const bytes = readFileSync(READY_MADE);

test('the ready-made model is small, and spells out nothing in Bengali but its twelve authors', () => {
  expect(bytes.length).toBeLessThanOrEqual(MOST_BYTES);
  const { authors, ...rest } = decodeModel(bytes);
  expect(authors).toEqual(Object.values(AUTHORS).sort());
  const strings = JSON.stringify(rest, (_, value) => (ArrayBuffer.isView(value) ? null : value));
  expect(strings).not.toMatch(/\p{Script=Bengali}/u);
});

test('each of its parts still hears Sarat Chandra in the imitation of him', () => {
  const model = decodeModel(bytes);
  const text = readFileSync('public/samples/bengali-authors.txt', 'utf8');
  const answerOf = (tried) => new Attributor(tried).attribute(text);
  expect(answerOf(model).ranking[0].author).toBe(AUTHORS.sarat);
  expect(answerOf(model).record).not.toBeNull();
  // The blend can outvote a part whose stored form is no longer read rightly. Marks alone are too weak to ask,
  // and the drift only corrects the others.
  const astray = model.parts
    .filter(({ estimator }) => !['skeleton', 'drift'].includes(estimator))
    .filter((part) => answerOf({ ...model, parts: [part], stack: null }).ranking[0].author !== AUTHORS.sarat);
  expect(astray.map(({ estimator }) => estimator)).toEqual([]);
});

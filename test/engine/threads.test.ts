import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokeniseTexts } from '../../src/engine/corpus/tokenise.ts';
import { THIS_THREAD, createRun, poolFor } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';

const onThreads = (size) =>
  createRun({
    pool: { size, isEager: true, map: (task, inputs) => THIS_THREAD.map(task, structuredClone(inputs)) },
  });
const threads = fc.integer({ min: 2, max: 4 });

test('texts tokenised on several threads get the ids that one would give', () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'B', 'কো', 'কো', ' ', '।', '৷', '7') }), {
    minLength: 1,
  });
  const read = async (given, run) => {
    const lexicon = new Lexicon();
    const documents = await tokeniseTexts(lexicon, given, run);
    return [lexicon.forms.lines(), documents.map((tokens) => [...tokens])];
  };
  const check = async (given, size) => {
    expect(await read(given, onThreads(size))).toEqual(await read(given, createRun()));
  };
  return fc.assert(fc.asyncProperty(texts, threads, check), { seed: 1 });
});

test('a job with much to warm up must be longer to get two cores than to get four', () => {
  const threadsFor = (size, seconds, warmUp) =>
    poolFor(createRun({ pool: { ...THIS_THREAD, size } }), seconds, warmUp).size;
  expect([threadsFor(2, 0.1), threadsFor(2, 1), threadsFor(1, 100, 1.5)]).toEqual([1, 2, 1]);
  expect([threadsFor(2, 1, 1.5), threadsFor(4, 1, 1.5), threadsFor(2, 2, 1.5)]).toEqual([1, 4, 2]);
});

import { expect, test } from 'vitest';
import { prepare } from '../../src/engine/corpus/prepare.ts';
import { driftModel } from '../../src/engine/methods/blend/drift-model.ts';
import { mean, range, sum } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Attributor, trainModel } from '../../src/index.ts';

const SPEECH = 'you me yes no why do am will please well here now can what oh sir'.split(' ');
const NARRATION = 'he she was had the of and then their upon which into went said old long'.split(' ');
/** Both use all four, and each prefers two. */
const HABITS = { Ash: ['though', 'till'], Birch: ['although', 'until'] };

function page(author, speech, random) {
  const pick = (words) => words[random.below(words.length)];
  const habit = () => pick(random.next() < 0.7 ? HABITS[author] : Object.values(HABITS).flat());
  const word = () => (random.next() < 0.02 ? habit() : pick(random.next() < speech ? SPEECH : NARRATION));
  return range(30)
    .map(() => `${range(15).map(word).join(' ')}.`)
    .join(' ');
}

/** What is known of Ash happens to have more speech. */
function corpus(random) {
  return Object.entries({ Ash: 0.4, Birch: 0.05 }).map(([author, least]) => ({
    name: author,
    work: author,
    author,
    text: range(10)
      .map(() => page(author, least + 0.55 * random.next(), random))
      .join('\n'),
  }));
}

test('a page of dialogue goes less often to whoever is known by more dialogue', async () => {
  const random = new Random(1);
  const model = await trainModel(corpus(random));
  const drift = model.parts.findIndex(({ estimator }) => estimator === 'drift');
  const stack = model.stack.map((knot) => ({ ...knot, weights: knot.weights.with(drift, 0) }));
  const asked = range(30).flatMap(() => [
    ['Birch', page('Birch', 0.55, random)],
    ['Ash', page('Ash', 0.45, random)],
  ]);
  const [right, rightWithout] = [model, { ...model, stack }]
    .map((own) => new Attributor(own))
    .map((own) => mean(asked.map(([author, text]) => +(own.attribute(text).ranking[0].author === author))));
  expect(right).toBeGreaterThan(rightWithout + 0.1);
});

test('the drift’s evidence is in the words that drifted, and adds up', async () => {
  const random = new Random(2);
  const set = (await prepare(corpus(random), createRun())).trainingSet();
  const { score, explain } = driftModel.scorer(driftModel.train(set, {}, createRun()), set.lexicon);
  const tokens = set.lexicon.tokenise(`you he florb ${page('Birch', 0.8, random)}`);
  const [[ofAsh, ofBirch], weights] = [score(tokens), explain(tokens, 1, 0)];
  expect(ofBirch).toBeGreaterThan(ofAsh);
  expect(sum(weights)).toBeCloseTo(ofBirch - ofAsh, 9);
  const [spoken, narrated, unknown] = weights;
  expect(spoken).toBeGreaterThan(unknown);
  expect(narrated).toBeLessThan(unknown);
});

test('authors of two languages are still told apart', async () => {
  const random = new Random(3);
  const foreign = (text) => text.replaceAll(/\b(?=\w)/g, 'z');
  const known = corpus(random).map((own, i) => (i > 0 ? { ...own, text: foreign(own.text) } : own));
  const attributor = new Attributor(await trainModel(known));
  for (const speech of [0, 0.5, 1]) {
    const [leader] = attributor.attribute(foreign(page('Birch', speech, random))).ranking;
    expect(leader).toMatchObject({ author: 'Birch', probability: expect.closeTo(1, 1) });
  }
});

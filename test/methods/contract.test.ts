import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { fitModel } from '../../src/engine/attribution/train.ts';
import { toTrainingSet } from '../../src/engine/corpus/training-set.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { argmax, sum } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { asEvidence } from '../../src/engine/selection/estimator.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { resolveSettings } from '../../src/options/settings.ts';

/** Three authors whose words overlap, each with a few of their own mixed in. */
const CORPUS = generateCorpus(3, 5, 400).map(({ author, work, text }, i) => ({
  author,
  work,
  text: text.replace(/(\S+ ){10}/g, `$&${['thus Whilst', 'quoq zwoz', 'নদী পাখি'][i % 3]} `),
}));
const TRAINING = CORPUS.slice(0, 12);
const UNSEEN = CORPUS.slice(12).map(({ text }) => text);
const ODD_QUERIES = ['thus', 'x', 'অচেনা', '“Never” 𐌰𐌱, 7 seen!', 'ba '.repeat(3000)];
const QUERIES = [...UNSEEN, ...ODD_QUERIES];

function setOf(documents, lexicon = new Lexicon()) {
  const tokenised = documents.map(({ author, work = author, text }) => ({
    name: work,
    author,
    work,
    tokens: lexicon.tokenise(text),
  }));
  return toTrainingSet(lexicon, tokenised);
}

describe.each(METHODS)('$id', (method) => {
  const isStack = 'parts' in method;
  const train = async (set) =>
    isStack
      ? fitModel(set, { method: method.id }, createRun())
      : method.train(set, resolveSettings(method.settings), createRun());
  const scorerOf = (trained, lexicon) =>
    isStack ? new Attributor(trained, lexicon).scorer : method.scorer(trained, lexicon);
  const scoresOf = (parameters, lexicon, queries = QUERIES) => {
    const scorer = scorerOf(parameters, lexicon);
    return queries.map((query) => scorer.score(lexicon.tokenise(query)));
  };
  const trainAndScore = async (set, queries = QUERIES) => scoresOf(await train(set), set.lexicon, queries);
  const leader = (scores) => argmax(asEvidence(method, scores));
  const areFinite = (all, authors) =>
    all.every((scores) => asEvidence(method, scores).filter(Number.isFinite).length === authors);

  test('names the authors of unseen works, and gives any text finite scores', async () => {
    const scores = await trainAndScore(setOf(TRAINING));
    expect(scores.slice(0, 3).map(leader)).toEqual([0, 1, 2]);
    expect(areFinite(scores, 3)).toBe(true);
  });

  test('gives the same scores when trained again, and whatever was scored before', async () => {
    const backwards = await trainAndScore(setOf(TRAINING), QUERIES.toReversed());
    expect(backwards.toReversed()).toEqual(await trainAndScore(setOf(TRAINING)));
  });

  test('survives a structured clone and a rebuilt lexicon', async () => {
    const set = setOf(TRAINING);
    const parameters = await train(set);
    const [clone, lexicon] = [structuredClone(parameters), new Lexicon(set.lexicon.forms.lines())];
    expect(scoresOf(clone, lexicon)).toEqual(scoresOf(parameters, set.lexicon));
  });

  test('learns nothing from forms that are in the lexicon but in no training text', async () => {
    const lexicon = new Lexicon();
    lexicon.tokeniseAll(QUERIES);
    const expected = await trainAndScore(setOf(TRAINING));
    (await trainAndScore(setOf(TRAINING, lexicon))).forEach((scores, query) =>
      scores.forEach((score, author) => expect(score).toBeCloseTo(expected[query][author], 3)),
    );
  });

  test.each([
    ['The cat sat on the mat.', 'A dog barked!'],
    ['a', 'b'],
    ['the same', 'the same'],
  ])('gives finite scores with only “%s” and “%s” to learn from', async (first, second) => {
    const set = setOf([
      { author: 'A', text: first },
      { author: 'B', text: second },
    ]);
    expect(areFinite(await trainAndScore(set, [first, second, ...ODD_QUERIES]), 2)).toBe(true);
  });

  test.each([0, 2])('never names author %i, who has no text in the fold', async (absent) => {
    const set = setOf(TRAINING);
    const scores = await trainAndScore({
      ...set,
      texts: set.texts.filter(({ author }) => author !== absent),
    });
    expect(areFinite(scores, 3)).toBe(true);
    expect(scores.slice(0, 3).map(leader)).not.toContain(absent);
  });

  test('gives finite scores when a fold leaves one author, or a piece without words', async () => {
    const set = setOf(TRAINING);
    const marks = { author: 1, work: 99, document: 99, tokens: set.lexicon.tokenise('?!') };
    const own = set.texts.filter(({ author }) => author === 0);
    expect(areFinite(await trainAndScore({ ...set, texts: own }), 3)).toBe(true);
    expect(areFinite(await trainAndScore({ ...set, texts: [...own, marks] }), 3)).toBe(true);
  });

  // A vote is no sum over the text.
  test.skipIf(method.id === 'knn')(
    'explains a difference of scores, all but a rest that does not depend on the text',
    async () => {
      const set = setOf(TRAINING);
      const scorer = scorerOf(await train(set), set.lexicon);
      const rests = QUERIES.map((query) => {
        const tokens = set.lexicon.tokenise(query);
        const [scores, weights] = [scorer.score(tokens), scorer.explain(tokens, 0, 1)];
        expect(weights).toHaveLength(tokens.length);
        expect(sum(scorer.explain(tokens, 1, 0))).toBeCloseTo(-sum(weights), 3);
        return scores[0] - scores[1] - sum(weights);
      });
      // A method may weigh its parts by the text's length, so the rest is compared between texts of one length.
      for (const rest of rests.slice(1, UNSEEN.length)) expect(rest).toBeCloseTo(rests[0], 3);
      expect(rests.every(Number.isFinite)).toBe(true);
    },
  );
});

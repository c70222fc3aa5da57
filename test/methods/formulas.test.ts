import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTrainingSet } from '../../src/engine/corpus/training-set.ts';
import { weightsTable } from '../../src/engine/papers/tfidf.ts';
import { findMethod } from '../../src/engine/methods/registry.ts';
import { resolveSettings } from '../../src/options/settings.ts';
import { mean, sum } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { PassageFeatures } from '../../src/engine/methods/resemblance/passage-features.ts';
import { passageTable } from '../../src/engine/methods/resemblance/passage-table.ts';
import { planFeatures } from '../../src/engine/methods/resemblance/plan-features.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';

const word = fc.string({ unit: fc.constantFrom(...'abকখ'), minLength: 1, maxLength: 3 });
const words = fc.array(word, { minLength: 3, maxLength: 40, size: 'max' });
/** Three authors' words, and a query's. */
const forAll = (check) =>
  fc.assert(fc.asyncProperty(fc.tuple(words, words, words), words, check), { seed: 1, numRuns: 40 });

function setOf(texts, authorOf = (i) => i) {
  const lexicon = new Lexicon();
  const documents = texts.map((text, i) => ({
    name: `${i}`,
    work: `${i}`,
    author: `${authorOf(i)}`,
    tokens: lexicon.tokenise(text.join(' ')),
  }));
  return toTrainingSet(lexicon, documents);
}

async function scoresOf(id, settings, set, query) {
  const method = findMethod(id);
  const model = await method.train(set, resolveSettings(method.settings, settings), createRun());
  return [...method.scorer(model, set.lexicon).score(set.lexicon.tokenise(query.join(' ')))];
}

const planOf = (set, settings) => planFeatures(set, resolveSettings(findMethod('tree').settings, settings));
const near = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));
const distinct = (items) => [...new Set(items)];
const countOf = (items, item) => items.filter((other) => other === item).length;
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
const gramsOf = (text, n) => Array.from(text.slice(n - 1), (_, i) => text.slice(i, i + n));
const mostFrequent = (items, top) =>
  distinct(items)
    .sort()
    .sort((a, b) => countOf(items, b) - countOf(items, a))
    .slice(0, top);

test('tfidf equals a plain statement of it', () =>
  forAll(async (texts, query) => {
    const vocabulary = distinct(texts.flat());
    const vectorOf = (text) => {
      const counts = vocabulary.map((term) => countOf(text, term));
      const idfOf = (term) => Math.log10(3 / texts.filter((own) => own.includes(term)).length);
      return counts.map((f, i) => f && (0.5 + (0.5 * f) / Math.max(...counts)) * idfOf(vocabulary[i]));
    };
    const expected = texts.map((text) => cosine(vectorOf(text), vectorOf(query)));
    expect(await scoresOf('tfidf', {}, setOf(texts), query)).toEqual(near(expected));
  }));

test('the TF, IDF and TF-IDF table, worked by hand', async () => {
  const { rows } = await weightsTable(setOf([['the', 'the', 'cat'], ['The']]));
  expect(rows).toEqual([
    ['0', 'cat', 1, 0.75, ...near([0.30103, 0.22577])],
    ['0', 'the', 2, 1, 0, 0],
    ['1', 'the', 1, 1, 0, 0],
  ]);
});

test.each(['cng', 'cng-shared'])('%s equals a plain statement of it', (measure) =>
  forAll(async (texts, query) => {
    const profileOf = (text) => {
      const grams = gramsOf(text.join(' '), 2);
      return new Map(mostFrequent(grams, 6).map((gram) => [gram, countOf(grams, gram) / grams.length]));
    };
    const [own, ...profiles] = [query, ...texts].map(profileOf);
    fc.pre(profiles.every(({ size }) => size === 6));
    const expected = profiles.map((profile) => {
      const pairs = distinct([...own.keys(), ...profile.keys()])
        .map((gram) => [own.get(gram) ?? 0, profile.get(gram) ?? 0])
        .filter(([a, b]) => measure === 'cng' || a * b > 0);
      return sum(pairs.map(([a, b]) => ((2 * (a - b)) / (a + b)) ** 2));
    });
    const settings = { n: 2, profileLength: 6, measure };
    expect(await scoresOf('cng', settings, setOf(texts), query)).toEqual(near(expected));
  }),
);

test.each([
  ['words', 0, (text) => text],
  ['words', 60, (text) => text],
  ['characters', 0, (text) => gramsOf(text.join(' '), 3)],
])('delta on %s, culled at %i%%, is Burrows’s distance to each author’s centroid', (unit, culling, read) =>
  forAll(async (texts, query) => {
    const [own, ...known] = [query, ...texts].map(read);
    const isKept = (item) => 100 * known.filter((text) => text.includes(item)).length >= 3 * culling;
    const gaps = mostFrequent(known.flat().filter(isKept), 8).flatMap((item) => {
      const [rate, ...rates] = [own, ...known].map((text) => countOf(text, item) / text.length);
      const deviation = Math.sqrt(sum(rates.map((other) => (other - mean(rates)) ** 2)) / 2);
      const centroids = [mean(rates.slice(0, 2)), rates[2]];
      return deviation > 1e-9 ? [centroids.map((centroid) => Math.abs(rate - centroid) / deviation)] : [];
    });
    const set = setOf(texts, (i) => i >> 1);
    expect(await scoresOf('delta', { measure: 'burrows', top: 8, unit, culling }, set, query)).toEqual(
      near([0, 1].map((author) => mean(gaps.map((gap) => gap[author])))),
    );
  }),
);

/** The paper's Equations 1 and 2 for each author, pair of words by pair of words, over their means. */
function plainFeatures(x, profiles) {
  const similarity = (...pair) => {
    const [a, b] = pair.map((term) => distinct(gramsOf(` ${term} `, 3)));
    return a.filter((gram) => b.includes(gram)).length / Math.sqrt(a.length * b.length);
  };
  const overPairs = (a, b, term) => distinct(a).flatMap((p) => distinct(b).map((q) => term(p, q)));
  const only = (a, b) => a.filter((term) => !b.includes(term));
  const soft = (a, b) =>
    sum(overPairs(a, b, (p, q) => similarity(p, q) * Math.sqrt(countOf(a, p) * countOf(b, q))));
  return [
    profiles.map((y) => mean(overPairs(only(x, y), only(y, x), similarity))),
    profiles.map((y) => soft(x, y) / Math.sqrt(soft(x, x) * soft(y, y))),
  ].flatMap((block) => block.map((value) => value / (mean(block) || 1)));
}

test('content resemblance and soft cosine equal the paper’s equations', () =>
  forAll(async (texts, query) => {
    const set = setOf(texts);
    const features = new PassageFeatures(await planOf(set, { stopWords: 'none' }), set.lexicon);
    const row = features.of(set.lexicon.tokenise(query.join(' ')));
    expect([...row]).toEqual(near(plainFeatures(query, texts), 3));
  }));

test('a training passage is compared with a profile that lacks it', async () => {
  // Ten works of one passage by each of two authors.
  const passages = fc.sample(fc.array(word, { minLength: 6, maxLength: 6 }), { seed: 1, numRuns: 20 });
  const authorOf = (i) => Math.floor(i / 10);
  const set = setOf(passages, authorOf);
  const { values } = passageTable(set, await planOf(set, { stopWords: 'none' }), 6, createRun());
  passages.forEach((passage, row) => {
    const profiles = [0, 1].map((author) =>
      passages.filter((_, i) => i !== row && authorOf(i) === author).flat(),
    );
    expect([...values].filter((_, cell) => cell % 20 === row)).toEqual(
      near(plainFeatures(passage, profiles), 3),
    );
  });
});

test.each([
  ['The cat and the dog', {}, 'cat dog'],
  ['আমি এবং তুমি নদী হয় পাখি', {}, 'নদী পাখি'],
  ['der Hund und the Katze', { stopWords: 'deu' }, 'hund the katze'],
  ['The cat', { stopWords: 'none' }, 'the cat'],
  ['The cat and the dog', { customStopWords: '\ufeffCAT,\r\ndog' }, 'the and the'],
  ['নদী হ\u09df পাখি', { stopWords: 'custom', customStopWords: 'হয\u09bc; নদী' }, 'পাখি'],
])('stop words leave “%s” with %o as “%s”', async (text, settings, expected) => {
  const set = setOf([[text], [text]]);
  const { stopWords } = new PassageFeatures(await planOf(set, settings), set.lexicon);
  const { lowerCase } = set.lexicon;
  const kept = stopWords.removeFrom(lowerCase.words(set.texts[0].tokens));
  expect(Array.from(kept, (term) => lowerCase.vocabulary.name(term)).join(' ')).toBe(expected);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { range, sum } from '../../src/engine/numeric/arrays.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { fitBalanced } from '../../src/engine/verification/calibration.ts';
import { calibrate } from '../../src/engine/verification/likelihood-ratio.ts';
import { scoreRatios } from '../../src/engine/verification/metrics.ts';
import { trigramSimilarities } from '../../src/engine/verification/trigram-similarity.ts';
import { asCharacters } from '../../src/engine/likeness/views.ts';
import { cosineOverlap } from '../../src/engine/verification/verifiers/cosine-overlap.ts';
import { impostors } from '../../src/engine/verification/verifiers/impostors.ts';
import { LANES, MinmaxRounds } from '../../src/engine/verification/verifiers/minmax-rounds.ts';
import { NgramTable, commonest } from '../../src/engine/likeness/ngram-table.ts';
import { residualCosine } from '../../src/engine/likeness/nuisance.ts';
import { NuisanceProjection } from '../../src/engine/verification/verifiers/nuisance-projection.ts';
import { StyleSpace, dot } from '../../src/engine/likeness/style-space.ts';
import { inEnglish } from '../../src/notice.ts';
import { putInWords } from '../../src/report/verification/verbal-scale.ts';
import { Matrix, inverse } from 'ml-matrix';

const pairsOf = (rows) =>
  rows.map(([same, ...scores], i) => ({ same, scores, authors: [i, i], source: `${i}` }));
const words = fc.stringMatching(/^(a|b|ক|া){1,4}( (a|b|ক|া){1,4}){2,12}$/);
const gramsOf = (text, n) => range(Math.max(0, text.length - n + 1)).map((i) => text.slice(i, i + n));
const countOf = (grams, gram) => grams.filter((other) => other === gram).length;

test('PAN’s measures, on a case worked by hand', () => {
  const outcomes = [
    [true, 1],
    [true, 0],
    [true, -1],
    [false, -1],
    [false, -2],
  ];
  const scores = scoreRatios(outcomes.map(([same, log10Ratio]) => ({ same, log10Ratio })));
  expect(scores).toMatchObject({ problems: 5, unanswered: 1, precision: 0.75, recall: 0.6 });
  expect(scores.f1).toBeCloseTo(2 / 3);
  expect(scores.cAt1).toBeCloseTo(0.72);
  expect(scores.auc).toBeCloseTo(5.5 / 6);
  expect(scores.cllr).toBeCloseTo((Math.log2(1.1 * 2 * 11) / 3 + Math.log2(1.1 * 1.01) / 2) / 2);
  expect(scoreRatios([{ same: true, log10Ratio: 1 }])).toMatchObject({ auc: null, cllr: null, f1: 1 });
});

describe('likelihood ratios', () => {
  test('do not depend on how many pairs of each kind there are', () => {
    // The score is 1 for 3 in 4 same-author pairs and for 1 in 4 of the ten times as many others.
    const rows = [
      ...range(8).map((i) => [true, Number(i < 6)]),
      ...range(80).map((i) => [false, Number(i < 20)]),
    ];
    const [intercept, slope] = fitBalanced(pairsOf(rows), ([score]) => [1, score], [1e-9, 1e-9]);
    expect(Math.exp(intercept + slope)).toBeCloseTo(3);
    expect(Math.exp(intercept)).toBeCloseTo(1 / 3);
  });

  test('stay within what the pairs support, in order, however often a pair is repeated', () => {
    const pairs = pairsOf([...range(4).map(() => [true, 1]), ...range(9).map(() => [false, 0])]);
    const { logRatio, toLog10, caps } = calibrate([...pairs, ...pairs], { method: 'impostors' });
    const log10Ratio = (scores) => toLog10(logRatio(scores));
    expect(caps).toEqual([-Math.log10(5), 1]);
    expect(log10Ratio([1e6])).toBeCloseTo(1);
    expect(log10Ratio([-1e6])).toBeCloseTo(-Math.log10(5));
    expect(log10Ratio([2])).toBeGreaterThan(log10Ratio([1.5]));
    expect(calibrate(pairs.slice(0, 4), { method: 'impostors' })).toBeNull();
  });

  test.each([
    [0.1, 'No support either way', 1.3],
    [0.9999, 'Moderate support for the same author', 10],
    [-2.5, 'Moderately strong support for different authors', 320],
  ])('log10 %f is “%s”', (log, verbal, times) => {
    expect([inEnglish(putInWords(log).verbal), putInWords(log).times]).toEqual([verbal, times]);
  });
});

describe('cosine-overlap', () => {
  test('equals the paper’s formulas on pooled known texts', () => {
    fc.assert(
      fc.property(words, words, words, (a, b, c) => {
        const lexicon = new Lexicon();
        const [first, second, questioned] = lexicon.tokeniseAll([a, b, c]);
        const [x, y] = [gramsOf(`${a} ${b}`, 3), gramsOf(c, 3)];
        const product = (p, q) => p.reduce((total, gram) => total + countOf(q, gram), 0);
        const shared = new Set(x.filter((gram) => y.includes(gram))).size;
        const [[cosine, overlap]] = trigramSimilarities(lexicon, [
          { known: [first, second], questioned: [questioned] },
        ]);
        expect(cosine).toBeCloseTo(product(x, y) / Math.sqrt(product(x, x) * product(y, y)), 10);
        expect(overlap).toBe(shared / Math.min(new Set(x).size, new Set(y).size));
      }),
      { seed: 1 },
    );
  });

  const pairs = pairsOf([
    [true, 0.8, 0.6],
    [true, 0.9, 0.7],
    [false, 0.6, 0.8],
    [false, 0.95, 0.4],
  ]);

  test('fits both thresholds', () => {
    const { thresholds, logRatio } = cosineOverlap.fit(pairs, { fit: true });
    expect(thresholds).toEqual([expect.closeTo(0.7), expect.closeTo(0.5)]);
    expect(pairs.map(({ scores }) => logRatio(scores) > 0)).toEqual([true, true, false, false]);
  });

  test('says “same author” exactly when both given thresholds are reached', () => {
    const { logRatio } = cosineOverlap.fit(pairs, { fit: false, cosine: 0.92, overlap: 0.3 });
    const answers = [
      [0.92, 0.3],
      [0.91, 1],
      [1, 0.29],
    ].map((scores) => logRatio(scores) > 0);
    expect(answers).toEqual([true, false, false]);
  });
});

test('impostors never takes likeness as evidence against one author', () => {
  const { logRatio } = impostors.fit(pairsOf(range(20).map((i) => [i < 10, i / 20])));
  expect(logRatio([1])).toBeGreaterThan(logRatio([0]));
});

test('a round’s similarity is minmax on its half of the features', () => {
  const lexicon = new Lexicon();
  const texts = lexicon.tokeniseAll(generateCorpus(3, 1, 200).map(({ text }) => text));
  const table = new NgramTable(asCharacters(lexicon), texts, { orders: [2, 2], select: commonest(128) });
  const [x, y] = [0, 1]
    .map((i) => table.totals([texts[i]]))
    .map((row) => row.map((count) => count / sum(row)));
  // A generator that shuffles nothing deals feature i to block i % 64, and draws the first 32 blocks.
  const minmax = new MinmaxRounds(table, 2, { shuffle: (items) => items });
  const best = new Float64Array(2 * LANES);
  minmax.load([y, x]);
  minmax.challenge(best, texts[1], [1]);
  const drawn = range(table.size).filter((i) => i % 64 < 32);
  const [smaller, larger] = [Math.min, Math.max].map((pick) => sum(drawn.map((i) => pick(x[i], y[i]))));
  expect([best[1], best[LANES], best[LANES + 1]]).toEqual([
    0,
    expect.closeTo(1, 5),
    expect.closeTo(smaller / larger, 5),
  ]);
});

test('the n-gram table equals a count of substrings', () => {
  fc.assert(
    fc.property(words, words, (seen, unseen) => {
      const lexicon = new Lexicon();
      const [a, b] = lexicon.tokeniseAll([seen, unseen]);
      const table = new NgramTable(asCharacters(lexicon), [a], { orders: [2, 3], select: commonest(999, 1) });
      const features = range(table.size).map((i) => String.fromCodePoint(...table.symbolsOf(i)));
      const all = (text) => [...gramsOf(text, 2), ...gramsOf(text, 3)];
      expect(new Set(features)).toEqual(new Set(all(seen)));
      expect([...table.totals([b])]).toEqual(features.map((gram) => countOf(all(unseen), gram)));
    }),
    { seed: 1 },
  );
});

test('the sparse cosines and their nuisance projection equal the dense formulas', () => {
  const lexicon = new Lexicon();
  const texts = lexicon.tokeniseAll(generateCorpus(4, 3, 80).map(({ text }) => text));
  const table = new NgramTable(asCharacters(lexicon), texts.slice(0, 11), {
    orders: [1, 2],
    select: commonest(40),
  });
  const cohort = range(10);
  const space = new StyleSpace(table);
  space.standardiseOver(cohort);

  const unit = (row) => row.div(row.norm());
  const levels = new Matrix(
    texts.map((text) => unit(Matrix.rowVector([...table.totals([text])]).log1p()).getRow(0)),
  );
  const inCohort = levels.subMatrixRow(cohort);
  levels
    .subRowVector(inCohort.mean('column'))
    .divRowVector(inCohort.standardDeviation('column').map(Math.sqrt));
  const z = range(12).map((i) => unit(levels.getRowVector(i)));
  const works = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7],
    [8, 9],
  ];
  const means = new Matrix(
    works.map((rows) => {
      const total = rows.reduce((sum, i) => sum + texts[i].length, 0);
      return rows
        .reduce(
          (sum, i) => sum.add(Matrix.mul(z[i], Math.sqrt(texts[i].length / total))),
          Matrix.zeros(1, 40),
        )
        .getRow(0);
    }),
  );
  // The two short works are one author's, so their difference stands in for their means.
  means.setRow(2, means.getRowVector(2).sub(means.getRowVector(3)).mul(Math.SQRT2)).removeRow(3);
  const metric = inverse(means.transpose().mmul(means).add(Matrix.eye(40)));
  const product = (a, b) => z[a].mmul(metric).dot(z[b]);

  const nuisance = new NuisanceProjection(
    space,
    cohort.map((i) => ({ author: 0, work: works.findIndex((rows) => rows.includes(i)), tokens: texts[i] })),
  );
  const points = [10, 11].map((i) => space.pointOf([texts[i]]));
  const cosines = space.products(points);
  expect([...cosines[1]]).toEqual(cohort.map((i) => expect.closeTo(z[11].dot(z[i]), 4)));
  expect(residualCosine(dot(...points), ...cosines.map((row) => nuisance.project(row)))).toBeCloseTo(
    product(10, 11) / Math.sqrt(product(10, 10) * product(11, 11)),
    4,
  );
});

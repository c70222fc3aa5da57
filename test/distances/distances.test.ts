import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frequencyTable, tableOf, zScores } from '../../src/engine/distances/frequency-table.ts';
import { TABLE_MEASURES } from '../../src/options/distances.ts';
import { cutProfiles, profileMatrix } from '../../src/engine/distances/profiles.ts';
import { TableDistances, distanceMatrix } from '../../src/engine/distances/table-distances.ts';
import { countMatrix, poolRows } from '../../src/engine/features/count-matrix.ts';
import { selectFeatures } from '../../src/engine/features/select-features.ts';
import { wordAnalyzer, CODE_POINTS, codePointsOf } from '../../src/engine/text/analyzers.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import stylo from './stylo.json';

const tableOfTop = (counts, top) => frequencyTable(counts, selectFeatures(counts, { top }));

const MEASURES = Object.keys(TABLE_MEASURES);
const fromRows = (rows) =>
  tableOf(Int32Array.from(rows[0].keys()), Float64Array.from(rows.flat()), rows.length);

function countWords(...texts) {
  const lexicon = new Lexicon();
  return countMatrix(lexicon.tokeniseAll(texts), wordAnalyzer(lexicon));
}

test.each(MEASURES)('%s equals R stylo 0.7.7 on eight Federalist papers', (measure) => {
  const matrix = distanceMatrix(fromRows(stylo.percentages), measure);
  stylo.distances[measure].flat().forEach((expected, i) => expect(matrix[i]).toBeCloseTo(expected, 9));
});

test.each(MEASURES)('%s gives one text the row of the matrix, across batches', (measure) => {
  const row = fc.array(fc.constantFrom(0, 0, 0.5, 1, 7), { minLength: 5, maxLength: 5 });
  const [rows] = fc.sample(fc.array(row, { minLength: 75, maxLength: 75 }), 1);
  const table = fromRows(rows);
  const distances = new TableDistances(table, measure);
  const rowByRow = rows.flatMap((own) => [...distances.from(Float64Array.from(own))]);
  expect([...distanceMatrix(table, measure)]).toEqual(rowByRow);
});

test.each(MEASURES)('%s is 0 between equal texts and finite for an empty one', (measure) => {
  const matrix = distanceMatrix(tableOfTop(countWords('a b b c', 'a b b c', 'c d a', ''), 10), measure);
  expect(matrix[1]).toBe(0);
  expect(matrix[2]).toBeGreaterThan(0);
  expect(matrix.every(Number.isFinite)).toBe(true);
  expect([...distanceMatrix(tableOfTop(countWords('a b', 'b a'), 10), measure)]).toEqual([0, 0, 0, 0]);
});

test('features are culled, then ranked with ties by spelling, and constant ones dropped', () => {
  const counts = countWords('z z z the c b', 'The b c c b x');
  const names = (features) => Array.from(features, counts.name);
  expect(names(selectFeatures(counts, { top: 2 }))).toEqual(['b', 'c']);
  expect(names(selectFeatures(counts, { top: 9, fewestRows: 2 }))).toEqual(['b', 'c', 'the']);
  const table = tableOfTop(counts, 4);
  expect(names(table.features)).toEqual(['b', 'c', 'z']);
  expect(table.percentages[2]).toBe(50);
  expect(zScores(table)[2]).toBeCloseTo(Math.SQRT1_2, 12);
  expect(poolRows(counts, [[0, 1]]).totals).toEqual([12]);
});

test('both CNG distances equal a plain statement of them', () => {
  const text = fc.array(fc.constantFrom('a', 'b', ' ', 'ক', '\ufb01', '𐌰'), { maxLength: 60, size: 'max' });
  const key = (gram) => gram.map((letter) => letter.codePointAt(0).toString(16).padStart(6, '0')).join('');
  fc.assert(
    fc.property(
      text,
      text,
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 30 }),
      (a, b, n, length) => {
        const [first, second] = [a, b].map((letters) => {
          const grams = letters.slice(n - 1).map((_, i) => key(letters.slice(i, i + n)));
          const share = (gram) => grams.filter((other) => other === gram).length / grams.length;
          const kept = [...new Set(grams)].sort().sort((x, y) => share(y) - share(x));
          return new Map(kept.slice(0, length).map((gram) => [gram, share(gram)]));
        });
        const over = (grams) =>
          grams
            .map((gram) => [first.get(gram) ?? 0, second.get(gram) ?? 0])
            .reduce((total, [x, y]) => total + ((2 * (x - y)) / (x + y)) ** 2, 0);
        const counts = countMatrix([a.join(''), b.join('')].map(codePointsOf), CODE_POINTS, { n });
        const profiles = cutProfiles(counts, length);
        const union = [...new Set([...first.keys(), ...second.keys()])];
        expect(profileMatrix(profiles, 'cng')[1]).toBeCloseTo(over(union), 9);
        const shared = union.filter((gram) => first.has(gram) && second.has(gram));
        expect(profileMatrix(profiles, 'cng-shared')[1]).toBeCloseTo(over(shared), 9);
      },
    ),
  );
});

import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { classicalScaling, principalComponents } from '../../src/engine/exploration/projection.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { TABLE, euclidean, manhattan } from './table.ts';

const near = (values) => values.map((value) => expect.closeTo(value, 5));

test('PCA is scikit-learn’s', () => {
  expect(principalComponents(TABLE.flat(), 7, 2)).toEqual([
    {
      scores: near([-6.197493, -6.111222, 1.970018, 2.439456, 5.129559, 6.304351, -3.534669]),
      loadings: near([-0.303025, 0.352941, 0.610842, 0.249127, -0.590268]),
      explained: expect.closeTo(0.575136, 5),
    },
    {
      scores: near([-0.392428, 0.463184, 4.937816, 6.190706, -3.232659, -3.659737, -4.306881]),
      loadings: near([-0.389542, 0.630313, -0.25954, -0.617521, 0.047649]),
      explained: expect.closeTo(0.369557, 5),
    },
  ]);
});

test('classical scaling is scikit-learn’s kernel PCA of -d²/2', () => {
  expect(classicalScaling(manhattan(TABLE), 2).map(({ scores }) => scores)).toEqual([
    near([-12.87855, -11.259361, 4.143604, 5.767808, 8.601089, 13.307751, -7.682342]),
    near([-0.332185, 0.566663, 9.70478, 11.859137, -8.153963, -6.726983, -6.917448]),
  ]);
});

test('on noise, where iteration is slowest, both agree with a full decomposition', () => {
  const random = new Random(3);
  const table = Matrix.rand(150, 90, { random: () => random.next() });
  const squares = new SingularValueDecomposition(table.clone().center('column')).diagonal.map((d) => d * d);
  const shares = near(squares.slice(0, 3).map((square) => square / squares.reduce((a, b) => a + b)));
  expect(principalComponents(table.to1DArray(), 150, 3).map(({ explained }) => explained)).toEqual(shares);
  expect(classicalScaling(euclidean(table.to2DArray()), 3).map(({ explained }) => explained)).toEqual(shares);
});

test('three texts equally far apart make a triangle', () => {
  const distances = [0, 1, 1, 1, 0, 1, 1, 1, 0];
  const [x, y] = classicalScaling(distances, 2);
  expect(euclidean(x.scores.map((score, i) => [score, y.scores[i]]))).toEqual(near(distances));
});

test('identical texts, and axes past the rank, give zeros', () => {
  expect(classicalScaling([0, 0, 0, 0], 2)).toEqual(Array(2).fill({ scores: [0, 0], explained: 0 }));
  expect(principalComponents([3, 3], 2, 1)).toEqual([{ scores: [0, 0], explained: 0, loadings: [0] }]);
  expect(principalComponents([1, 3], 2, 2).map(({ scores }) => scores)).toEqual([near([-1, 1]), [0, 0]]);
});

import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { DEFAULT_SEED } from '../../options/common.ts';
import { addScaled, argmax, dot, range, weightedSum } from './arrays.ts';
import { Random } from './random.ts';

export interface Eigenpair {
  value: number;
  /** Of length 1, with its largest entry positive, as scikit-learn turns it. */
  vector: Float64Array;
}

const TOLERANCE = 1e-7;
const STEPS_PER_CHECK = 8;
const FEWEST_STEPS = 16;
const MOST_STEPS = 120;

/**
 * The largest eigenvalues of a symmetric matrix, given only as its product with a vector. Lanczos iteration
 * needs a few dozen such products, where a full decomposition would take time cubic in `size`.
 */
export function topEigenpairs(
  size: number,
  count: number,
  times: (vector: Float64Array) => Float64Array,
  mostSteps = MOST_STEPS,
): Eigenpair[] {
  const random = new Random(DEFAULT_SEED);
  const basis: Float64Array[] = [];
  const diagonal: number[] = [];
  const beside: number[] = [];
  const freshDirection = (): Float64Array =>
    removeBasis(
      Float64Array.from({ length: size }, () => random.next() - 0.5),
      basis,
    );

  for (let next = freshDirection(); ;) {
    const length = norm(next);
    const direction = next.map((value) => value / length);
    const product = times(direction);
    const fullLength = norm(product);
    basis.push(direction);
    diagonal.push(dot(direction, product));
    next = removeBasis(product, basis);
    // Nothing left means that the basis spans a closed subspace, as with repeated eigenvalues.
    const isClosed = norm(next) <= 1e-10 * fullLength;
    beside.push(isClosed ? 0 : norm(next));

    const steps = basis.length;
    const isLast = steps === Math.min(size, mostSteps);
    if (isLast || (steps >= FEWEST_STEPS && steps % STEPS_PER_CHECK === 0)) {
      const pairs = solveTridiagonal(diagonal, beside).slice(0, count);
      const errors = pairs.map(({ mix }) => Math.abs(beside[steps - 1] * mix[steps - 1]));
      if (isLast || Math.max(...errors) <= TOLERANCE * Math.abs(pairs[0].value))
        return pairs.map(({ value, mix }) => ({ value, vector: combine(basis, mix) }));
    }
    if (isClosed) next = freshDirection();
  }
}

function norm(vector: Float64Array): number {
  return Math.sqrt(dot(vector, vector));
}

/** Twice, since once leaves rounding errors that grow into false copies of eigenvalues. */
function removeBasis(vector: Float64Array, basis: Float64Array[]): Float64Array {
  for (const direction of [...basis, ...basis]) addScaled(vector, -dot(vector, direction), direction);
  return vector;
}

function solveTridiagonal(diagonal: number[], beside: number[]): { value: number; mix: number[] }[] {
  const matrix = Matrix.diag(diagonal);
  for (let i = 1; i < diagonal.length; i++) matrix.set(i, i - 1, beside[i - 1]).set(i - 1, i, beside[i - 1]);
  const solved = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return range(diagonal.length)
    .map((i) => ({ value: solved.realEigenvalues[i], mix: solved.eigenvectorMatrix.getColumn(i) }))
    .sort((a, b) => b.value - a.value);
}

function combine(basis: Float64Array[], mix: number[]): Float64Array {
  const vector = weightedSum(basis, (i) => mix[i], basis[0].length);
  const sign = Math.sign(vector[argmax(vector.map(Math.abs))]);
  return vector.map((value) => sign * value);
}

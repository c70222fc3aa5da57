import { CholeskyDecomposition, Matrix, inverse } from 'ml-matrix';
import { dot } from './style-space.ts';

/** A text's part along the nuisance directions, and the length of what is left of it. */
export interface Projected {
  along: Float32Array;
  rest: number;
}

/**
 * Soft nuisance attribute projection: shrinks the directions in which texts differ for other reasons than their
 * author. Register, period and genre move many features at once (literary against colloquial Bengali moves
 * thousands), and would outvote an author's habits.
 *
 * With those directions as the rows of R, the product x · y becomes x · y − (Rx) · (RRᵀ + I)⁻¹ (Ry). This takes RRᵀ,
 * and gives what projects a point at unit length from its loadings Rx.
 */
export function projectorOf(products: Float32Array[]): (loadings: Float32Array) => Projected {
  const inverseRoot = products.length > 0 ? inverseRootOf(new Matrix(products)) : [];
  return (loadings) => {
    const along = new Float32Array(loadings.length);
    for (let i = 0; i < along.length; i++) along[i] = dot(inverseRoot[i], loadings);
    return { along, rest: Math.sqrt(Math.max(1 - dot(along, along), 1e-6)) };
  };
}

export function residualCosine(cosine: number, a: Projected, b: Projected): number {
  return (cosine - dot(a.along, b.along)) / (a.rest * b.rest);
}

/** Lower triangular, without its zeros. */
function inverseRootOf(gram: Matrix): Float32Array[] {
  // Adding the transpose takes out the rounding that would make it not quite symmetric.
  const ridged = gram.add(gram.transpose()).div(2).add(Matrix.eye(gram.rows));
  return inverse(new CholeskyDecomposition(ridged).lowerTriangularMatrix)
    .to2DArray()
    .map((row, i) => new Float32Array(row.slice(0, i + 1)));
}

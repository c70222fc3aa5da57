import { CholeskyDecomposition, Matrix, inverse } from 'ml-matrix';
import { groupBy, range, sum } from '../../numeric/arrays.ts';
import { spreadSample } from '../sides.ts';
import type { ReferencePassage } from '../verifier.ts';
import { dot, type StyleSpace } from './style-space.ts';

/** The mean of fewer passages is mostly noise. */
const FEWEST_PASSAGES = 3;
const MOST_WORKS = 48;

/** A text's part along the damped directions, and the length of what is left of it. */
export interface Shadow {
  along: Float32Array;
  rest: number;
}

/**
 * Damps the directions in which whole reference works differ. Register, period and genre move many features
 * at once (literary against colloquial Bengali moves thousands), and would outvote an author's own habits.
 *
 * With the works' means as the rows of R, the product x · y becomes x · y − (Rx) · (RRᵀ + I)⁻¹ (Ry). Each mean
 * is a sum of cohort passages, so Rx follows from x's cosines with the cohort. Without long works, nothing changes.
 */
export class Damping {
  /** Each cohort passage's shadow. */
  readonly shadows: Shadow[];
  private readonly works: { places: number[]; weights: number[] }[];
  private readonly inverseRoot: Float32Array[] = [];

  constructor(space: StyleSpace, cohort: ReferencePassage[]) {
    const long = [...groupBy(range(cohort.length), (i) => cohort[i].work).values()].filter(
      (places) => places.length >= FEWEST_PASSAGES,
    );
    this.works = spreadSample(long, MOST_WORKS).map((places) => {
      const total = sum(places.map((i) => cohort[i].tokens.length));
      return { places, weights: places.map((i) => Math.sqrt(cohort[i].tokens.length / total)) };
    });
    const directions = this.works.map(({ places }) => space.pointOf(places.map((i) => cohort[i].tokens)));
    const products = space.cosines(directions).map((cosines, work) => {
      const length = this.withWorks(cosines)[work];
      return cosines.map((cosine) => length * cosine);
    });
    if (products.length > 0) {
      const gram = new Matrix(products.map((row) => this.withWorks(row)));
      // Adding the transpose takes out the rounding that would make it not quite symmetric.
      const ridged = gram.add(gram.transpose()).div(2).add(Matrix.eye(products.length));
      const root = new CholeskyDecomposition(ridged).lowerTriangularMatrix;
      this.inverseRoot = inverse(root)
        .to2DArray()
        .map((row) => new Float32Array(row));
    }
    this.shadows = cohort.map((_, i) => this.cast(new Float32Array(products.map((row) => row[i]))));
  }

  /** Takes a point's cosines with the cohort. */
  shadowOf(cosines: Float32Array): Shadow {
    return this.cast(this.withWorks(cosines));
  }

  private withWorks(cosines: Float32Array): Float32Array {
    return new Float32Array(
      this.works.map(({ places, weights }) => sum(places.map((place, i) => weights[i] * cosines[place]))),
    );
  }

  private cast(withWorks: Float32Array): Shadow {
    const along = new Float32Array(this.inverseRoot.map((row) => dot(row, withWorks)));
    return { along, rest: Math.sqrt(Math.max(1 - dot(along, along), 1e-6)) };
  }
}

export function damped(cosine: number, a: Shadow, b: Shadow): number {
  return (cosine - dot(a.along, b.along)) / (a.rest * b.rest);
}

import { CholeskyDecomposition, Matrix, inverse } from 'ml-matrix';
import { dot, type StyleSpace } from '../../likeness/style-space.ts';
import { groupBy, range, spreadSample, sum } from '../../numeric/arrays.ts';
import type { ReferencePassage } from '../verifier.ts';

/** The mean of fewer passages is mostly noise. */
const FEWEST_PASSAGES = 3;
const MOST_OF_A_KIND = 48;
const DIFFERENCE_WEIGHT = Math.SQRT2;

/** A weighted sum of cohort passages. */
type Direction = { place: number; weight: number }[];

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
 * With those directions as the rows of R, the product x · y becomes x · y − (Rx) · (RRᵀ + I)⁻¹ (Ry). Each row is
 * a sum of cohort passages, so Rx follows from x's cosines with the cohort.
 */
export class NuisanceProjection {
  /** Each cohort passage, projected. */
  readonly cohort: Projected[];
  private readonly directions: Direction[];
  /** Lower triangular, without its zeros. */
  private readonly inverseRoot: Float32Array[] = [];

  constructor(space: StyleSpace, cohort: ReferencePassage[]) {
    this.directions = directionsOf(cohort);
    const products = space.products(
      this.directions.map((direction) =>
        space.sumOf(
          direction.map(({ place }) => cohort[place].tokens),
          direction.map(({ weight }) => weight),
        ),
      ),
    );
    if (products.length > 0) {
      const gram = new Matrix(products.map((row) => this.loadingsOf(row)));
      // Adding the transpose takes out the rounding that would make it not quite symmetric.
      const ridged = gram.add(gram.transpose()).div(2).add(Matrix.eye(products.length));
      const root = new CholeskyDecomposition(ridged).lowerTriangularMatrix;
      this.inverseRoot = inverse(root)
        .to2DArray()
        .map((row, i) => new Float32Array(row.slice(0, i + 1)));
    }
    const projected = new Float32Array(products.length);
    this.cohort = cohort.map((_, place) => {
      for (let i = 0; i < products.length; i++) projected[i] = products[i][place];
      return this.whiten(projected);
    });
  }

  /** Takes a point's cosines with the cohort. */
  project(cosines: Float32Array): Projected {
    return this.whiten(this.loadingsOf(cosines));
  }

  private loadingsOf(cosines: Float32Array): Float32Array {
    const projected = new Float32Array(this.directions.length);
    for (let i = 0; i < projected.length; i++)
      for (const { place, weight } of this.directions[i]) projected[i] += weight * cosines[place];
    return projected;
  }

  private whiten(projected: Float32Array): Projected {
    const along = new Float32Array(projected.length);
    for (let i = 0; i < along.length; i++) along[i] = dot(this.inverseRoot[i], projected);
    return { along, rest: Math.sqrt(Math.max(1 - dot(along, along), 1e-6)) };
  }
}

export function residualCosine(cosine: number, a: Projected, b: Projected): number {
  return (cosine - dot(a.along, b.along)) / (a.rest * b.rest);
}

/** The means of long works, and the differences between two short works of one author. */
function directionsOf(cohort: ReferencePassage[]): Direction[] {
  const meanOf = (places: number[], scale: number): Direction => {
    const total = sum(places.map((place) => cohort[place].tokens.length));
    return places.map((place) => ({ place, weight: scale * Math.sqrt(cohort[place].tokens.length / total) }));
  };
  const works = [...groupBy(range(cohort.length), (place) => cohort[place].work).values()];
  const long = works.filter((places) => places.length >= FEWEST_PASSAGES);
  const short = works.filter((places) => places.length < FEWEST_PASSAGES);
  const couples = [...groupBy(short, ([place]) => cohort[place].author).values()].flatMap((own) =>
    range(own.length >> 1).map((i) => own.slice(2 * i, 2 * i + 2)),
  );
  return [
    ...spreadSample(long, MOST_OF_A_KIND).map((places) => meanOf(places, 1)),
    ...spreadSample(couples, MOST_OF_A_KIND).map(([first, second]) => [
      ...meanOf(first, DIFFERENCE_WEIGHT),
      ...meanOf(second, -DIFFERENCE_WEIGHT),
    ]),
  ];
}

import { projectorOf, type Projected } from '../../likeness/nuisance.ts';
import type { StyleSpace } from '../../likeness/style-space.ts';
import { groupBy, range, spreadSample, sum } from '../../numeric/arrays.ts';
import type { ReferencePassage } from '../verifier.ts';

/** The mean of fewer passages is mostly noise. */
const FEWEST_PASSAGES = 3;
const MOST_OF_A_KIND = 48;
const DIFFERENCE_WEIGHT = Math.SQRT2;

/** A weighted sum of cohort passages. */
type Direction = { place: number; weight: number }[];

/** Each direction is a sum of cohort passages, so a text's loadings follow from its cosines with the cohort. */
export class NuisanceProjection {
  /** Each cohort passage, projected. */
  readonly cohort: Projected[];
  private readonly directions: Direction[];
  private readonly whiten: (loadings: Float32Array) => Projected;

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
    this.whiten = projectorOf(products.map((row) => this.loadingsOf(row)));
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

// What changes within one text, as dialogue does against narration, cannot tell its writer.
import { range, spreadSample } from '../numeric/arrays.ts';
import type { Tokens } from '../text/tokens.ts';
import { projectorOf, residualCosine } from './nuisance.ts';
import type { Square } from './square.ts';
import { dot, type StyleSpace } from './style-space.ts';
import { LIKENESS } from './tuning.ts';

const PIECE_TOKENS = 300;
const PIECES = { fewest: 4, most: 8 };
/** The work grows as the square of the pieces. */
const MOST_TEXTS = 24;

/** Equal pieces of some of the long texts. */
export function piecesOf(texts: Tokens[]): Tokens[][] {
  const long = texts.filter(({ length }) => length >= PIECES.fewest * PIECE_TOKENS);
  return spreadSample(long, MOST_TEXTS).map((tokens) => {
    const count = Math.min(PIECES.most, Math.floor(tokens.length / PIECE_TOKENS));
    const edge = (piece: number): number => Math.round((piece * tokens.length) / count);
    return range(count).map((piece) => tokens.subarray(edge(piece), edge(piece + 1)));
  });
}

/** Shrinks, in the cosines of a space's texts, the directions in which each text's pieces depart from their mean. */
export function shrinkVariation(cosines: Square, space: StyleSpace, pieces: Tokens[][]): void {
  const directions = pieces.flatMap((own) =>
    own.map((_, piece) =>
      space.sumOf(
        own,
        own.map((__, other) => LIKENESS.variation * (Number(other === piece) - 1 / own.length)),
      ),
    ),
  );
  if (directions.length === 0) return;
  const gram = directions.map(() => new Float32Array(directions.length));
  directions.forEach((direction, i) => {
    for (let j = 0; j <= i; j++) gram[i][j] = gram[j][i] = dot(direction, directions[j]);
  });
  const [project, loadings] = [projectorOf(gram), space.products(directions)];
  const points = cosines.map((_, text) => project(Float32Array.from(loadings, (row) => row[text])));
  cosines.forEach((row, i) => {
    for (let j = 0; j <= i; j++) row[j] = cosines[j][i] = residualCosine(row[j], points[i], points[j]);
  });
}

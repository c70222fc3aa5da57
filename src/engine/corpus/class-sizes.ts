import { mean } from '../numeric/arrays.ts';
import { sizeOf, textsByAuthor, type TrainingSet } from './training-set.ts';

/**
 * The logarithm of each author's amount of text, less its mean; 0 for an author with none. Every model finds more
 * of a new text in an author it has read more of, and in step with this, so a bias against it evens them out.
 */
export function centredLogSizes(set: TrainingSet): number[] {
  return centredLogs(textsByAuthor(set).map(sizeOf));
}

export function centredLogs(sizes: number[]): number[] {
  const middle = mean(sizes.filter((size) => size > 0).map(Math.log));
  return sizes.map((size) => (size > 0 ? Math.log(size) - middle : 0));
}

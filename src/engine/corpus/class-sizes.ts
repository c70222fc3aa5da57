import { mean } from '../numeric/arrays.ts';
import { sizeOf, textsByAuthor, type TrainingSet } from './training-set.ts';

/**
 * The logarithm of each author's amount of text, less its mean; 0 for an author with none. Every model finds more
 * of a new text in an author it has read more of, and in step with this, so a bias against it evens them out.
 */
export function centredLogSizes(set: TrainingSet): number[] {
  const logs = textsByAuthor(set).map((texts) => Math.log(sizeOf(texts)));
  const middle = mean(logs.filter(Number.isFinite));
  return logs.map((log) => (Number.isFinite(log) ? log - middle : 0));
}

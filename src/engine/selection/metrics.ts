import { mean, range, sum } from '../numeric/arrays.ts';

export interface AuthorScores {
  /** How many of the scored texts are this author's. */
  texts: number;
  precision: number;
  recall: number;
  f1: number;
}

export interface Scores {
  accuracy: number;
  macroPrecision: number;
  macroRecall: number;
  macroF1: number;
  /** Null if all the texts are by one author: agreement beyond chance then has no meaning. */
  kappa: number | null;
  perAuthor: AuthorScores[];
  /** Rows are true authors, columns predicted ones. */
  confusion: number[][];
}

/** All that the scores need of a confusion matrix: by author, its diagonal, row sums and column sums. */
export interface ConfusionMargins {
  right: number[];
  actual: number[];
  predicted: number[];
}

export function confusionOf(actual: number[], predicted: number[], authors: number): number[][] {
  const confusion = range(authors).map(() => Array<number>(authors).fill(0));
  actual.forEach((author, i) => confusion[author][predicted[i]]++);
  return confusion;
}

/** As in scikit-learn, 0/0 is 0, and the macro averages cover the authors that occur or are predicted. */
export function scoresOf(confusion: number[][]): Scores {
  const margins = {
    right: confusion.map((row, author) => row[author]),
    actual: confusion.map((row) => sum(row)),
    predicted: confusion.map((_, author) => sum(confusion.map((row) => row[author]))),
  };
  const perAuthor = margins.right.map((right, author) => ({
    texts: margins.actual[author],
    precision: ratio(right, margins.predicted[author]),
    recall: ratio(right, margins.actual[author]),
    f1: f1Of(margins, author),
  }));
  const met = perAuthor.filter(({ texts }, author) => texts + margins.predicted[author] > 0);
  return {
    accuracy: accuracyOf(margins),
    macroF1: mean(met.map(({ f1 }) => f1)),
    kappa: hasKappa(margins) ? kappaAt(accuracyOf(margins), margins) : null,
    macroPrecision: mean(met.map(({ precision }) => precision)),
    macroRecall: mean(met.map(({ recall }) => recall)),
    confusion,
    perAuthor,
  };
}

export function accuracyOf({ right, actual }: ConfusionMargins): number {
  return ratio(sum(right), sum(actual));
}

export function f1Of({ right, actual, predicted }: ConfusionMargins, author: number): number {
  return ratio(2 * right[author], actual[author] + predicted[author]);
}

export function hasKappa({ actual }: ConfusionMargins): boolean {
  return actual.filter(Boolean).length > 1;
}

/** Cohen's kappa for that accuracy. */
export function kappaAt(accuracy: number, { actual, predicted }: ConfusionMargins): number {
  const byChance = ratio(sum(actual.map((count, author) => count * predicted[author])), sum(actual) ** 2);
  return ratio(accuracy - byChance, 1 - byChance);
}

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

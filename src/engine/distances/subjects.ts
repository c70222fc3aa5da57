// A text on the subject of one known work leans to that work's author, whoever wrote it. These measure that pull.
import { cosinesOf, toUnitLength, weighKeywords } from '../features/keywords.ts';
import { topFeatures } from '../features/select-features.ts';
import { countEach, gather, mean, range, spreadSample, startsOf } from '../numeric/arrays.ts';
import {
  RowCounter,
  addRow,
  boundOf,
  dotRow,
  rowCount,
  rowOf,
  selectRows,
  sumColumns,
  transpose,
  type SparseRows,
} from '../numeric/sparse-rows.ts';
import { TUNING } from '../tuning.ts';

/** Among more, some rival's work is near by chance. */
export const AUTHORS_COMPARED = 20;
/** Weights are kept in so many steps, which a file holds in a byte. */
const STEPS = 256;

/** What the known works are about. An author's many works are pooled in a few runs. */
export interface Subjects extends UsualOverlaps {
  /** A row for each work: its weightiest words. Author a has those from `firstWorks[a]` up to `firstWorks[a + 1]`. */
  keywords: SparseRows;
  firstWorks: Int32Array;
  /** By word, how many works have it. */
  users: Int32Array;
}

/** Overlaps are cosines of keywords. */
interface UsualOverlaps {
  /** Of a known work with the nearest by its own author, or 0 if there is none. High where authors keep to a subject. */
  ownOverlap: number;
  /** And with the nearest by another. High where subjects are common property, as in a class. */
  rivalOverlap: number;
}

export interface Overlaps extends UsualOverlaps {
  /** Of a text with the leader's nearest work, and with all of them on average. */
  nearestOverlap: number;
  meanOverlap: number;
}

export const NO_OVERLAPS: Overlaps = { ownOverlap: 0, rivalOverlap: 0, nearestOverlap: 0, meanOverlap: 0 };

/** `counts` has each work's words, author by author, and is used up. */
export function fitSubjects(counts: SparseRows, worksByAuthor: number[]): Subjects {
  const users = Int32Array.from(sumColumns(counts, boundOf(counts.columns), 'rows'));
  const kept = new RowCounter('fractions');
  for (const work of range(rowCount(counts))) {
    const row = rowOf(counts, work);
    weighKeywords(row, users, rowCount(counts));
    const top = topFeatures(row.values, TUNING.profiles.keywords);
    // In order of id: that of appearance would give away the order of the words.
    top.sort((a, b) => row.columns[a] - row.columns[b]);
    const weights = gather(row.values, top);
    toUnitLength(weights);
    top.forEach((place, i) => kept.add(row.columns[place], Math.ceil(STEPS * weights[i]) / STEPS));
    kept.endRow();
  }
  const firstWorks = startsOf(worksByAuthor);
  const keywords = kept.finish();
  return { keywords, firstWorks, users, ...usualOverlaps(keywords, firstWorks) };
}

function usualOverlaps(keywords: SparseRows, firstWorks: Int32Array): UsualOverlaps {
  const works = spreadSample(range(firstWorks.length - 1), AUTHORS_COMPARED).flatMap((author) =>
    rowsOfAuthor(firstWorks, author).map((row) => ({ author, row })),
  );
  const cosines = cosinesOf(
    selectRows(
      keywords,
      Int32Array.from(works, ({ row }) => row),
    ),
  );
  const nearest = (isOwn: boolean): number[] =>
    works.flatMap(({ author }, i) => {
      const others = range(works.length).filter((j) => j !== i && (works[j].author === author) === isOwn);
      return others.length > 0 ? Math.max(...others.map((j) => cosines[i][j])) : [];
    });
  return { ownOverlap: mean(nearest(true)), rivalOverlap: mean(nearest(false)) };
}

function rowsOfAuthor(firstWorks: Int32Array, author: number): number[] {
  return range(firstWorks[author + 1] - firstWorks[author]).map((i) => firstWorks[author] + i);
}

/** Measures one text at a time against the works. */
export class OverlapReader {
  private readonly counter = new RowCounter();
  /** By known word, its weight in the text. */
  private readonly weights: Float64Array;
  private words = new Int32Array(0);
  private byWord?: SparseRows;

  constructor(private readonly subjects: Subjects) {
    this.weights = new Float64Array(subjects.users.length);
  }

  read(words: Int32Array): this {
    const { counter, weights, subjects } = this;
    for (const word of this.words) weights[word] = 0;
    counter.addAll(words);
    const { columns, values } = counter.takeRow();
    weighKeywords({ columns, values }, subjects.users, rowCount(subjects.keywords));
    columns.forEach((word, i) => word < weights.length && (weights[word] = values[i]));
    this.words = columns.filter((word) => word < weights.length);
    return this;
  }

  /** With each of an author's works. */
  overlapsWith(author: number): number[] {
    const { keywords, firstWorks } = this.subjects;
    return rowsOfAuthor(firstWorks, author).map((work) => dotRow(keywords, work, this.weights));
  }

  /** With each author's nearest work. It visits only the works that share a word with the text. */
  nearestOverlaps(): Float64Array {
    const { keywords, firstWorks, users } = this.subjects;
    const byWord = (this.byWord ??= transpose(keywords, users.length));
    const overlaps = new Float64Array(rowCount(keywords));
    for (const word of this.words) addRow(byWord, word, overlaps, this.weights[word]);
    const nearest = new Float64Array(firstWorks.length - 1);
    for (let author = 0, work = 0; author < nearest.length; author++)
      for (; work < firstWorks[author + 1]; work++)
        nearest[author] = Math.max(nearest[author], overlaps[work]);
    return nearest;
  }

  summaryFor(author: number): Overlaps {
    const { ownOverlap, rivalOverlap } = this.subjects;
    const overlaps = this.overlapsWith(author);
    return {
      ownOverlap,
      rivalOverlap,
      nearestOverlap: Math.max(0, ...overlaps),
      meanOverlap: mean(overlaps),
    };
  }

  /** By word: what one use of it among the `words` that were read adds to the overlap with a work. */
  sharesOfUses(work: number, words: Int32Array): Map<number, number> {
    const uses = countEach(words);
    const { columns, values } = rowOf(this.subjects.keywords, work);
    return new Map(
      Array.from(columns, (word, i) => [word, (values[i] * this.weights[word]) / (uses.get(word) ?? 1)]),
    );
  }
}

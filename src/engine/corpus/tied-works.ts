import { groupBy } from '../numeric/arrays.ts';
import { UnionFind } from '../numeric/union-find.ts';
import { sizeOf, worksOf, type TrainingSet } from './training-set.ts';

/**
 * Makes one work of two if either is mostly a copy of the other, so that they share a fold. A stock line that
 * two books share does not tie them, or a table of sentences would become one work. `groupOf` is by document.
 */
export function tieCopiedWorks(set: TrainingSet, groupOf: Int32Array): TrainingSet {
  const copies = set.texts.filter(({ document }) => groupOf[document] !== document);
  if (copies.length === 0) return set;
  const sizes = new Map(worksOf(set.texts).map((texts) => [texts[0].work, sizeOf(texts)]));
  const workOf = new Map(set.texts.map(({ document, work }) => [document, work]));
  const tied = new UnionFind(set.texts.length);

  for (const own of worksOf(copies)) {
    const { work } = own[0];
    for (const [source, shared] of groupBy(own, ({ document }) => workOf.get(groupOf[document]) ?? work)) {
      const isMostlyCopy = 2 * sizeOf(shared) >= Math.min(sizes.get(work)!, sizes.get(source)!);
      if (isMostlyCopy) tied.union(work, source);
    }
  }
  return { ...set, texts: set.texts.map((text) => ({ ...text, work: tied.find(text.work) })) };
}

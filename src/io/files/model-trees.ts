import * as v from 'valibot';
import type { TreeModel } from '../../engine/methods/published/tree-pipeline.ts';
import type { Contents } from '../../engine/methods/resemblance/profiles.ts';
import { GROUP, type Rotation } from '../../engine/methods/trees/rotation.ts';
import type { DecisionTree } from '../../engine/methods/trees/tree.ts';
import { rowCount } from '../../engine/numeric/sparse-rows.ts';
import type { Bounds } from './model-parameters.ts';
import { COUNT, DIGESTS, FINITE, ids, sparseRows, typed, where, type Schema } from './model-tables.ts';

/** What all five tree methods store. */
export function trees({ authors, terms }: Bounds): Schema<TreeModel> {
  const member = v.strictObject({
    tree: tree(authors),
    say: v.pipe(FINITE, v.minValue(0)),
    rotation: v.nullable(ROTATION),
  });
  return where(
    v.strictObject({
      plan: v.strictObject({
        measures: v.array(v.picklist(['resemblances', 'softCosines'])),
        stopWords: v.array(v.string()),
        contents: contents(authors, terms),
        frequentWords: ids(terms),
      }),
      passageWords: v.pipe(COUNT, v.minValue(1)),
      ensemble: v.strictObject({
        classes: v.literal(authors),
        voting: v.picklist(['shares', 'winner']),
        members: v.array(member),
      }),
    }),
    ({ plan, ensemble }) => {
      const width = plan.measures.length * authors + plan.frequentWords.length;
      return ensemble.members.every(
        ({ tree: { features }, rotation }) =>
          features.every((feature) => feature < (rotation?.sources.length ?? width)) &&
          (!rotation || (rotation.sources.length <= width + GROUP && v.is(ids(width), rotation.sources))),
      );
    },
  );
}

const ROTATION: Schema<Rotation> = where(
  v.strictObject({ sources: ids(Infinity), weights: typed(Float32Array) }),
  ({ sources, weights }) => sources.length % GROUP === 0 && weights.length === GROUP * sources.length,
);

function contents(authors: number, terms: number): Schema<Contents> {
  return where(
    v.strictObject({
      authors: v.literal(authors),
      byWord: sparseRows(authors, 1),
      trigrams: DIGESTS,
      byTrigram: sparseRows(authors, 0),
      soft: typed(Float32Array, 0),
    }),
    ({ byWord, trigrams, byTrigram, soft }) =>
      rowCount(byWord) <= terms &&
      trigrams.keys.length === 2 * rowCount(byTrigram) &&
      soft.length === byTrigram.values.length,
  );
}

/** Children come after their parent, so every walk ends in a leaf. */
function tree(authors: number): Schema<DecisionTree> {
  return where(
    v.strictObject({
      features: typed(Int32Array, -1),
      thresholds: typed(Float64Array),
      next: ids(Infinity),
      leaves: sparseRows(authors, 0),
    }),
    ({ features, thresholds, next, leaves }) =>
      features.length > 0 &&
      [thresholds, next].every(({ length }) => length === features.length) &&
      next.every((to, node) =>
        features[node] < 0 ? to < rowCount(leaves) : to > node && to + 1 < next.length,
      ),
  );
}

import * as v from 'valibot';
import type { OpenSet } from '../../engine/attribution/model.ts';
import { keysAmong } from '../../engine/attribution/open-set/clause-habits.ts';
import type { Bounds } from './model-parameters.ts';
import {
  COUNT,
  FINITE,
  POSITIVE,
  areStarts,
  ids,
  numbers,
  sparseRows,
  subjects,
  typed,
  where,
  type Schema,
} from './model-tables.ts';

/** Clauses are counted in a square of the terms. */
const MOST_TERMS = 1000;

export function openSetSchema({ authors, terms, romanisedTerms }: Bounds): Schema<OpenSet> {
  const clauses = where(
    v.strictObject({
      keys: ids(Infinity),
      marks: COUNT,
      usualRates: v.array(POSITIVE),
      drifts: v.array(POSITIVE),
      uses: typed(Float32Array, 0),
    }),
    ({ keys, usualRates, drifts, uses }) =>
      [usualRates, drifts].every(({ length }) => length === keys.length) &&
      uses.length === authors * (keys.length + 1),
  );
  const profiles = where(
    v.strictObject({
      features: v.strictObject({ romanised: v.boolean(), terms: ids(Infinity), trigrams: ids(Infinity) }),
      precisions: typed(Float32Array, 0),
      centroids: sparseRows(Infinity, 0),
      vocabularies: v.strictObject({ starts: ids(Infinity), words: ids(Infinity) }),
      unseenShares: numbers(authors, POSITIVE),
      baselines: v.array(
        v.strictObject({
          tokens: v.pipe(COUNT, v.minValue(1)),
          weights: numbers(3),
          usual: numbers(authors),
        }),
      ),
      clauses: v.nullable(clauses),
      subjects: v.nullable(subjects({ authors })),
    }),
    ({ features, precisions, centroids, clauses: habits, vocabularies: { starts, words } }) =>
      [features.terms, words].every((own) => v.is(ids(features.romanised ? romanisedTerms : terms), own)) &&
      precisions.length === features.terms.length + features.trigrams.length / 3 &&
      v.is(ids(precisions.length), centroids.columns) &&
      [centroids.starts, starts].every(({ length }) => length === authors + 1) &&
      areStarts(starts, words.length) &&
      (!habits || (features.terms.length <= MOST_TERMS && v.is(ids(keysAmong(features.terms)), habits.keys))),
  );
  return v.strictObject({
    margins: v.array(v.strictObject({ words: POSITIVE, means: numbers(authors), deviation: POSITIVE })),
    textLacking: FINITE,
    known: v.nullable(v.strictObject({ words: numbers(authors, COUNT), works: numbers(authors, COUNT) })),
    profiles: v.nullable(profiles),
    registers: v.pipe(v.array(v.array(FINITE)), v.length(authors)),
  });
}

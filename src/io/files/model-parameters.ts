// What each estimator stores. Each schema is typed by the engine, so a change there cannot alter the format unseen.
import * as v from 'valibot';
import type { CharacterModel } from '../../engine/methods/blend/kneser-ney.ts';
import type { DriftModel } from '../../engine/methods/blend/drift-model.ts';
import type { SkeletonModel } from '../../engine/methods/blend/skeleton-model.ts';
import type { SubjectModel } from '../../engine/methods/blend/subject-model.ts';
import type { WordEvidence } from '../../engine/methods/blend/word-scorer.ts';
import type { AuthorProfiles } from '../../engine/methods/published/cng.ts';
import type { PaperCounts } from '../../engine/methods/published/paper-counts.ts';
import type { AuthorVectors } from '../../engine/methods/published/tfidf.ts';
import type { LinearModel } from '../../engine/methods/svm/linear-model.ts';
import { lanesFor } from '../../engine/methods/svm/linear-space.ts';
import type { NgramSvm } from '../../engine/methods/svm/ngram-svm.ts';
import type { Svm } from '../../engine/methods/svm/svm.ts';
import { rowCount } from '../../engine/numeric/sparse-rows.ts';
import { UserError } from '../../notice.ts';
import { CNG_MEASURES } from '../../options/distances.ts';
import { centroids, chains, delta, neighbours, network } from './model-frequencies.ts';
import {
  COUNT,
  DIGESTS,
  FINITE,
  GRAM_KEYS,
  PAIR_KEYS,
  POSITIVE,
  areStarts,
  ids,
  numbers,
  oneOf,
  someAuthors,
  sparseRows,
  subjects,
  typed,
  where,
  wordClasses,
  type Schema,
} from './model-tables.ts';
import { trees } from './model-trees.ts';

/** How many of each the model has. */
export interface Bounds {
  authors: number;
  terms: number;
  romanisedTerms: number;
}

const SCHEMAS = new Map<string, (bounds: Bounds) => Schema<unknown>>([
  ['svm', svm],
  ['words', wordEvidence],
  ['rare-words', wordEvidence],
  ['characters', characterModel],
  ['classes', classNgrams],
  ['skeleton', skeleton],
  ['drift', driftModel],
  ['subject', subjectModel],
  ['typing-svm', ngramSvm],
  ['typing-model', characterModel],
  ['fusion', paperCounts],
  ['naive-bayes', paperCounts],
  ['tfidf', tfidf],
  ['cng', cng],
  ['delta', delta],
  ['nsc', centroids],
  ['knn', neighbours],
  ['neural-network', network],
  ['hmm', chains],
  ['rotation-forest', trees],
  ['random-forest', trees],
  ['bagging', trees],
  ['adaboost', trees],
  ['tree', trees],
]);

export function parametersSchema(id: string, bounds: Bounds): Schema<unknown> {
  const schema = SCHEMAS.get(id);
  if (schema) return schema(bounds);
  throw new UserError('This model needs the method “{{id}}”. Update Lekhok to use it.', { id });
}

const GRAM_LENGTH = v.pipe(COUNT, v.minValue(1), v.maxValue(10));

function linearMembers(authors: number): { [Key in keyof LinearModel]: Schema<LinearModel[Key]> } {
  return {
    scales: typed(Float32Array, 0),
    damping: v.pipe(FINITE, v.minValue(0)),
    weights: v.union([v.instance(Int8Array), typed(Float32Array)]),
    steps: typed(Float32Array, 0),
    offsets: numbers(authors),
  };
}

function hasColumns({ scales, weights, steps, offsets }: LinearModel, columns: number): boolean {
  return (
    scales.length === columns &&
    steps.length === columns &&
    weights.length === columns * lanesFor(offsets.length)
  );
}

function svm({ authors }: Bounds): Schema<Svm> {
  const features = where(
    v.strictObject({ tokenKeys: PAIR_KEYS, grams: GRAM_KEYS, spellings: typed(Int32Array) }),
    ({ grams, spellings }) => v.is(ids(grams.length / 2), spellings),
  );
  return where(v.strictObject({ ...linearMembers(authors), features }), (model) =>
    hasColumns(model, model.features.tokenKeys.length / 2 + model.features.spellings.length),
  );
}

function wordEvidence({ authors }: Bounds): Schema<WordEvidence> {
  return where(
    v.strictObject({
      keys: PAIR_KEYS,
      numerators: where(
        v.strictObject({ starts: ids(Infinity), entries: typed(Int32Array) }),
        ({ starts, entries }) =>
          areStarts(starts, entries.length, 1) && entries.every((entry) => (entry & 0xffff) < authors),
      ),
      levels: typed(Uint8Array),
      denominators: v.pipe(
        v.array(where(typed(Float64Array), ({ length }) => length === authors)),
        v.minLength(1),
      ),
    }),
    ({ keys, numerators, levels, denominators }) =>
      keys.length === 2 * levels.length &&
      numerators.starts.length === levels.length + 1 &&
      levels.every((level) => level < denominators.length),
  );
}

function characterModel({ authors }: Bounds): Schema<CharacterModel> {
  return where(
    v.strictObject({ grams: GRAM_KEYS, weights: sparseRows(authors), authors: v.literal(authors) }),
    ({ grams, weights }) => 2 * rowCount(weights) <= grams.length,
  );
}

function ngramSvm({ authors }: Bounds, extra: object = {}): Schema<NgramSvm> {
  return where(
    v.strictObject({ ...extra, ...linearMembers(authors), grams: GRAM_KEYS, longest: GRAM_LENGTH }),
    (model) => hasColumns(model, model.grams.length / 2),
  );
}

function subjectModel(bounds: Bounds): Schema<SubjectModel> {
  return v.strictObject({ subjects: subjects(bounds), floor: POSITIVE });
}

function driftModel(bounds: Bounds): Schema<DriftModel> {
  return where(
    v.strictObject({
      terms: ids(bounds.terms),
      means: typed(Float64Array, 0),
      directions: v.array(typed(Float64Array)),
      authors: v.array(v.strictObject({ place: v.array(FINITE), offset: FINITE, square: POSITIVE })),
    }),
    ({ terms, means, directions, authors }) =>
      [means, ...directions].every(({ length }) => length === terms.length) &&
      authors.length === bounds.authors &&
      authors.every(({ place }) => place.length === directions.length),
  );
}

function skeleton({ authors }: Bounds): Schema<SkeletonModel> {
  return where(
    v.strictObject({
      grams: GRAM_KEYS,
      longest: GRAM_LENGTH,
      means: typed(Float32Array, 0),
      scales: typed(Float32Array, 0),
      directions: typed(Float32Array),
    }),
    ({ grams, means, scales, directions }) =>
      grams.length === 2 * means.length &&
      scales.length === means.length &&
      directions.length === authors * means.length,
  );
}

function classNgrams(bounds: Bounds): Schema<NgramSvm> {
  return ngramSvm(bounds, { classes: wordClasses(bounds.terms) });
}

function paperCounts({ authors, terms, romanisedTerms }: Bounds): Schema<PaperCounts> {
  return where(
    v.strictObject({
      romanised: v.boolean(),
      joinHyphens: v.boolean(),
      words: sparseRows(authors, 1),
      pairs: sparseRows(authors, 1),
      pairKeys: PAIR_KEYS,
      logPriors: numbers(authors),
      wordTotals: numbers(authors, COUNT),
      vocabularySizes: numbers(authors, COUNT),
    }),
    ({ romanised, words, pairs, pairKeys }) =>
      rowCount(words) <= (romanised ? romanisedTerms : terms) && pairKeys.length === 2 * rowCount(pairs),
  );
}

function tfidf({ authors, terms }: Bounds): Schema<AuthorVectors> {
  return where(
    v.strictObject({ counts: sparseRows(authors, 1), topCounts: numbers(authors, COUNT) }),
    ({ counts, topCounts }) =>
      rowCount(counts) <= terms && counts.columns.every((author, i) => counts.values[i] <= topCounts[author]),
  );
}

function cng({ authors }: Bounds): Schema<AuthorProfiles> {
  return where(
    v.strictObject({
      n: GRAM_LENGTH,
      profileLength: v.pipe(COUNT, v.minValue(1)),
      measure: oneOf(CNG_MEASURES),
      profiles: v.strictObject({
        rows: sparseRows(Infinity, 1),
        totals: numbers(authors, COUNT),
        size: COUNT,
      }),
      grams: DIGESTS,
      shortfalls: numbers(authors, COUNT),
      absent: someAuthors(authors),
    }),
    ({ profiles: { rows, totals, size }, grams }) =>
      rowCount(rows) === authors &&
      grams.keys.length === 2 * size &&
      v.is(ids(size), rows.columns) &&
      totals.every((total, author) => total >= rows.starts[author + 1] - rows.starts[author]),
  );
}

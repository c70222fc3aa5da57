import * as v from 'valibot';
import type { Model } from '../../engine/attribution/model.ts';
import { openSetSchema } from './model-open-set.ts';
import { parametersSchema, type Bounds } from './model-parameters.ts';
import { COUNT, DIGESTS, FINITE, ids, numbers, POSITIVE } from './model-tables.ts';

/** What the size of everything else is checked against. */
const HEAD = v.looseObject({
  authors: v.pipe(v.array(v.string()), v.minLength(2)),
  otherWriters: COUNT,
  lexicon: v.strictObject({
    script: v.nullable(v.string()),
    lowerCase: DIGESTS,
    romanised: v.nullable(DIGESTS),
    asTyped: v.boolean(),
    cutsKnownWords: v.boolean(),
  }),
  parts: v.pipe(v.array(v.strictObject({ estimator: v.string(), parameters: v.unknown() })), v.minLength(1)),
});

const CALIBRATION = v.strictObject({
  sameWork: v.boolean(),
  knots: v.array(
    v.strictObject({
      words: POSITIVE,
      inverseTemperature: v.pipe(FINITE, v.minValue(0)),
      trials: COUNT,
      right: COUNT,
    }),
  ),
});

/** The tree of a model file of today's version as a model. Throws a ValiError if it is none. */
export function parseModel(tree: unknown): Model {
  const { authors, otherWriters, lexicon, parts, ...rest } = v.parse(HEAD, tree);
  const bounds: Bounds = {
    authors: authors.length + otherWriters,
    terms: lexicon.lowerCase.keys.length / 2,
    romanisedTerms: (lexicon.romanised?.keys.length ?? 0) / 2,
  };
  const knot = v.strictObject({
    words: POSITIVE,
    weights: numbers(parts.length),
    offsets: numbers(bounds.authors),
  });
  const body = v.strictObject({
    method: v.string(),
    settings: v.record(v.string(), v.union([v.string(), FINITE, v.boolean()])),
    seed: FINITE,
    unmasked: v.nullable(ids(bounds.terms)),
    stack: parts.length > 1 ? v.pipe(v.array(knot), v.minLength(1)) : v.null(),
    calibration: CALIBRATION,
    openSet: v.nullable(openSetSchema(bounds)),
    knownWords: v.strictObject({ isKnown: v.instance(Uint8Array), usualShare: POSITIVE }),
  });
  return {
    ...v.parse(body, rest),
    authors,
    otherWriters,
    lexicon,
    parts: parts.map(({ estimator, parameters }) => ({
      estimator,
      parameters: v.parse(parametersSchema(estimator, bounds), parameters),
    })),
  };
}

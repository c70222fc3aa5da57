import * as v from 'valibot';
import { noticeV1 } from './checks.ts';

/** Version 1 stored each note as its English sentence. These are their openings. */
const NOTE_OPENINGS = {
  copies: 'Documents that repeat another',
  'copies-left-out': 'Exact copies left out',
  'test-unscored': 'Test documents without an author',
  'test-overlap': 'Test documents that are also',
  'test-all-overlap': 'Every test document',
  blocks: 'Only one work each',
  'fewer-folds': 'There are texts enough',
  'not-scored': 'No text was scored',
  'not-trained': 'Texts were scored with nothing',
};

/** As much of it as has changed. It also held its worded tables, which are now made on opening. */
const VERSION_1 = v.object({
  version: v.optional(v.undefined()),
  source: v.unknown(),
  next: v.unknown(),
  evaluation: v.looseObject({
    accuracy: v.number(),
    design: v.looseObject({ split: v.string(), contenders: v.unknown(), exclusions: v.looseObject({}) }),
    notices: v.array(noticeV1),
    trials: v.unknown(),
    randomSplit: v.optional(v.looseObject({ accuracy: v.number() })),
  }),
});

/** A saved evaluation of version 1 in the form of version 2. Anything else is given back as it is. */
export function upgradeEvaluation(stored: unknown): unknown {
  if (!v.is(VERSION_1, stored)) return stored;
  const { design, notices, trials, randomSplit, ...rest } = stored.evaluation;
  const exclusions = { ...design.exclusions, notProse: false };
  const evaluation = {
    ...rest,
    design: { ...design, foldBy: '', target: '', estimators: design.contenders, exclusions },
    rowsAsWorks: false,
    notes: notices.map(({ template, values }) => ({
      kind: Object.entries(NOTE_OPENINGS).find(([, opening]) => template.startsWith(opening))?.[0],
      values,
    })),
    predictions: trials,
    randomSplit: randomSplit && {
      ...randomSplit,
      medianWords: null,
      // Beside a test corpus, it scored texts of another length.
      flattery: design.split === 'test' ? null : randomSplit.accuracy - rest.accuracy,
    },
  };
  return { version: 2, source: stored.source, isComplete: stored.next === null, evaluation };
}

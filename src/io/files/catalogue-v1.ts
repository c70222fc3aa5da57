import * as v from 'valibot';
import { CATALOGUE } from './catalogue.ts';
import { noticeV1 } from './checks.ts';

/** Version 1 kept a reader's words in English alone. */
const remark = v.pipe(
  noticeV1,
  v.transform(({ template, values }) => ({ wording: { en: template }, values })),
);

const file = v.pipe(
  v.looseObject({
    content: v.looseObject({ cuts: v.optional(v.array(remark)), reason: v.optional(remark) }),
    warnings: v.array(remark),
    problems: v.array(v.object({ notice: remark })),
  }),
  // Its problems began with the warnings again, and then with the reason for a refusal.
  v.transform((stored) => ({
    ...stored,
    mayBeBijoy: stored.warnings.some(({ wording }) => wording.en.includes('typed in Bijoy')),
    problems: stored.content.reason
      ? []
      : stored.problems.slice(stored.warnings.length).map(({ notice }) => notice),
  })),
);

export const CATALOGUE_V1 = v.pipe(
  v.looseObject({ version: v.optional(v.never()), files: v.array(file) }),
  v.transform((stored): unknown => ({ ...stored, version: 2 })),
  CATALOGUE,
);

/** Of either version. Version 1 did not give its number. */
export const STORED_CATALOGUE = v.lazy((stored) => ('version' in Object(stored) ? CATALOGUE : CATALOGUE_V1));

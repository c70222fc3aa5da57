import * as v from 'valibot';
import { sum } from '../../engine/numeric/arrays.ts';
import { UserError, inEnglish } from '../../notice.ts';
import { salvageSettings } from '../../options/settings.ts';
import { REFUSALS, REMARKS, type CaseRemark } from '../../options/verification-notes.ts';
import { VERIFY_SETTINGS } from '../../options/verification.ts';
import { listOf, noteOf, noticeV1, numbers } from './checks.ts';

const kindsOf = <Kind extends string>(wording: Record<Kind, unknown>): Kind[] =>
  Object.keys(wording) as Kind[];

const REFUSAL = noteOf(kindsOf(REFUSALS));
const SIDES = v.object(numbers('known', 'questioned'));
const SETTINGS = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((given) => salvageSettings(VERIFY_SETTINGS, given)),
);
const SCORES = v.object({
  ...numbers('problems', 'unanswered', 'cAt1', 'precision', 'recall', 'f1'),
  auc: v.nullable(v.number()),
  cllr: v.nullable(v.number()),
});
const VALIDATION = v.object({
  pairs: listOf({ same: v.boolean(), log10Ratio: v.number(), scores: v.optional(v.array(v.number())) }),
  scores: SCORES,
  curves: listOf(numbers('log10Ratio', 'sameAbove', 'differentAbove', 'sameNear', 'differentNear')),
  caps: v.tuple([v.number(), v.number()]),
  thresholds: v.optional(v.array(v.number())),
});
const FINDING = v.object({
  ...numbers('log10Ratio', 'probability', 'authors'),
  allowances: v.optional(v.object({ ...numbers('unadjusted', 'consistency'), atypicality: SIDES })),
  validation: VALIDATION,
  pairLengths: SIDES,
  features: listOf({
    kind: v.picklist(['characters', 'words', 'grammar']),
    text: v.string(),
    ...numbers('weight', 'known', 'questioned'),
  }),
  passages: listOf({ text: v.string(), ...numbers('position', 'lead') }),
});

/** What every saved verification holds. `problems` are files that gave no text, or a doubtful one. */
const COMMON = {
  version: v.literal(2),
  madeAt: v.number(),
  settings: SETTINGS,
  problems: listOf({ file: v.string(), message: v.string() }),
};

const SAVED_CASE = v.object({
  ...COMMON,
  /** The release of Lekhok that made it. */
  release: v.string(),
  command: v.string(),
  candidate: v.nullable(v.string()),
  notes: v.array(noteOf(kindsOf(REMARKS))),
  answers: v.pipe(
    listOf({
      name: v.string(),
      sampled: v.boolean(),
      lengths: SIDES,
      similarity: v.object(numbers('cosine', 'overlap')),
      missing: v.array(REFUSAL),
      finding: v.nullable(FINDING),
    }),
    v.minLength(1),
  ),
  inputs: listOf({
    role: v.picklist(['questioned', 'known', 'reference']),
    name: v.string(),
    words: v.number(),
    used: v.boolean(),
    /** Null where the browser offers no hashing: on a site served without HTTPS. */
    sha256: v.nullable(v.string()),
    hashed: v.picklist(['file', 'text']),
  }),
});

const SAVED_PAN_SET = v.object({
  ...COMMON,
  name: v.string(),
  answersFile: v.string(),
  answers: listOf({
    id: v.string(),
    language: v.string(),
    same: v.optional(v.boolean()),
    missing: v.optional(REFUSAL),
    ...numbers('probability', 'log10Ratio'),
  }),
  scores: v.nullable(SCORES),
  byLanguage: listOf({ language: v.string(), ...SCORES.entries }),
  training: listOf({ language: v.string(), validation: VALIDATION }),
});

/** Everything that a report states. */
export type SavedCase = v.InferOutput<typeof SAVED_CASE>;
export type SavedPanSet = v.InferOutput<typeof SAVED_PAN_SET>;

export function readSavedCase(stored: unknown): SavedCase {
  const old = v.safeParse(VERSION_1, stored);
  return checked(SAVED_CASE, old.success ? upgrade(old.output) : stored);
}

export function readSavedPanSet(stored: unknown): SavedPanSet {
  return checked(SAVED_PAN_SET, stored);
}

function checked<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return parsed.output;
  throw new UserError('This saved case is damaged, or was made by a newer Lekhok.');
}

const VERSION_1 = v.looseObject({
  version: v.string(),
  inputs: v.tupleWithRest([v.looseObject({ name: v.string() })], v.unknown()),
  problems: listOf({ file: v.string(), notice: noticeV1 }),
  result: v.looseObject({
    method: v.object({ id: v.string() }),
    settings: v.looseObject({}),
    notes: v.array(noticeV1),
    lengths: SIDES,
    words: v.object({ known: v.array(v.number()), questioned: v.number() }),
  }),
});

/** Version 1 kept its notes as English sentences. Each had a value of its own name. */
const VERSION_1_REMARKS: Record<string, CaseRemark> = {
  author: 'known-author',
  work: 'questioned-work',
  count: 'copies',
  authors: 'foreign-authors',
};

function upgrade({ result, version, problems, ...rest }: v.InferOutput<typeof VERSION_1>): unknown {
  const { words, lengths } = result;
  const sampled = lengths.known < sum(words.known) || lengths.questioned < words.questioned;
  return {
    ...rest,
    version: 2,
    release: version,
    candidate: null,
    settings: { ...result.settings, method: result.method.id, seed: result.seed },
    notes: result.notes.map(({ values }) => ({ kind: VERSION_1_REMARKS[Object.keys(values)[0]], values })),
    problems: problems.map(({ file, notice }) => ({ file, message: inEnglish(notice) })),
    answers: [{ ...result, name: rest.inputs[0].name, sampled, missing: [] }],
  };
}

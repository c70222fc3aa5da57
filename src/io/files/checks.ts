// The small schemas that those of all stored data are made of.
import * as v from 'valibot';
import type { Note } from '../../notice.ts';
import { DEFAULT_EXCLUSIONS, type Exclusions } from '../../options/common.ts';

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const bytes = v.instance(Uint8Array);

export const settingValue = v.union([v.string(), v.number(), v.boolean()]);
export const settings = v.record(v.string(), settingValue);

/** What fills the placeholders of a message. */
export const values = v.record(v.string(), v.union([v.string(), v.number()]));

/** Version 1 stored a message as its English sentence. */
export const noticeV1 = v.object({ template: v.string(), values });

/** Under keys of the user's. `v.record` would drop one named `constructor`. */
export const stringMap = v.custom<Record<string, string>>(
  (input) => Object(input) === input && Object.values(input!).every((value) => typeof value === 'string'),
);

export const exclusions = v.object(
  v.entriesFromList(Object.keys(DEFAULT_EXCLUSIONS) as [keyof Exclusions], v.boolean()),
);

export function numbers<Name extends string>(...names: Name[]): Record<Name, v.NumberSchema<undefined>> {
  return v.entriesFromList(names as [Name, ...Name[]], v.number());
}

export function listOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ArraySchema<v.ObjectSchema<Entries, undefined>, undefined> {
  return v.array(v.object(entries));
}

export function noteOf<Kind extends string>(kinds: readonly Kind[]): v.GenericSchema<Note<Kind>> {
  return v.object({ kind: v.picklist(kinds), values: v.optional(values) });
}

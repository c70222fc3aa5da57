import * as v from 'valibot';

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What fills the placeholders of a message. */
export const values = v.record(v.string(), v.union([v.string(), v.number()]));

/** Under keys of the user's. `v.record` would drop one named `constructor`. */
export const stringMap = v.custom<Record<string, string>>(
  (input) => Object(input) === input && Object.values(input!).every((value) => typeof value === 'string'),
);

export const bytes = v.instance(Uint8Array);

import { UserError } from '../../notice.ts';
import type { Verifier } from './verifier.ts';
import { cohort } from './verifiers/cohort.ts';
import { cosineOverlap } from './verifiers/cosine-overlap.ts';
import { impostors } from './verifiers/impostors.ts';

/** The default comes first. */
export const VERIFIERS = [cohort, impostors, cosineOverlap] as Verifier[];

/** Jayapal and Goswami's entry. Their F1 is over PAN 2013's English, Greek and Spanish problems together. */
export const PAN_2013_PRESET = { method: cosineOverlap.id, settings: { fit: true }, f1: 0.576 };

export function verifierNamed(id = VERIFIERS[0].id): Verifier {
  const verifier = VERIFIERS.find((candidate) => candidate.id === id);
  if (verifier) return verifier;
  throw new UserError('There is no verifier “{{id}}”. Choose one of {{known}}.', {
    id,
    known: VERIFIERS.map((candidate) => candidate.id).join(', '),
  });
}

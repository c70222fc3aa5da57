import type { VerifySettings } from '../../options/verification.ts';
import type { Verifier } from './verifier.ts';
import { cohort } from './verifiers/cohort.ts';
import { cosineOverlap } from './verifiers/cosine-overlap.ts';
import { impostors } from './verifiers/impostors.ts';

export const VERIFIER_OF: Record<VerifySettings['method'], Verifier> = {
  cohort,
  impostors,
  'cosine-overlap': cosineOverlap,
};

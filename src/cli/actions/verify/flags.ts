import { PAN_2013_PRESET } from '../../../engine/verification/registry.ts';
import type { VerifierChoice } from '../../../engine/verification/verify-case.ts';
import { SEED } from '../../../options/common.ts';
import { resolveSettings } from '../../../options/settings.ts';
import type { CorpusFlags } from '../../flags/corpus.ts';
import { toSettings } from '../../flags/settings.ts';

export interface VerifyFlags extends CorpusFlags {
  known?: string[];
  questioned?: string;
  reference?: string[];
  report?: string;
  pan?: string;
  train?: string;
  answers?: string;
  method?: string;
  set?: string[];
  preset?: string;
  seed?: string;
  json?: boolean;
}

export function choiceOf({ method, set = [], preset }: VerifyFlags): VerifierChoice {
  if (preset !== undefined) {
    if (preset !== 'pan13') throw new Error(`There is no preset “${preset}”. The one preset is pan13.`);
    if (method || set.length > 0) throw new Error('A preset chooses the method and its settings itself.');
    return PAN_2013_PRESET;
  }
  const settings = toSettings(set);
  const givesThreshold = 'cosine' in settings || 'overlap' in settings;
  return { method, settings: { ...(givesThreshold && { fit: false }), ...settings } };
}

export function seedOf({ seed }: VerifyFlags): number {
  return resolveSettings(SEED, { seed }).seed;
}

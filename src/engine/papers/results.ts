import type { Settings } from '../../options/settings.ts';
import type { MethodResult } from '../evaluation/result.ts';

export type ComparedResults = MethodResult & { compared?: MethodResult[] };

/** The result of the first of an evaluation's methods that has this name and these settings. */
export function resultOf(evaluation: ComparedResults, method: string, settings: Settings = {}): MethodResult {
  return [evaluation, ...(evaluation.compared ?? [])].find(
    (result) =>
      result.method === method &&
      Object.entries(settings).every(([name, value]) => result.settings[name] === value),
  )!;
}

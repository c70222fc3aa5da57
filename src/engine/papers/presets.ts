import { UserError } from '../../notice.ts';
import type { ANALYSES } from '../evaluation/analyses/index.ts';
import type { Preset, ResultsOf } from '../evaluation/analysis.ts';
import type { MainResult } from '../evaluation/result.ts';
import { fusionPaper } from './fusion.ts';
import { rotationForestPaper } from './rotation-forest.ts';
import { tfidfPaper } from './tfidf.ts';

export const PRESETS: Preset[] = [fusionPaper, tfidfPaper, rotationForestPaper];

/** The main result, and that of each analysis that ran. */
export type Evaluation = MainResult &
  ResultsOf<typeof ANALYSES & typeof fusionPaper.analyses & typeof tfidfPaper.analyses>;

export function findPreset(id?: string | null): Preset | undefined {
  const preset = PRESETS.find((candidate) => candidate.id === id);
  if (preset || !id) return preset;
  const known = PRESETS.map((candidate) => candidate.id).join(', ');
  throw new UserError('There is no preset “{{id}}”. Choose one of: {{known}}.', { id, known });
}

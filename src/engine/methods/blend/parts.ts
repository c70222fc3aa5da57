import type { Learner } from '../method.ts';
import { resolveSettings, type Settings } from '../../../options/settings.ts';
import { svm } from '../svm/svm.ts';
import { characterModel } from './character-model.ts';
import { wordEvidence } from './word-evidence.ts';

export interface Part {
  id: string;
  learner: Learner;
  settings: Settings;
  /** Its time for each token, beside the other parts'. */
  effort: number;
  /** Its usual share of the blend at each of the rehearsal's LENGTHS. At 0 it is not even tried. */
  shares: number[];
}

/** Counting models win on sentences, and the margin on passages. */
export const PARTS: Part[] = [
  {
    id: 'words',
    learner: wordEvidence,
    settings: {},
    effort: 1,
    shares: [0.4, 0.4, 0.35, 0.22, 0.15, 0.1],
  },
  {
    id: 'characters',
    learner: characterModel,
    settings: {},
    effort: 0.4,
    shares: [0.3, 0.3, 0.27, 0.16, 0, 0],
  },
  {
    id: 'margin',
    learner: svm,
    settings: resolveSettings(svm.settings),
    effort: 2,
    shares: [0.24, 0.24, 0.32, 0.56, 0.85, 0.9],
  },
];

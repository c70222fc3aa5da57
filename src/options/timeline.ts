import { notice } from '../notice.ts';
import { ATTRIBUTION, type AttributionOptions } from './attribution.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

export interface WindowOptions {
  window: number | 'auto';
  step: number | 'auto';
}

export type TimelineOptions = WindowOptions & AttributionOptions;

const WORDS = {
  kind: 'integer',
  initial: 'auto',
  min: 100,
  max: 100_000,
  named: choicesOf({ auto: notice('To suit the text') }),
} as const;

export const WINDOWS: DeclaredSettings<WindowOptions> = {
  window: {
    ...WORDS,
    label: notice('Words in a window'),
    help: notice('A longer window gives a smoother curve. The hands stay the same.'),
  },
  step: { ...WORDS, label: notice('Words from one window to the next') },
};

export const TIMELINE: DeclaredSettings<TimelineOptions> = { ...WINDOWS, ...ATTRIBUTION };

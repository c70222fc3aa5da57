import type { CngMeasure, Measure } from '../../../options/distances.ts';
import type { Cleaning } from '../../../engine/exploration/canonicise.ts';
import type { Comparison } from '../../../engine/exploration/comparison.ts';
import type { Texts } from '../../../engine/exploration/counting.ts';
import type { Overview } from '../../../engine/exploration/views/texts.ts';
import { goTo, useQuery } from '../../routing.ts';

/** The first of each is its default. */
const CHOICES = {
  view: ['tree', 'map', 'network', 'heat-map', 'scatter', 'words', 'concordance', 'counts', 'timeline'],
  unit: ['works', 'authors', 'documents', 'samples'],
  tree: ['dendrogram', 'consensus'],
  shape: ['auto', 'rows', 'circle'],
  linkage: ['ward', 'average', 'complete'],
  projection: ['pca', 'pca-covariance', 'mds'],
  plots: ['pair', 'study', 'references'],
  cng: ['cng', 'cng-shared'] satisfies CngMeasure[],
  keyness: ['zeta', 'log-likelihood'],
  kind: ['words', 'pairs'],
} as const;

/** Whole numbers: the least, the default and the most. */
export const RANGES = {
  ngram: [0, 0, 8],
  top: [2, 1000, 20_000],
  culling: [0, 0, 100],
  sampleWords: [50, 5000, 100_000],
  samplesPerWork: [1, 3, 1000],
  fewest: [2, 100, 20_000],
  step: [1, 100, 10_000],
  strength: [50, 50, 100],
  across: [1, 1, 10],
  up: [1, 2, 10],
  k: [1, 3, 10],
  n1: [1, 3, 12],
  n2: [1, 4, 12],
  L: [10, 2000, 100_000],
  segmentWords: [20, 2000, 50_000],
  perSide: [5, 20, 200],
} as const;

const OTHERS = {
  measure: 'cosine-delta',
  wholeTexts: false,
  asIs: false,
  lowerCase: true,
  dropPunctuation: true,
  dropDigits: true,
  joinHyphens: true,
  dropSpaces: false,
  dropLines: '',
  /** These five name authors or works, in JSON. */
  reference: '',
  reference2: '',
  first: '',
  second: '',
  source: '',
  query: '',
  search: '',
};

export type Choices = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
export type Settings = Choices & Record<keyof typeof RANGES, number> & typeof OTHERS;

const DEFAULTS = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, choices[0]])),
  ...Object.fromEntries(Object.entries(RANGES).map(([name, range]) => [name, range[1]])),
  ...OTHERS,
} as Settings;

/** The settings in the address. It can be typed by hand, so a value that no control gives becomes the default. */
export function useSettings(): Settings {
  const [given] = useQuery<Settings>(DEFAULTS);
  const wrong = [
    ...Object.entries<readonly string[]>(CHOICES).filter(
      ([name, choices]) => !choices.includes(given[name as keyof Choices]),
    ),
    ...Object.entries(RANGES).filter(([name, [min, , max]]) => {
      const value = given[name as keyof typeof RANGES];
      return !Number.isInteger(value) || value < min || value > max;
    }),
  ];
  return { ...given, ...Object.fromEntries(wrong.map(([name]) => [name, DEFAULTS[name as keyof Settings]])) };
}

/** Back goes from chart to chart, not through every keystroke. */
export function changeSettings(patch: Partial<Settings>): void {
  const now = new URLSearchParams(location.hash.split('?')[1]);
  goTo('explore', { ...Object.fromEntries(now), ...patch }, { replace: !patch.view });
}

export function cleaningOf(settings: Settings): Cleaning {
  const { asIs, lowerCase, dropPunctuation, dropDigits, joinHyphens, dropSpaces, dropLines } = settings;
  return { asIs, lowerCase, dropPunctuation, dropDigits, joinHyphens, dropSpaces, dropLines };
}

export function textsOf(settings: Settings): Texts {
  const { unit, sampleWords, samplesPerWork } = settings;
  return { cleaning: cleaningOf(settings), unit, sampleWords, samplesPerWork };
}

export function comparisonOf(settings: Settings, { measures }: Overview): Comparison {
  const { ngram, top, culling, wholeTexts } = settings;
  const measure = (
    Object.hasOwn(measures, settings.measure) ? settings.measure : DEFAULTS.measure
  ) as Measure;
  return { ...textsOf(settings), measure, ngram, top, culling, wholeTexts };
}

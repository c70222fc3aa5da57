import { notice, type Notice } from '../notice.ts';
import { CNG_MEASURES, MEASURES, TABLE_MEASURES, type CngMeasure, type Measure } from './distances.ts';
import {
  ANALYSIS,
  CLEANING,
  FEATURE_SELECTION,
  type AnalyzerSettings,
  type Cleaning,
  type FeatureSelection,
} from './features.ts';
import { listing, type Listing } from './listing.ts';
import { choicesOf, onlyWhen, type DeclaredSettings, type Setting } from './settings.ts';

// The settings of Explore's views. A "group" is a text that names authors, works, `field=value` or `disputed`.

/** What is done to the texts before they are cut into words. */
export interface Preprocessing {
  /** Overrides all cleaning: a word is whatever stands between spaces. */
  asIs: boolean;
  dropLines: string;
}

/** What a word is. */
export type Wording = Preprocessing & Cleaning;

/** Two groups that say which documents take part. */
export interface Filter {
  only: string;
  except: string;
}

/** Which texts are compared. */
export interface Units extends Filter {
  unit: keyof typeof UNITS;
  groupBy: string;
  sampleWords: number;
  samplesPerWork: number;
}

export type Counting = Units & Preprocessing & AnalyzerSettings;
export type Tabulation = Counting & FeatureSelection;
/** Everything that decides a matrix of distances. */
export type Comparison = Tabulation & { measure: Measure; wholeTexts: boolean };
export type Linkage = keyof typeof LINKAGES;
export type Support = keyof typeof SUPPORTS;
export type Keyness = keyof typeof KEYNESS;

export const UNITS = {
  works: notice('Works'),
  authors: notice('Authors'),
  documents: notice('Documents'),
  samples: notice('Equal samples'),
  field: notice('Values of a field'),
};

export const LINKAGES = {
  'ward.D2': notice('Ward’s linkage (ward.D2)'),
  'ward.D': notice('Ward’s, as in stylo (ward.D)'),
  average: notice('Average linkage'),
  complete: notice('Complete linkage'),
};

export const SUPPORTS = {
  transfer: notice('Transfer support'),
  exact: notice('Majority rule, as in stylo'),
};

export const PROJECTIONS = {
  pca: notice('PCA of correlations'),
  'pca-covariance': notice('PCA of covariances'),
  mds: notice('Classical MDS'),
};

export const KEYNESS = {
  zeta: notice('Craig’s Zeta'),
  'eder-zeta': notice('Eder’s Zeta'),
  'log-likelihood': notice('Log-likelihood'),
};

export const CELL_VALUES = {
  rates: notice('Rates, in per cent'),
  counts: notice('Counts'),
  'z-scores': notice('z-scores'),
};

const IS_CNG = { measure: Object.keys(CNG_MEASURES) };
const GROUP_HELP = notice('Authors, works, field=value or “disputed”, with commas between.');

const group = (label: Notice): Setting => ({ kind: 'text', label, help: GROUP_HELP, initial: '' });
export const whole = (
  label: Notice,
  initial: number,
  min: number,
  max: number,
): Setting & { kind: 'integer' } => ({
  kind: 'integer',
  label,
  initial,
  min,
  max,
});
/** The first choice is the default. */
export const oneOf = (label: Notice, labels: Record<string, Notice>): Setting => ({
  kind: 'choice',
  label,
  initial: Object.keys(labels)[0],
  choices: choicesOf(labels),
});
export const orAuto = (setting: ReturnType<typeof whole>): Setting => ({
  ...setting,
  initial: 'auto',
  named: choicesOf({ auto: notice('Automatic') }),
});

export const PREPROCESSING: DeclaredSettings<Preprocessing> = {
  asIs: {
    kind: 'flag',
    label: notice('Take the texts as written'),
    help: notice('Trims their ends, and cleans nothing else.'),
    initial: false,
  },
  dropLines: {
    kind: 'text',
    label: notice('Drop lines that match'),
    help: notice('A regular expression, such as {{example}} for verse numbers and titles.', {
      example: '^\\d+$|^Chapter',
    }),
    when: { asIs: [false] },
    initial: '',
  },
};

export const WORDING: DeclaredSettings<Wording> = {
  ...PREPROCESSING,
  ...onlyWhen({ asIs: [false] }, CLEANING),
};

export const FILTER: DeclaredSettings<Filter> = {
  only: group(notice('Only these texts')),
  except: group(notice('Without these texts')),
};

export const UNIT: DeclaredSettings<Units> = {
  unit: oneOf(notice('Compare'), UNITS),
  groupBy: { kind: 'text', label: notice('Group by'), when: { unit: ['field'] }, initial: 'disputed' },
  ...onlyWhen(
    { unit: ['samples'] },
    {
      sampleWords: whole(notice('Words in a sample'), 5000, 10, 1_000_000),
      samplesPerWork: whole(notice('Samples per work'), 3, 1, 1000),
    },
  ),
  ...FILTER,
};

export const COUNTING: DeclaredSettings<Counting> = { ...UNIT, ...ANALYSIS, ...WORDING };
const TABULATION: DeclaredSettings<Tabulation> = { ...COUNTING, ...FEATURE_SELECTION };

const WHOLE_TEXTS: Setting = {
  kind: 'flag',
  flag: 'whole',
  label: notice('Take whole texts'),
  help: notice('Otherwise texts of very different length are cut to one length, since CNG follows length.'),
  initial: false,
};

export const COMPARISON: DeclaredSettings<Comparison> = {
  measure: oneOf(notice('Distance'), MEASURES),
  ...COUNTING,
  features: { ...ANALYSIS.features, initialWhen: [{ when: IS_CNG, initial: 'characters' }] },
  // CNG takes each text's own most frequent features, so there is no common list to choose from.
  ...onlyWhen({ measure: Object.keys(TABLE_MEASURES) }, FEATURE_SELECTION),
  top: {
    ...FEATURE_SELECTION.top,
    initialWhen: [{ when: IS_CNG, initial: 2000 }, ...FEATURE_SELECTION.top.initialWhen!],
  },
  wholeTexts: { ...WHOLE_TEXTS, when: IS_CNG },
};

export type HeatMapSettings = Comparison & { linkage: Linkage };
export const HEAT_MAP: DeclaredSettings<HeatMapSettings> = {
  ...COMPARISON,
  linkage: oneOf(notice('Linkage'), LINKAGES),
};

export interface ClusterSettings extends HeatMapSettings {
  tree: 'dendrogram' | 'consensus';
  fewest: number | 'auto';
  step: number | 'auto';
  support: Support;
  strength: number;
}
export const CLUSTER: DeclaredSettings<ClusterSettings> = {
  tree: oneOf(notice('Tree'), { dendrogram: notice('Dendrogram'), consensus: notice('Consensus') }),
  ...HEAT_MAP,
  ...onlyWhen(
    { tree: ['consensus'] },
    {
      fewest: orAuto(whole(notice('Fewest features'), 100, 1, 1_000_000)),
      step: orAuto(whole(notice('Step'), 100, 1, 1_000_000)),
      support: {
        ...oneOf(notice('Support'), SUPPORTS),
        help: notice('The majority rule loses a group if one text strays. Transfer support only weakens it.'),
      },
      // 70% is what Lemoine et al. (2018) count as support.
      strength: {
        ...whole(notice('Agreement, %'), 50, 50, 100),
        initialWhen: [{ when: { support: ['transfer'] }, initial: 70 }],
      },
    },
  ),
};

export interface MapSettings extends Comparison {
  /** PCA of z-scores is that of the correlation matrix; of percentages, that of the covariance matrix. */
  projection: keyof typeof PROJECTIONS;
  across: number;
  up: number;
}
/** PCA works on the frequencies themselves, and has no use for a distance. */
export const PCA: DeclaredSettings<Omit<MapSettings, 'measure' | 'wholeTexts'>> = {
  projection: oneOf(notice('Map'), PROJECTIONS),
  across: whole(notice('Component across'), 1, 1, 10),
  up: whole(notice('Component up'), 2, 1, 10),
  ...TABULATION,
};
// A setting keeps the place where it is first spread, and `measure` must come before those that follow it.
export const MAP: DeclaredSettings<MapSettings> = { ...COMPARISON, ...PCA, ...COMPARISON };

const NEIGHBOURS = whole(notice('Neighbours, k'), 3, 1, 10);

export type NetworkSettings = Comparison & { k: number };
export const NETWORK: DeclaredSettings<NetworkSettings> = { ...COMPARISON, k: NEIGHBOURS };

export interface ScatterSettings extends Units, Wording {
  plots: 'pair' | 'study' | 'references';
  /** Groups. By default the first author, and the next. */
  reference: string;
  reference2: string;
  n1: number;
  n2: number;
  L: number;
  cng: CngMeasure;
  k: number;
  wholeTexts: boolean;
  dropSpaces: boolean;
  /** A text from outside the corpus. Its item comes last, and has no documents. */
  pasted: string;
}
export const SCATTER: DeclaredSettings<ScatterSettings> = {
  plots: oneOf(notice('Plot'), {
    pair: notice('One n against another'),
    study: notice('The study’s three pairs'),
    references: notice('Two references'),
  }),
  reference: group(notice('Reference')),
  reference2: { ...group(notice('Second reference')), when: { plots: ['references'] } },
  n1: { ...whole(notice('n across'), 3, 1, 12), when: { plots: ['pair', 'references'] } },
  n2: { ...whole(notice('n up'), 4, 1, 12), when: { plots: ['pair'] } },
  L: { ...whole(notice('Profile, L'), 2000, 10, 100_000), flag: 'top' },
  cng: { ...oneOf(notice('Distance'), CNG_MEASURES), flag: 'measure' },
  k: NEIGHBOURS,
  ...UNIT,
  ...WORDING,
  dropSpaces: { ...ANALYSIS.dropSpaces, when: { asIs: [false] } },
  wholeTexts: WHOLE_TEXTS,
  pasted: { kind: 'text', flag: 'text', label: notice('Paste a text to see it as a point'), initial: '' },
};

export interface KeywordSettings extends Wording, Filter {
  /** By default the first author. */
  first: string;
  /** By default every other text that has an author, or every other if none has. */
  second: string;
  keyness: Keyness;
  perSide: number;
  segmentWords: number;
}
export const KEYWORDS: DeclaredSettings<KeywordSettings> = {
  first: group(notice('First group')),
  second: group(notice('Second group')),
  keyness: oneOf(notice('Rank by'), KEYNESS),
  perSide: whole(notice('Words per group'), 20, 1, 10_000),
  segmentWords: whole(notice('Words in a segment'), 2000, 20, 50_000),
  ...FILTER,
  ...WORDING,
};

const LINE_ORDERS = {
  corpus: notice('Corpus'),
  text: notice('Text'),
  before: notice('Before'),
  match: notice('Match'),
  after: notice('After'),
};
export type ConcordanceSettings = Wording & Filter & Listing<keyof typeof LINE_ORDERS> & { query: string };
export const CONCORDANCE: DeclaredSettings<ConcordanceSettings> = {
  query: {
    kind: 'text',
    label: notice('Word or phrase'),
    help: notice('In a word, * stands for any letters.'),
    initial: '',
  },
  ...listing(LINE_ORDERS),
  ...FILTER,
  ...WORDING,
};

export interface CountSettings extends Wording, Filter, Listing<'rank' | 'entry'> {
  /** A group. By default the first author. */
  source: string;
  kind: 'words' | 'pairs';
  search: string;
}
export const COUNTS: DeclaredSettings<CountSettings> = {
  source: group(notice('Author or work')),
  kind: oneOf(notice('Counts of'), { words: notice('Words'), pairs: notice('Word pairs') }),
  search: { kind: 'text', label: notice('Search'), initial: '' },
  ...listing({ rank: notice('Rank'), entry: notice('Entry') }),
  ...FILTER,
  ...WORDING,
};

export type FeatureTableSettings = Tabulation & { values: keyof typeof CELL_VALUES };
export const FEATURE_TABLE: DeclaredSettings<FeatureTableSettings> = {
  values: oneOf(notice('Cells'), CELL_VALUES),
  ...TABULATION,
};

export type TextMeasureSettings = Units & Wording;
export const TEXT_MEASURES: DeclaredSettings<TextMeasureSettings> = { ...UNIT, ...WORDING };

/** `ngram` without `features` means character n-grams, or words if it is 0. */
export function withImpliedFeatures<Given extends { features?: unknown; ngram?: unknown }>(
  given: Given,
): Given {
  if (given.ngram === undefined || given.features !== undefined) return given;
  const { ngram, ...others } = given;
  return (
    String(ngram) === '0' ? { ...others, features: 'words' } : { ...given, features: 'characters' }
  ) as Given;
}

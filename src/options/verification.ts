import { UserError, notice, type Notice } from '../notice.ts';
import { SEED } from './common.ts';
import { ANALYSIS, FEATURE_KINDS, FEATURE_SELECTION, STYLE_ONLY, type FeatureChoice } from './features.ts';
import {
  changedSettings,
  choicesOf,
  fromFlag,
  holds,
  onlyWhen,
  resolveSettings,
  type DeclaredSettings,
  type GivenSettings,
  type Setting,
  type Settings,
} from './settings.ts';

/** On each side of a case. */
export const FEWEST_WORDS = 50;
export const FEWEST_REFERENCE_AUTHORS = 4;

export const VERIFIERS = {
  cohort: {
    name: notice('Cohort'),
    summary: notice(
      'Asks whether the texts are more alike, in characters, words and topic-masked grammar, than each is to other authors’ texts.',
    ),
  },
  impostors: {
    name: notice('Impostors'),
    summary: notice(
      'Counts the rounds, each on half the features and half the reference texts, in which a known text is the nearest to the questioned one.',
    ),
  },
  'cosine-overlap': {
    name: notice('Cosine and overlap'),
    summary: notice(
      'Answers “same author” when the cosine and the overlap of character 3-grams both reach a threshold (Jayapal and Goswami, PAN 2013).',
    ),
  },
} satisfies Record<string, { name: Notice; summary: Notice }>;

export type VerifySettings = Omit<FeatureChoice, 'joinHyphens'> & {
  method: keyof typeof VERIFIERS;
  rounds: number;
  fit: boolean;
  cosine: number;
  overlap: number;
  seed: number;
};

/** Jayapal and Goswami's entry. Their F1 is over PAN 2013's English, Greek and Spanish problems together. */
export const PAN_2013_PRESET = {
  settings: { method: 'cosine-overlap', fit: true, styleOnly: false },
  f1: 0.576,
} as const;

export function followsPan2013(settings: Partial<VerifySettings>): boolean {
  const all: Settings = { ...PAN_2013_PRESET.settings, ...settings };
  return Object.entries(PAN_2013_PRESET.settings).every(([name, value]) => all[name] === value);
}

const WITH_THRESHOLDS = { method: [PAN_2013_PRESET.settings.method] };
const THRESHOLD = { kind: 'number', min: 0, max: 1, when: { ...WITH_THRESHOLDS, fit: [false] } } as const;

const { lemmas: _, tags: __, ...KINDS_IN_THE_TEXT } = FEATURE_KINDS;
const offAtFirst = ({ label }: Setting): Setting => ({ kind: 'flag', label, initial: false });

/** Explore's choice of features. A verifier takes the texts as they are unless it is told otherwise. */
const FEATURES = onlyWhen<Omit<FeatureChoice, 'joinHyphens' | 'styleOnly'>>(
  { method: ['impostors'] },
  {
    features: {
      ...ANALYSIS.features,
      kind: 'choice',
      initial: 'characters',
      choices: choicesOf(KINDS_IN_THE_TEXT),
    },
    ngram: {
      ...ANALYSIS.ngram,
      initialWhen: [{ when: { features: ['characters'] }, initial: 4 }, ...ANALYSIS.ngram.initialWhen!],
    },
    ...FEATURE_SELECTION,
    top: { ...FEATURE_SELECTION.top, kind: 'integer', initial: 10_000, min: 1, max: 50_000 },
    lowerCase: offAtFirst(ANALYSIS.lowerCase),
    dropPunctuation: offAtFirst(ANALYSIS.dropPunctuation),
    dropDigits: offAtFirst(ANALYSIS.dropDigits),
    dropSpaces: ANALYSIS.dropSpaces,
  },
);

export const VERIFY_SETTINGS: DeclaredSettings<VerifySettings> = {
  method: {
    kind: 'choice',
    label: notice('Method'),
    initial: 'cohort',
    choices: Object.entries(VERIFIERS).map(([value, { name }]) => ({ value, label: name })),
  },
  ...STYLE_ONLY,
  rounds: {
    kind: 'integer',
    label: notice('Rounds'),
    initial: 100,
    min: 10,
    max: 1000,
    when: { method: ['impostors'] },
  },
  ...FEATURES,
  fit: {
    kind: 'flag',
    label: notice('Fit the thresholds to the training pairs'),
    flag: 'fixed-thresholds',
    initial: true,
    when: WITH_THRESHOLDS,
  },
  cosine: { ...THRESHOLD, label: notice('Cosine threshold'), initial: 0.75 },
  overlap: { ...THRESHOLD, label: notice('Overlap threshold'), initial: 0.5 },
  ...SEED,
};

/** A setting that is given brings what it needs to have an effect: a threshold turns their fitting off. */
export function resolveVerifySettings(given: GivenSettings<VerifySettings>): VerifySettings {
  const stated = Object.entries(given)
    .filter(([, value]) => value !== undefined)
    .map((option) => fromFlag(VERIFY_SETTINGS, option));
  const needs = stated.flatMap(([name]) => Object.entries(settingNamed(name)?.when ?? {}));
  const implied = needs
    .filter(([name, values]) => !values.includes(settingNamed(name)!.initial))
    .map(([name, [value]]) => [name, value]);
  const settings = resolveSettings(VERIFY_SETTINGS, Object.fromEntries([...implied, ...stated]));
  const { method } = settings;
  const stray = stated.find(([name]) => settingNamed(name)!.when?.method.includes(method) === false);
  if (stray) throw new UserError('{{method}} has no setting “{{name}}”.', { method, name: stray[0] });
  return settings;
}

/** The options that give these settings, from a form that also keeps those of other methods. */
export function toVerifyOptions(settings: VerifySettings): Partial<VerifySettings> {
  return changedSettings(VERIFY_SETTINGS, settings);
}

/** The method's own settings that have an effect, and how the texts were read where that was changed. */
export function settingsInEffect(settings: VerifySettings): Settings {
  const changed = toVerifyOptions(settings);
  return Object.fromEntries(
    Object.entries(settings).filter(([name]) => {
      if (name in FEATURES || name in STYLE_ONLY) return name in changed;
      const { when } = settingNamed(name)!;
      return when && holds(when, settings);
    }),
  );
}

function settingNamed(name: string): Setting | undefined {
  return VERIFY_SETTINGS[name as keyof VerifySettings];
}

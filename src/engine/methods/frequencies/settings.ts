import { notice } from '../../../notice.ts';
import {
  ANALYSIS,
  FEATURE_SELECTION,
  type AnalyzerSettings,
  type FeatureSelection,
} from '../../../options/features.ts';
import { choicesOf, renameSettings, type DeclaredSettings, type Setting } from '../../../options/settings.ts';

/** Masking is done before any method reads. Hyphens cannot be joined, since tokens do not tell them from dashes. */
export type FrequencyCounting = Omit<AnalyzerSettings, 'styleOnly' | 'joinHyphens' | 'features' | 'ngram'> & {
  unit: AnalyzerSettings['features'];
  n: number;
};

export type FrequencySettings = FrequencyCounting &
  FeatureSelection & { sampleWords: number | 'whole' | 'auto' };

const { features, ngram, lowerCase, dropPunctuation, dropDigits, dropSpaces } = ANALYSIS;
const exceptForCharacters = (setting: Setting): Setting => ({
  ...setting,
  initialWhen: [{ when: { features: ['characters'] }, initial: false }],
});

/** Explore's choice of features, with its flags. Delta has always called two of them `unit` and `n`. */
export const FREQUENCY_SETTINGS = renameSettings(
  {
    features,
    ngram,
    ...FEATURE_SELECTION,
    top: { ...FEATURE_SELECTION.top, max: 20_000 } as Setting,
    lowerCase: exceptForCharacters(lowerCase),
    dropPunctuation: exceptForCharacters(dropPunctuation),
    dropDigits: exceptForCharacters(dropDigits),
    dropSpaces,
    sampleWords: {
      kind: 'integer',
      label: notice('Words in a sample'),
      help: notice('Training texts are cut into samples of this length.'),
      initial: 'auto',
      min: 5,
      max: 1_000_000,
      named: choicesOf({
        auto: notice('Samples if each author has one text'),
        whole: notice('Whole documents'),
      }),
    },
  },
  { features: 'unit', ngram: 'n' },
) as DeclaredSettings<FrequencySettings>;

/** For a method that always learns from samples. */
export function inSamplesOf(words: number): DeclaredSettings<FrequencySettings> {
  const sampleWords = { ...FREQUENCY_SETTINGS.sampleWords, initial: words } as Setting;
  return { ...FREQUENCY_SETTINGS, sampleWords };
}

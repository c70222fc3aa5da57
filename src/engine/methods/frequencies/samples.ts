import { cutPassages } from '../../corpus/passages.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../../corpus/training-set.ts';
import { quantile } from '../../numeric/arrays.ts';
import type { FrequencySettings } from './settings.ts';

/** An only text is cut in about this many samples, within these lengths. */
const SAMPLES_A_TEXT = 20;
const SAMPLE_WORDS = { least: 50, most: 2000 };

type Sampling = Pick<FrequencySettings, 'sampleWords'>;

/**
 * Decides `auto`. With one text an author, a feature's deviation is only the gap between the authors, so that
 * the less it tells them apart, the more it weighs. Samples show how much it varies in any case.
 */
export function settleSamples<S extends Sampling>(set: TrainingSet, settings: S): S {
  if (settings.sampleWords !== 'auto') return settings;
  const groups = textsByAuthor(set).filter((texts) => texts.length > 0);
  const hasSeveral = (texts: LabelledText[]): boolean =>
    texts.some(({ document }) => document !== texts[0].document);
  if (groups.some(hasSeveral)) return { ...settings, sampleWords: 'whole' };
  const words =
    quantile(
      set.texts.map(({ tokens }) => set.lexicon.countWords(tokens)),
      0.5,
    ) / SAMPLES_A_TEXT;
  const { least, most } = SAMPLE_WORDS;
  return { ...settings, sampleWords: Math.round(Math.min(most, Math.max(least, words))) };
}

export function samplesOf(set: TrainingSet, sampling: Sampling): LabelledText[] {
  const { sampleWords } = settleSamples(set, sampling);
  if (typeof sampleWords !== 'number') return set.texts;
  return set.texts.flatMap((text) =>
    cutPassages(set.lexicon, text.tokens, sampleWords).map((tokens) => ({ ...text, tokens })),
  );
}

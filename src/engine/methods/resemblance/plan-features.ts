import { UserError } from '../../../notice.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { poolColumns, type CountMatrix } from '../../features/count-matrix.ts';
import { selectFeatures } from '../../features/select-features.ts';
import { range, sum } from '../../numeric/arrays.ts';
import { addRow } from '../../numeric/sparse-rows.ts';
import { wordAnalyzer } from '../../text/analyzers.ts';
import { Lexicon } from '../../text/lexicon.ts';
import type { StopLanguage } from '../../text/stop-languages.ts';
import { countByAuthor } from '../count-by-author.ts';
import type { FeaturePlan } from './passage-features.ts';
import { arrangeContents } from './profiles.ts';
import { trigramSetsOf } from './trigram-sets.ts';

export type FeatureSettings = {
  features: 'both' | 'resemblance' | 'soft-cosine' | 'none';
  frequentWords: number;
  stopWords: 'auto' | 'none' | 'custom' | StopLanguage;
  customStopWords: string;
};

const MEASURES: Record<FeatureSettings['features'], FeaturePlan['measures']> = {
  both: ['resemblances', 'softCosines'],
  resemblance: ['resemblances'],
  'soft-cosine': ['softCosines'],
  none: [],
};

export async function planFeatures(set: TrainingSet, settings: FeatureSettings): Promise<FeaturePlan> {
  const { lexicon } = set;
  const measures = MEASURES[settings.features];
  if (measures.length === 0 && settings.frequentWords === 0) {
    throw new UserError(
      'The trees have no features. Choose a likeness to the authors, or some frequent words.',
    );
  }
  const counts = countByAuthor(set, wordAnalyzer(lexicon));
  const stopWords = measures.length > 0 ? await chooseStopWords(settings, counts, lexicon) : [];

  const { vocabulary } = lexicon.lowerCase;
  const stops = new Set(stopWords.map((word) => vocabulary.find(word)));
  const kept = Int32Array.from(range(counts.size), (word) =>
    measures.length > 0 && !stops.has(word) ? word : -1,
  );
  const contents = arrangeContents(poolColumns(counts, kept), trigramSetsOf(vocabulary));
  const frequentWords =
    settings.frequentWords > 0 ? selectFeatures(counts, { top: settings.frequentWords }) : new Int32Array(0);
  return { measures, stopWords, contents, frequentWords };
}

async function chooseStopWords(
  { stopWords, customStopWords }: FeatureSettings,
  counts: CountMatrix,
  lexicon: Lexicon,
): Promise<string[]> {
  // A list that the user typed is meant, even with the choice left at its default.
  if (stopWords === 'custom' || (stopWords === 'auto' && customStopWords.trim() !== '')) {
    const own = new Lexicon();
    own.tokenise(customStopWords);
    return own.lowerCase.vocabulary.names();
  }
  if (stopWords === 'none') return [];
  const { likeliestStopList, stopListOf } = await import('../../text/stop-lists.ts');
  if (stopWords !== 'auto') return stopListOf(stopWords);

  const shares = new Float64Array(lexicon.lowerCase.vocabulary.size);
  const words = sum(counts.totals);
  counts.totals.forEach((_, author) => addRow(counts.rows, author, shares, 1 / words));
  return likeliestStopList((word) => shares[lexicon.lowerCase.vocabulary.find(word)] ?? 0);
}

import { placesOf } from '../../features/select-features.ts';
import { mean } from '../../numeric/arrays.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { StopWords } from '../../text/stop-words.ts';
import type { Tokens } from '../../text/tokens.ts';
import { PassageComparer } from './comparer.ts';
import { WordProfiles, type Contents } from './profiles.ts';
import { trigramSetsOf } from './trigram-sets.ts';

/** All that is needed to turn a passage into a row of features. Words are terms of `lexicon.lowerCase`. */
export interface FeaturePlan {
  measures: ('resemblances' | 'softCosines')[];
  stopWords: string[];
  /** Without the stop words. */
  contents: Contents;
  frequentWords: Int32Array;
}

/** A block for each measure, with a value for each author over the authors' mean; then the frequent words' rates. */
export class PassageFeatures {
  readonly width: number;
  readonly profiles: WordProfiles;
  readonly stopWords: StopWords;
  private readonly comparer: PassageComparer;
  private readonly placeOf: Int32Array;
  private readonly row: Float32Array;

  constructor(
    private readonly plan: FeaturePlan,
    private readonly lexicon: Lexicon,
  ) {
    const { vocabulary } = lexicon.lowerCase;
    this.width = plan.measures.length * plan.contents.authors + plan.frequentWords.length;
    this.profiles = new WordProfiles(plan.contents, trigramSetsOf(vocabulary));
    this.stopWords = new StopWords(plan.stopWords, vocabulary);
    this.comparer = new PassageComparer(this.profiles);
    this.placeOf = placesOf(plan.frequentWords, vocabulary.size);
    this.row = new Float32Array(this.width);
  }

  /** The row is good until the next call. */
  of(passage: Tokens): Float32Array {
    const { comparer, placeOf, plan } = this;
    const row = this.row.fill(0);
    const words = this.lexicon.lowerCase.words(passage);
    if (plan.measures.length > 0) comparer.compare(this.stopWords.removeFrom(words));
    let filled = 0;
    for (const measure of plan.measures) {
      const block = comparer[measure];
      const average = mean(block) || 1;
      for (let author = 0; author < block.length; author++) row[filled++] = block[author] / average;
    }
    for (let i = 0; i < words.length; i++) {
      if (words[i] < placeOf.length && placeOf[words[i]] >= 0)
        row[filled + placeOf[words[i]]] += 1 / words.length;
    }
    return row;
  }
}

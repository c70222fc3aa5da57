import { entriesOf, type Analysis, type FeatureSelection } from '../../options/features.ts';
import {
  affixAnalyzer,
  characterAnalyzer,
  formAnalyzer,
  punctuationAnalyzer,
  reading,
  type Analyzer,
} from '../text/analyzers.ts';
import { Cleaner } from '../text/cleaner.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { PRONOUNS } from '../text/pronouns.ts';
import { NO_GAP, formOf, type Tokens } from '../text/tokens.ts';
import type { CountMatrix, Ngrams } from './count-matrix.ts';
import { createMasker } from './masking.ts';
import { NgramIndex } from './ngram-index.ts';
import { rowsToSurviveCulling, selectFeatures } from './select-features.ts';

/** A choice of features at work. All that `countMatrix(texts, analyzer, ngrams)` counts shares its columns. */
export interface Vectoriser<Text = Tokens> {
  analyzer: Analyzer<Text>;
  ngrams?: Ngrams;
  /** Words are counted as forms of its lexicon. */
  cleaner: Cleaner;
  /** The columns that are kept, first rank first. */
  select(counts: CountMatrix, selection: FeatureSelection): Int32Array;
}

interface Kind {
  /** Reads cleaned tokens. */
  analyzer(lexicon: Lexicon, n: number): Analyzer;
  /** A feature is `ngram` of its symbols. */
  hasNgrams?: true;
  /** The cleaning that it needs, whatever was chosen. */
  needs?: Partial<Analysis>;
}

const KINDS: Record<Analysis['features'], Kind> = {
  words: { analyzer: formAnalyzer },
  'word-ngrams': { analyzer: formAnalyzer, hasNgrams: true },
  characters: { analyzer: characterAnalyzer, hasNgrams: true, needs: { joinHyphens: false } },
  affixes: { analyzer: affixAnalyzer },
  punctuation: { analyzer: punctuationAnalyzer, hasNgrams: true, needs: { dropPunctuation: false } },
};

export interface Reader {
  /** For `styleOnly`: what `findFunctionWords` gave. */
  functionWords?: Int32Array;
  /** How the texts were tokenised, so that a list of words is read as they were. */
  tokenise?(text: string): Tokens;
}

/** Ids follow the order in which words are met, so store features by their names. */
export function vectoriserOf(
  lexicon: Lexicon,
  analysis: Analysis,
  { functionWords = new Int32Array(0), tokenise = (text) => lexicon.tokenise(text) }: Reader = {},
): Vectoriser {
  const kind = KINDS[analysis.features];
  const cleaner = new Cleaner(lexicon, { ...analysis, ...kind.needs });
  const mask = analysis.styleOnly ? createMasker(lexicon, functionWords) : undefined;
  const analyzer = kind.analyzer(cleaner.lexicon, analysis.ngram);
  const ngrams = kind.hasNgrams && { n: analysis.ngram, index: new NgramIndex() };

  function clean(tokens: Tokens): Tokens {
    const cleaned = cleaner.clean(mask?.(tokens) ?? tokens);
    return analysis.dropSpaces ? cleaned.map((token) => (formOf(token) << 2) | NO_GAP) : cleaned;
  }

  function select(counts: CountMatrix, selection: FeatureSelection): Int32Array {
    const { top, fromRank, culling, wordList, stopList, dropPronouns } = selection;
    const read = (entry: string): Int32Array => analyzer.symbols(cleaner.clean(tokenise(entry)));
    const listed = entriesOf(wordList).flatMap((entry) => [
      ...(ngrams?.index.addAll(read(entry), ngrams.n) ?? read(entry)),
    ]);
    const pronouns = PRONOUNS[dropPronouns];
    const capitalised = pronouns.replace(/(?<!\S)./g, (first) => first.toUpperCase());
    const stopped = new Set(
      [...entriesOf(stopList), pronouns, capitalised].flatMap((entry) => [...read(entry)]),
    );
    const isStopped = (feature: number): boolean =>
      ngrams ? ngrams.index.symbols(feature).some((word) => stopped.has(word)) : stopped.has(feature);
    return selectFeatures(counts, {
      top,
      fewestRows: rowsToSurviveCulling(counts, culling),
      among: wordList.trim() === '' ? undefined : [...new Set(listed)],
      isStopped: stopped.size > 0 ? isStopped : undefined,
    }).subarray(fromRank - 1);
  }

  return { analyzer: reading(clean, analyzer), ngrams, cleaner, select };
}

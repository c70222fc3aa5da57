import { UserError } from '../../notice.ts';
import { OF_WORDS, type AnalyzerSettings, type FeatureSelection } from '../../options/features.ts';
import { entriesOf } from '../../options/word-list.ts';
import {
  affixAnalyzer,
  characterAnalyzer,
  formAnalyzer,
  punctuationAnalyzer,
  reading,
  type Analyzer,
} from '../text/analyzers.ts';
import { cleanerOf, type Cleaner } from '../text/cleaner.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { PRONOUNS } from '../text/pronouns.ts';
import { NO_GAP, formOf, type Tokens } from '../text/tokens.ts';
import type { CountMatrix } from './count-matrix.ts';
import { createMasker } from './masking.ts';
import { NgramIndex } from './ngram-index.ts';
import { rowsToSurviveCulling, selectFeatures, withoutCommonest, type Selection } from './select-features.ts';
import { classAnalyzer, type WordClasses } from './word-classes.ts';

/** A choice of features at work. All that `countMatrix(texts, analyzer, ngrams)` counts shares its columns. */
export interface Vectoriser<Text = Tokens> {
  analyzer: Analyzer<Text>;
  ngrams?: { n: number; index: NgramIndex };
  /** Words are counted as forms of its lexicon. */
  cleaner: Cleaner;
  /** For each symbol of the analyzer's, the token that it comes from. */
  places(tokens: Tokens): Int32Array;
  /** The columns that are kept, first rank first. */
  select(counts: CountMatrix, selection: FeatureSelection, ranking?: Ranking): Int32Array;
}

type Ranking = Pick<Selection, 'rankBy' | 'fewestRows'>;

interface Kind {
  /** Reads cleaned tokens. */
  analyzer(lexicon: Lexicon, n: number): Analyzer;
  /** A feature is `ngram` of its symbols. */
  hasNgrams?: true;
  /** The cleaning that it needs, whatever was chosen. */
  needs?: Partial<AnalyzerSettings>;
}

const KINDS: Record<Exclude<AnalyzerSettings['features'], 'classes'>, Kind> = {
  words: { analyzer: formAnalyzer },
  'word-ngrams': { analyzer: formAnalyzer, hasNgrams: true },
  characters: { analyzer: characterAnalyzer, hasNgrams: true, needs: { joinHyphens: false } },
  affixes: { analyzer: affixAnalyzer },
  punctuation: { analyzer: punctuationAnalyzer, hasNgrams: true, needs: { dropPunctuation: false } },
  // The tokens are those of the layer.
  lemmas: { analyzer: formAnalyzer, hasNgrams: true, needs: { joinHyphens: false } },
  tags: { analyzer: formAnalyzer, hasNgrams: true, needs: { joinHyphens: false, lowerCase: false } },
};

const NO_LISTS = { wordList: '', stopList: '', dropPronouns: 'none' } as const;

export interface VectoriserContext {
  /** For `styleOnly`: what `findFunctionWords` gave. */
  functionWords?: Int32Array;
  /** For the induced word classes: what `induceClasses` gave. */
  classes?: WordClasses;
  /** How the texts were tokenised, so that a list of words is read as they were. */
  tokenise?(text: string): Tokens;
}

/** Ids follow the order in which words are met, so store features by their names. */
export function vectoriserOf(
  lexicon: Lexicon,
  analysis: AnalyzerSettings,
  {
    functionWords = new Int32Array(0),
    classes,
    tokenise = (text) => lexicon.tokenise(text),
  }: VectoriserContext = {},
): Vectoriser {
  // Classes are told by case and punctuation too, so they read the tokens as they come.
  const kind = analysis.features === 'classes' ? null : KINDS[analysis.features];
  const cleaner = cleanerOf(lexicon, { ...analysis, ...kind?.needs });
  const mask = analysis.styleOnly ? createMasker(lexicon, functionWords) : undefined;
  const analyzer = kind?.analyzer(cleaner.lexicon, analysis.ngram) ?? classAnalyzer(lexicon, classes!);
  const ngrams = !kind || kind.hasNgrams ? { n: analysis.ngram, index: new NgramIndex() } : undefined;

  function clean(tokens: Tokens): Tokens {
    const masked = mask?.(tokens) ?? tokens;
    const cleaned = kind ? cleaner.clean(masked) : masked;
    return analysis.dropSpaces ? cleaned.map((token) => (formOf(token) << 2) | NO_GAP) : cleaned;
  }

  function places(tokens: Tokens): Int32Array {
    if (!kind) return tokens.map((_, i) => i);
    const [cleaned, sources] = [clean(tokens), cleaner.places(tokens)];
    const symbolsIn = (from: number, to: number): number =>
      analyzer.symbols(cleaned.subarray(from, to)).length;
    const found: number[] = [];
    for (let i = 0; i < cleaned.length; i++) {
      // What a token adds to the one before it, which for characters includes the space between.
      const before = Math.max(0, i - 1);
      for (let added = symbolsIn(before, i + 1) - symbolsIn(before, i); added > 0; added--)
        found.push(sources[2 * i]);
    }
    return Int32Array.from(found);
  }

  function select(counts: CountMatrix, selection: FeatureSelection, ranking: Ranking = {}): Int32Array {
    const { top, fromRank, culling } = selection;
    const { wordList, stopList, dropPronouns } = OF_WORDS.features.includes(analysis.features)
      ? selection
      : NO_LISTS;
    if (fromRank > top)
      throw new UserError('The first rank, {{fromRank}}, lies past the last, {{top}}.', { fromRank, top });
    const read = (entry: string): Int32Array => analyzer.symbols(cleaner.clean(tokenise(entry)));
    const entries = entriesOf(wordList);
    const listed = entries.flatMap((entry) => [
      ...(ngrams?.index.addAll(read(entry), ngrams.n) ?? read(entry)),
    ]);
    const pronouns = PRONOUNS[dropPronouns];
    const capitalised = pronouns.replace(/(?<!\S)./g, (first) => first.toUpperCase());
    const stopped = new Set(
      [...entriesOf(stopList), pronouns, capitalised].flatMap((entry) => [...read(entry)]),
    );
    const isStopped = (feature: number): boolean =>
      ngrams ? ngrams.index.symbols(feature).some((word) => stopped.has(word)) : stopped.has(feature);
    const features = selectFeatures(counts, {
      // One entry can give several features, and a list that is taken whole keeps them all.
      top: top >= entries.length ? Math.max(top, listed.length) : top,
      rankBy: ranking.rankBy,
      fewestRows: Math.max(ranking.fewestRows ?? 0, rowsToSurviveCulling(counts, culling)),
      among: entries.length === 0 ? undefined : [...new Set(listed)],
      isStopped: stopped.size > 0 ? isStopped : undefined,
    });
    return entries.length === 0
      ? features.subarray(fromRank - 1)
      : withoutCommonest(counts, features, fromRank - 1);
  }

  return { analyzer: reading(clean, analyzer), ngrams, cleaner, select, places };
}

import { MASK, createMasker, findFunctionWords } from '../features/masking.ts';
import { skeletonAnalyzer } from '../features/skeleton.ts';
import { characterAnalyzer, formAnalyzer, wordAnalyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { StyleAnalyzer } from './ngram-table.ts';

export const VIEW_NAMES = ['characters', 'words', 'masked', 'skeleton', 'content'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export interface StyleView {
  analyzer: StyleAnalyzer;
  /** The shortest and the longest n-gram. */
  orders: [number, number];
}

/** The ways in which some texts are read. `masked` and `content` part their function words from the rest. */
export function viewsOf(lexicon: Lexicon, texts: Tokens[]): Record<ViewName, StyleView> {
  const functionWords = findFunctionWords(lexicon, texts);
  return {
    characters: { analyzer: asCharacters(lexicon), orders: [1, 4] },
    words: { analyzer: asWords(lexicon), orders: [1, 2] },
    masked: { analyzer: asMasked(lexicon, functionWords), orders: [1, 3] },
    skeleton: { analyzer: asSkeleton(lexicon), orders: [1, 5] },
    content: { analyzer: asContent(lexicon, functionWords), orders: [1, 1] },
  };
}

export function asCharacters(lexicon: Lexicon): StyleAnalyzer {
  return {
    kind: 'characters',
    symbols: characterAnalyzer(lexicon).symbols,
    spell: (codePoints) => String.fromCodePoint(...codePoints).replaceAll(' ', '␣'),
  };
}

/** Words, numbers and punctuation, as they are written. */
export function asWords(lexicon: Lexicon): StyleAnalyzer {
  return { ...formAnalyzer(lexicon), kind: 'words' };
}

function asMasked(lexicon: Lexicon, functionWords: Int32Array): StyleAnalyzer {
  const mask = createMasker(lexicon, functionWords);
  const { spell } = wordAnalyzer(lexicon);
  return {
    kind: 'grammar',
    symbols: (tokens) => lexicon.lowerCase.all(mask(tokens)),
    spell: (terms) => spell(terms).replaceAll(MASK, '*'),
  };
}

function asSkeleton(lexicon: Lexicon): StyleAnalyzer {
  // No n-gram of it is ever shown: the masked view has the same marks, among words that can be read.
  return { kind: 'grammar', symbols: skeletonAnalyzer(lexicon).symbols, spell: String };
}

function asContent(lexicon: Lexicon, functionWords: Int32Array): StyleAnalyzer {
  const words = wordAnalyzer(lexicon);
  const dropped = new Set(functionWords);
  return {
    ...words,
    kind: 'words',
    symbols: (tokens) => words.symbols(tokens).filter((term) => !dropped.has(term)),
  };
}

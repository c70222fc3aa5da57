import { countMatrix } from '../../features/count-matrix.ts';
import { selectFeatures } from '../../features/select-features.ts';
import { characterAnalyzer, wordAnalyzer, type Analyzer } from '../../text/analyzers.ts';
import { NUMBER, WORD, type Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import type { StyleAnalyzer } from './ngram-table.ts';

const UNMASKED_WORDS = 300;
const ANY_WORD = -1;
const ANY_NUMBER = -2;

export function asCharacters(lexicon: Lexicon): StyleAnalyzer {
  return {
    kind: 'characters',
    symbols: characterAnalyzer(lexicon).symbols,
    spell: (codePoints) => String.fromCodePoint(...codePoints).replaceAll(' ', '␣'),
  };
}

/** Words, numbers and punctuation, as they are written. */
export function asWords({ forms }: Lexicon): StyleAnalyzer {
  return {
    kind: 'words',
    symbols: (tokens) => tokens.map(formOf),
    spell: (symbols) => symbols.map((form) => forms.name(form)).join(' '),
  };
}

/** Words, numbers and punctuation, in lower case. */
export function asLowerCase(lexicon: Lexicon): Analyzer {
  return { ...wordAnalyzer(lexicon), symbols: (tokens) => lexicon.lowerCase.all(tokens) };
}

/** Masks the topic: only punctuation and the reference's commonest words are left, as in "the * of his * ,". */
export function asGrammar(lexicon: Lexicon, reference: Tokens[]): StyleAnalyzer {
  const words = asLowerCase(lexicon);
  const counts = countMatrix(reference, words);
  const common = new Set(selectFeatures(counts, { top: UNMASKED_WORDS, fewestRows: 2, rankBy: 'rows' }));
  return {
    kind: 'grammar',
    symbols: (tokens) =>
      words.symbols(tokens).map((term, i) => {
        const kind = lexicon.kinds[formOf(tokens[i])];
        return kind === NUMBER ? ANY_NUMBER : kind === WORD && !common.has(term) ? ANY_WORD : term;
      }),
    spell: (symbols) =>
      symbols
        .map((term) => (term === ANY_WORD ? '*' : term === ANY_NUMBER ? '#' : words.spell([term])))
        .join(' '),
  };
}

import { range } from '../../numeric/arrays.ts';
import { NUMBER, WORD, type Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import { GramTable, type Reading } from './gram-table.ts';

const UNMASKED_WORDS = 300;
const ANY_WORD = -1;
const ANY_NUMBER = -2;

export function asCharacters(lexicon: Lexicon): Reading {
  return {
    kind: 'characters',
    symbols: (tokens) => lexicon.characters(tokens),
    spell: (codePoints) => String.fromCodePoint(...codePoints).replaceAll(' ', '␣'),
  };
}

/** Words, numbers and punctuation, as they are written. */
export function asWords({ forms }: Lexicon): Reading {
  return {
    kind: 'words',
    symbols: (tokens) => tokens.map(formOf),
    spell: (symbols) => symbols.map((form) => forms.name(form)).join(' '),
  };
}

function inLowerCase({ lowerCase }: Lexicon): Reading {
  return {
    kind: 'words',
    symbols: (tokens) => lowerCase.all(tokens),
    spell: (terms) => terms.map((term) => lowerCase.vocabulary.name(term)).join(' '),
  };
}

/** Masks the topic: only punctuation and the reference's commonest words are left, as in "the * of his * ,". */
export function asGrammar(lexicon: Lexicon, reference: Tokens[]): Reading {
  const words = inLowerCase(lexicon);
  const table = new GramTable(words, reference, { orders: [1, 1], most: UNMASKED_WORDS });
  const common = new Set(range(table.size).map((feature) => table.symbolsOf(feature)[0]));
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

import { countMatrix } from '../../features/count-matrix.ts';
import { placesOf, selectFeatures } from '../../features/select-features.ts';
import { induceClasses, type WordClasses } from '../../features/word-classes.ts';
import type { StyleAnalyzer } from '../../likeness/ngram-table.ts';
import { groupBy } from '../../numeric/arrays.ts';
import { wordAnalyzer, type Analyzer } from '../../text/analyzers.ts';
import { NUMBER, WORD, type Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';
import type { ReferencePassage } from '../verifier.ts';

const UNMASKED_WORDS = 300;
const ANY_WORD = -1;
const ANY_NUMBER = -2;

/** Words, numbers and punctuation, in lower case. */
export function asLowerCase(lexicon: Lexicon): Analyzer {
  return { ...wordAnalyzer(lexicon), symbols: (tokens) => lexicon.lowerCase.all(tokens) };
}

export function classesOf(lexicon: Lexicon, reference: ReferencePassage[], seed: number): WordClasses {
  const byAuthor = [...groupBy(reference, ({ author }) => author).values()];
  return induceClasses(
    lexicon,
    byAuthor.map((own) => own.map(({ tokens }) => tokens)),
    TUNING.induction,
    seed,
  );
}

/** Masks the topic: only punctuation and the reference's commonest words are left, as in "the * of his * ,". */
export function asGrammar(lexicon: Lexicon, reference: Tokens[]): StyleAnalyzer {
  const words = asLowerCase(lexicon);
  const counts = countMatrix(reference, words);
  const common = selectFeatures(counts, { top: UNMASKED_WORDS, fewestRows: 2, rankBy: 'rows' });
  const placeOf = placesOf(common, counts.size);
  return {
    kind: 'grammar',
    symbols(tokens) {
      const terms = words.symbols(tokens);
      const { kinds } = lexicon;
      for (let i = 0; i < terms.length; i++) {
        const kind = kinds[formOf(tokens[i])];
        if (kind === NUMBER) terms[i] = ANY_NUMBER;
        else if (kind === WORD && (terms[i] >= placeOf.length || placeOf[terms[i]] < 0)) terms[i] = ANY_WORD;
      }
      return terms;
    },
    spell: (symbols) =>
      symbols
        .map((term) => (term === ANY_WORD ? '*' : term === ANY_NUMBER ? '#' : words.spell([term])))
        .join(' '),
  };
}

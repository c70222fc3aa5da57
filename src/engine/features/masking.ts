import { range, spreadSample, withRoom } from '../numeric/arrays.ts';
import { wordAnalyzer } from '../text/analyzers.ts';
import { WORD, type Lexicon } from '../text/lexicon.ts';
import { formOf, gapOf, type Tokens } from '../text/tokens.ts';
import { countMatrix } from './count-matrix.ts';
import { selectFeatures } from './select-features.ts';

/** Stands for a masked word. It is a letter, so the word still counts as one. */
export const MASK = 'ˣ';

/** About the size of a language's list of function words. */
const UNMASKED_WORDS = 150;
const SEGMENT_TOKENS = 200;
const MOST_SEGMENTS_A_TEXT = 20;

/**
 * A corpus's function words, in lower case, with no list and so in any language: those of the highest document
 * frequency over short segments. A long text gives few segments, so that its heroine's name is not among them.
 */
export function findFunctionWords(lexicon: Lexicon, texts: readonly Tokens[]): string[] {
  const segments = texts.flatMap((tokens) =>
    spreadSample(range(Math.ceil(tokens.length / SEGMENT_TOKENS)), MOST_SEGMENTS_A_TEXT).map((i) =>
      tokens.subarray(i * SEGMENT_TOKENS, (i + 1) * SEGMENT_TOKENS),
    ),
  );
  const counts = countMatrix(segments, wordAnalyzer(lexicon));
  return Array.from(selectFeatures(counts, { top: UNMASKED_WORDS, rankBy: 'rows' }), counts.name);
}

/**
 * Text distortion (Stamatatos 2017): replaces each word that is not in `unmasked` by MASK. A token keeps its
 * place, so the masked ones are those that differ.
 */
export function createMasker(lexicon: Lexicon, unmasked: readonly string[]): (tokens: Tokens) => Tokens {
  const [mask] = lexicon.addForms(`${MASK}\n`);
  const kept = new Set(unmasked);
  /** By form: its replacement plus 1, or 0 until it is met. */
  let known = new Int32Array(0);
  const replace = (form: number): number =>
    lexicon.kinds[form] !== WORD || kept.has(lexicon.forms.name(form).toLowerCase()) ? form : mask;
  return (tokens) => {
    const replacements = (known = withRoom(known, lexicon.forms.size));
    const masked = new Int32Array(tokens.length);
    for (let i = 0; i < tokens.length; i++) {
      const form = formOf(tokens[i]);
      masked[i] = (((replacements[form] ||= replace(form) + 1) - 1) << 2) | gapOf(tokens[i]);
    }
    return masked;
  };
}

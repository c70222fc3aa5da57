import { range, spreadSample, withRoom } from '../numeric/arrays.ts';
import { wordAnalyzer } from '../text/analyzers.ts';
import { NUMBER, WORD, type Lexicon } from '../text/lexicon.ts';
import { formOf, gapOf, type Tokens } from '../text/tokens.ts';
import { countMatrix } from './count-matrix.ts';
import { selectFeatures } from './select-features.ts';

/** Stands for a masked word. It is a letter, so the word still counts as one. */
export const MASK = 'ˣ';

export type Masker = (tokens: Tokens) => Tokens;

/** About the size of a language's list of function words. */
const UNMASKED_WORDS = 150;
const SEGMENT_TOKENS = 200;
const MOST_SEGMENTS_A_TEXT = 20;

/**
 * A corpus's function words, as lower-case terms, with no list and so in any language: those of the highest
 * document frequency over short segments. A long text gives few, so that its heroine's name is not among them.
 */
export function findFunctionWords(lexicon: Lexicon, texts: readonly Tokens[]): Int32Array {
  const segments = texts.flatMap((tokens) =>
    spreadSample(range(Math.ceil(tokens.length / SEGMENT_TOKENS)), MOST_SEGMENTS_A_TEXT).map((i) =>
      tokens.subarray(i * SEGMENT_TOKENS, (i + 1) * SEGMENT_TOKENS),
    ),
  );
  const counts = countMatrix(segments, wordAnalyzer(lexicon));
  return selectFeatures(counts, { top: UNMASKED_WORDS, rankBy: 'rows' }).sort();
}

/**
 * Text distortion (Stamatatos 2017): replaces each word that is not in `unmasked` by MASK, and each number
 * by 0. A token keeps its place, so the masked ones are those that differ.
 */
export function createMasker(lexicon: Lexicon, unmasked: Int32Array): Masker {
  const [mask, zero] = lexicon.addForms(`${MASK}\n0\n`);
  const kept = new Set(unmasked);
  /** By form: its replacement plus 1, or 0 until it is met. */
  let known = new Int32Array(0);
  function replace(form: number): number {
    if (lexicon.kinds[form] === NUMBER) return zero;
    return lexicon.kinds[form] !== WORD || kept.has(lexicon.lowerCase.ofForm[form]) ? form : mask;
  }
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

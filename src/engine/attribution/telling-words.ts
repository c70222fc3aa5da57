import { PUNCTUATION, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import type { Evidence } from './model.ts';

const WORDS_PER_SIDE = 10;

/** Sums the unmasked tokens' weights by word, and as typed by mark too, and keeps the heaviest on each side. */
export function findTellingWords(
  lexicon: Lexicon,
  tokens: Tokens,
  weights: Float64Array,
  masked: Uint8Array,
): Evidence['tellingWords'] {
  const terms = lexicon.lowerCase.all(tokens);
  const totals = new Map<number, { term: number; weight: number; count: number }>();
  for (let i = 0; i < tokens.length; i++) {
    const isMark = lexicon.asTyped && lexicon.kinds[formOf(tokens[i])] === PUNCTUATION;
    if (masked[i] || (!isMark && !lexicon.isWord(tokens[i]))) continue;
    // A mark goes by its form, complemented, since its term is folded.
    const term = isMark ? ~formOf(tokens[i]) : terms[i];
    let total = totals.get(term);
    if (!total) totals.set(term, (total = { term, weight: 0, count: 0 }));
    total.weight += weights[i];
    total.count++;
  }
  const ranked = [...totals.values()].sort((a, b) => b.weight - a.weight);
  return [
    ...ranked.filter(({ weight }) => weight > 0).slice(0, WORDS_PER_SIDE),
    ...ranked.filter(({ weight }) => weight < 0).slice(-WORDS_PER_SIDE),
  ].map(({ term, weight, count }) => ({
    word: term < 0 ? lexicon.forms.name(~term) : lexicon.lowerCase.vocabulary.name(term),
    weight,
    count,
  }));
}

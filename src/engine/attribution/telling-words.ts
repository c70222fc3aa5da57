import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Evidence } from './model.ts';

const WORDS_PER_SIDE = 10;

/** Sums the tokens' weights by word, and keeps the heaviest on each side. */
export function findTellingWords(
  lexicon: Lexicon,
  tokens: Tokens,
  weights: Float64Array,
): Evidence['tellingWords'] {
  const terms = lexicon.lowerCase.all(tokens);
  const totals = new Map<number, { term: number; weight: number; count: number }>();
  for (let i = 0; i < tokens.length; i++) {
    if (!lexicon.isWord(tokens[i])) continue;
    let total = totals.get(terms[i]);
    if (!total) totals.set(terms[i], (total = { term: terms[i], weight: 0, count: 0 }));
    total.weight += weights[i];
    total.count++;
  }
  const ranked = [...totals.values()].sort((a, b) => b.weight - a.weight);
  return [
    ...ranked.filter(({ weight }) => weight > 0).slice(0, WORDS_PER_SIDE),
    ...ranked.filter(({ weight }) => weight < 0).slice(-WORDS_PER_SIDE),
  ].map(({ term, weight, count }) => ({ word: lexicon.lowerCase.vocabulary.name(term), weight, count }));
}

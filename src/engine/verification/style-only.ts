import { createMasker, findFunctionWords, type Masker } from '../features/masking.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { oncePerSide, type Comparer, type Pair, type ReferencePassage } from './verifier.ts';

/** Leaves the function words of the reference. Verifiers know a passage by its array, so each is masked once. */
export function maskerFor(lexicon: Lexicon, reference: ReferencePassage[]): Masker {
  const texts = reference.map(({ tokens }) => tokens);
  const mask = createMasker(lexicon, findFunctionWords(lexicon, texts));
  const masked = new WeakMap<Tokens, Tokens>();
  return (tokens) => masked.get(tokens) ?? masked.set(tokens, mask(tokens)).get(tokens)!;
}

export function maskComparer({ score, explain }: Comparer, mask: Masker): Comparer {
  const maskSide = oncePerSide((side) => side.map(mask));
  const maskPair = ({ known, questioned }: Pair): Pair => ({
    known: maskSide(known),
    questioned: maskSide(questioned),
  });
  return {
    score: (cohort, pairs) => score(cohort, pairs.map(maskPair)),
    explain: (cohort, pair) => explain(cohort, maskPair(pair)),
  };
}

// Any method can be blind to the topic: its texts are masked before it reads them, in training and afterwards.
import { STYLE_ONLY } from '../../options/features.ts';
import type { Settings } from '../../options/settings.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import { createMasker, findFunctionWords, type Masker } from '../features/masking.ts';
import type { Scorer } from '../selection/estimator.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Method, StackedMethod } from './method.ts';

/** The lower-case terms that stay readable. Null where nothing is masked. */
export type Unmasked = Int32Array | null;

export function withStyleOnly(method: Method | StackedMethod): Method | StackedMethod {
  return { ...method, settings: { ...STYLE_ONLY, ...method.settings } };
}

export function chooseUnmasked({ lexicon, texts }: TrainingSet, { styleOnly }: Settings): Unmasked {
  const tokens = texts.map((text) => text.tokens);
  return styleOnly ? findFunctionWords(lexicon, tokens) : null;
}

export function maskerOf(lexicon: Lexicon, unmasked: Unmasked): Masker {
  return unmasked ? createMasker(lexicon, unmasked) : (tokens) => tokens;
}

export function maskSet(set: TrainingSet, unmasked: Unmasked): TrainingSet {
  const mask = maskerOf(set.lexicon, unmasked);
  return { ...set, texts: set.texts.map((text) => ({ ...text, tokens: mask(text.tokens) })) };
}

export function maskScorer({ score, explain }: Scorer, mask: Masker): Scorer {
  return {
    score: (tokens) => score(mask(tokens)),
    explain: explain && ((tokens, first, second) => explain(mask(tokens), first, second)),
  };
}

import { cutPassages } from '../../corpus/passages.ts';
import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { windowsOf } from '../../distances/novelty.ts';
import { concatenate, joined, quantile, spreadSample } from '../../numeric/arrays.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { registerOf, type Register } from '../../text/register.ts';
import type { Tokens } from '../../text/tokens.ts';

const PASSAGE_WORDS = 500;
const MOST_PASSAGES = 40;
const SAMPLED_TOKENS = 150;
const ODD_PASSAGES = 0.1;

/** For each author, the sadhu shares of some of their passages. Empty for one who does not write Bengali. */
export function measureRegisters(set: TrainingSet): number[][] {
  return textsByAuthor(set).map((texts) => {
    const passages = cutPassages(set.lexicon, joined(texts.map(({ tokens }) => tokens)), PASSAGE_WORDS);
    const registers = spreadSample(passages, MOST_PASSAGES).flatMap(
      (passage) => registerOf(set.lexicon, passage) ?? [],
    );
    return registers.map(({ share }) => Math.round(100 * share) / 100);
  });
}

/** Each new word is matched against patterns, so a book is read in part. */
export function sampleRegister(lexicon: Lexicon, tokens: Tokens): Register | null {
  const isLong = tokens.length > MOST_PASSAGES * SAMPLED_TOKENS;
  return registerOf(lexicon, isLong ? concatenate(windowsOf(tokens, SAMPLED_TOKENS, MOST_PASSAGES)) : tokens);
}

/** How far a text's sadhu share is from the nearest of an author's passages, but for a few odd ones. */
export function registerGap(shares: number[], { share }: Register): number {
  return (
    quantile(
      shares.map((other) => Math.abs(other - share)),
      ODD_PASSAGES,
    ) ?? 0
  );
}

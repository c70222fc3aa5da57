import { cutPassages } from '../../corpus/passages.ts';
import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { joined, quantile, spreadSample } from '../../numeric/arrays.ts';
import { registerOf, type Register } from '../../text/register.ts';

const PASSAGE_WORDS = 500;
const MOST_PASSAGES = 40;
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

/** How far a text's sadhu share is from the nearest of an author's passages, but for a few odd ones. */
export function registerGap(shares: number[], { share }: Register): number {
  return (
    quantile(
      shares.map((other) => Math.abs(other - share)),
      ODD_PASSAGES,
    ) ?? 0
  );
}

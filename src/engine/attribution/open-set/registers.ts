import { cutPassages } from '../../corpus/passages.ts';
import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { concatenate, mean, spreadSample } from '../../numeric/arrays.ts';
import { registerOf, type Register } from '../../text/register.ts';
import { TUNING } from '../../tuning.ts';

const PASSAGE_WORDS = 500;
const MOST_PASSAGES = 40;

/** For each author, the sadhu shares of some of their passages. Empty for one who does not write Bengali. */
export function measureRegisters(set: TrainingSet): number[][] {
  return textsByAuthor(set).map((texts) => {
    const passages = cutPassages(set.lexicon, concatenate(texts.map(({ tokens }) => tokens)), PASSAGE_WORDS);
    const registers = spreadSample(passages, MOST_PASSAGES).flatMap(
      (passage) => registerOf(set.lexicon, passage) ?? [],
    );
    return registers.map(({ share }) => Math.round(100 * share) / 100);
  });
}

/**
 * Whether the register may have decided in place of the style: the leader is not known in the text's register,
 * or most candidates are not, and so lose to whoever is.
 */
export function differsInRegister(registers: number[][], { share }: Register, leader: number): boolean {
  const lacks = (shares: number[]): boolean =>
    shares.length > 0 &&
    mean(shares.map((other) => Number(Math.abs(other - share) <= TUNING.checks.registerGap))) <
      TUNING.checks.registerShare;
  return lacks(registers[leader]) || 2 * registers.filter(lacks).length > registers.length;
}

import { argmax, mean } from '../../numeric/arrays.ts';
import type { Register } from '../../text/register.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { Familiarity } from '../familiarity.ts';
import type { Model } from '../model.ts';
import { USUAL_CLAUSES, type Oddness } from './clause-habits.ts';
import { registerGap } from './registers.ts';
import { NO_OVERLAPS, type Overlaps } from '../../distances/subjects.ts';
import type { Typicality } from './typicality.ts';

/** How a text compares with the known ones. */
export interface Likeness extends Familiarity, Oddness, Overlaps {
  /** To the leader's own works, as a standard score. Null if the model cannot tell. */
  typicality: number | null;
  /** How well the runner-up knows the text's words, over how well the leader does. Near 0 for one who writes another language. */
  rivalFamiliar: number;
  /** How far the text's register is from what is known of the leader, and of the other candidates on average. */
  leaderRegisterGap: number;
  rivalRegisterGap: number;
}

interface Reading {
  tokens: Tokens;
  /** Of every writer. */
  logits: Float64Array;
  familiarity: Familiarity;
  register: Register | null;
}

export function likenessOf(
  { authors, openSet }: Model,
  profiles: Typicality | null,
  { tokens, logits, familiarity, register }: Reading,
): Likeness {
  const leader = argmax(logits.subarray(0, authors.length));
  const runnerUp = argmax(logits.with(leader, -Infinity));
  const gaps = register ? authors.map((_, author) => registerGap(openSet!.registers[author], register)) : [];
  const [toRival, toLeader] =
    profiles && familiarity.words > 0 ? profiles.familiarTo(tokens, [runnerUp, leader]) : [1, 1];
  return {
    ...familiarity,
    ...(profiles?.oddnessOf(tokens, leader) ?? USUAL_CLAUSES),
    ...(profiles?.overlapsOf(tokens, leader) ?? NO_OVERLAPS),
    typicality: profiles?.of(tokens, leader) ?? null,
    rivalFamiliar: toRival / toLeader,
    leaderRegisterGap: gaps[leader] ?? 0,
    rivalRegisterGap: mean(gaps.toSpliced(leader, 1)),
  };
}

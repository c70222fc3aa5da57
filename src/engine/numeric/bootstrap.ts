import type { Random } from './random.ts';

/** Fills `draws` with how often each item comes up in as many draws as there are items. */
export function drawWithReplacement(draws: Int32Array, random: Random): Int32Array {
  draws.fill(0);
  for (let i = 0; i < draws.length; i++) draws[random.below(draws.length)]++;
  return draws;
}

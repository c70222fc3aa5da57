import { UNSPACED_LETTERS } from './classify.ts';
import { foldTypesetting } from './fold.ts';
import type { Cutter } from './unspaced.ts';

const LETTER = UNSPACED_LETTERS.source;
/** Thai and Lao write these vowels before their consonant. */
const LEADING = '[เ-ไເ-ໄ]';
/** A consonant stacked below, as in Khmer and Burmese; a mark; or a Thai or Lao vowel that follows. */
const TRAILING = String.raw`[\u17d2\u1039]\p{L}|[\p{M}\p{Grapheme_Extend}\p{DI}_ะาำๅະາຳ]`;
/** What no cut parts: a letter with all that hangs on it, a Tibetan tsheg, or a word of another script. */
const CLUSTER = new RegExp(`${LEADING}?${LETTER}(?:${TRAILING})*|[་༌]|(?:(?!${LETTER})[^་༌])+`, 'gu');
const HAN = /\p{sc=Han}/u;
/** In clusters. */
const LONGEST_WORD = { han: 4, other: 12 };
/** By Zipf's law, a word's share of a text is about one in this many times its rank. */
const ZIPF = 10;

/**
 * Cuts a run without spaces into its likeliest words (Viterbi, on a unigram model), with no help from the platform's
 * dictionary. `rankOf` gives a word's place by frequency among `size` known ones, from 0, or else -1.
 */
export function knownWordCutter(rankOf: (word: string) => number, size: number): Cutter {
  const costOf = (rank: number): number => Math.log(ZIPF * (rank + 1));
  return (run) => {
    const raw = run.match(CLUSTER)!;
    const clusters = foldTypesetting(`${raw.join('\n')}\n`).split('\n', raw.length);
    // For the best cut of the clusters from i on: its cost, and where its first word ends.
    const costs = new Float64Array(clusters.length + 1);
    const next = new Int32Array(clusters.length);
    for (let i = clusters.length - 1; i >= 0; i--) {
      [costs[i], next[i]] = [costOf(size) + costs[i + 1], i + 1];
      const last = Math.min(clusters.length, i + LONGEST_WORD[HAN.test(clusters[i]) ? 'han' : 'other']);
      for (let end = i + 1, word = ''; end <= last; end++) {
        const rank = rankOf((word += clusters[end - 1]));
        const cost = rank < 0 ? Infinity : costOf(rank) + costs[end];
        // Engines round a logarithm differently, which must not decide between equal cuts.
        if (cost < costs[i] - 1e-9) [costs[i], next[i]] = [cost, end];
      }
    }
    const ends: number[] = [];
    for (let i = 0; i < raw.length; i = next[i])
      ends.push((ends.at(-1) ?? 0) + raw.slice(i, next[i]).join('').length);
    return ends;
  };
}

import type { Keyness } from '../../options/exploration.ts';
import { sum } from '../numeric/arrays.ts';

/** How one group of texts uses each word. The arrays are by word id. */
export interface WordUse {
  counts: Int32Array;
  /** How many segments hold the word. */
  segmentsWith: Int32Array;
  words: number;
  segments: number;
}

export interface Keyword extends Record<Keyness, number> {
  id: number;
  /** The keyness that was asked for. */
  score: number;
  /** In the first group and in the second, like the next two. */
  counts: number[];
  perTenThousand: number[];
  segmentShares: number[];
}

/** Counts words, and the segments that hold them. A text is cut evenly, into segments as near `length` as fit. */
export function measureUsage(texts: readonly Int32Array[], vocabularySize: number, length: number): WordUse {
  const counts = new Int32Array(vocabularySize);
  const segmentsWith = new Int32Array(vocabularySize);
  const lastSeenIn = new Int32Array(vocabularySize);
  let segments = 0;
  for (const text of texts) {
    const size = Math.ceil(text.length / Math.max(1, Math.round(text.length / length)));
    for (let start = 0; start < text.length; start += size) {
      segments++;
      for (let i = start, end = Math.min(start + size, text.length); i < end; i++) {
        const word = text[i];
        counts[word]++;
        if (lastSeenIn[word] !== segments) segmentsWith[word]++;
        lastSeenIn[word] = segments;
      }
    }
  }
  return { counts, segmentsWith, words: sum(counts), segments };
}

/** The words that most mark each group, from the first group's strongest to the second's. */
export function findKeywords(first: WordUse, second: WordUse, keyness: Keyness, perSide: number): Keyword[] {
  const scoreOf = (id: number, by: Keyness): number => SCORES[by](first, second, id);
  // Eder's is ±1 for every word that one group lacks, however rare. As in stylo, those are passed over.
  const isRanked = (id: number): boolean =>
    keyness !== 'eder-zeta' || first.counts[id] * second.counts[id] > 0;
  const scores = Float64Array.from(first.counts, (_, id) => (isRanked(id) ? scoreOf(id, keyness) : 0));
  const sorted = scores.toSorted();
  const last = Math.min(perSide, sorted.length) - 1;

  const strongest = (sign: number, bar: number): number[] => {
    const ids: number[] = [];
    scores.forEach((score, id) => sign * score > 0 && sign * score >= sign * bar && ids.push(id));
    const total = (id: number): number => first.counts[id] + second.counts[id];
    return ids.sort((a, b) => sign * (scores[b] - scores[a]) || total(b) - total(a)).slice(0, perSide);
  };
  const groups = [first, second];
  return [...strongest(1, sorted.at(-1 - last)!), ...strongest(-1, sorted[last]).reverse()].map((id) => ({
    id,
    score: scores[id],
    zeta: scoreOf(id, 'zeta'),
    'eder-zeta': scoreOf(id, 'eder-zeta'),
    'log-likelihood': scoreOf(id, 'log-likelihood'),
    counts: groups.map(({ counts }) => counts[id]),
    perTenThousand: groups.map(({ counts, words }) => (10_000 * counts[id]) / words),
    segmentShares: groups.map(({ segmentsWith, segments }) => segmentsWith[id] / segments),
  }));
}

const SCORES = { zeta, 'eder-zeta': ederZeta, 'log-likelihood': logLikelihood };

/** Craig's Zeta, from -1 to 1. */
function zeta(first: WordUse, second: WordUse, id: number): number {
  return first.segmentsWith[id] / first.segments - second.segmentsWith[id] / second.segments;
}

/** Craig's over the sum of the two shares, as in stylo's `oppose`. It favours the rarer words. */
function ederZeta(first: WordUse, second: WordUse, id: number): number {
  const both = first.segmentsWith[id] / first.segments + second.segmentsWith[id] / second.segments;
  return both && zeta(first, second, id) / both;
}

/** Dunning's G², as Rayson and Garside (2000) compute it; negative where the second group's rate is higher. */
function logLikelihood(first: WordUse, second: WordUse, id: number): number {
  const [a, b] = [first.counts[id], second.counts[id]];
  const rate = (a + b) / (first.words + second.words);
  const part = (count: number, words: number): number => count && count * Math.log(count / (rate * words));
  return Math.sign(a * second.words - b * first.words) * 2 * (part(a, first.words) + part(b, second.words));
}

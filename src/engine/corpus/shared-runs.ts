import { PairIndex } from '../numeric/pair-index.ts';
import { totalLength } from '../numeric/arrays.ts';
import { WORD, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';

export interface SharedRuns {
  /** For each text, how many distinct runs were sampled from it. */
  sampled: Int32Array;
  /** The ids of the runs that may be in another text too: text t's are from `starts[t]` up to `starts[t + 1]`. */
  runs: Int32Array;
  starts: Int32Array;
  /** By run: how many texts hold it. */
  holders: Int32Array;
}

/** Each word shifts the hash by this many bits, so after six words it has left no trace. */
const BITS_PER_WORD = 6;
/** Slots of the filter for each run: more let fewer unshared runs through. */
const SLOTS_PER_RUN = 16;

/**
 * The runs of six words that texts have in common. One run in four is sampled, by its hash, so every text samples
 * the same ones. Most runs occur once, and a small filter of two bits a slot keeps those out of the index.
 */
export function findSharedRuns({ kinds }: Lexicon, texts: Tokens[]): SharedRuns {
  // Holds hashes, then those of them that recur, then their ids: each step writes behind where it reads.
  const runs = new Int32Array(totalLength(texts) + 1);
  const starts = new Int32Array(texts.length + 1);
  const sampled = new Int32Array(texts.length);
  texts.forEach((tokens, text) => (starts[text + 1] = sampleRuns(tokens, kinds, runs, starts[text])));
  const filter = filterOf(runs, starts[texts.length]);

  for (let text = 0, from = 0; text < texts.length; text++) {
    const to = starts[text + 1];
    starts[text + 1] = keepRecurring(runs, from, to, starts[text], filter);
    sampled[text] = to - from;
    from = to;
  }
  return { sampled, runs, starts, holders: numberRuns(runs, starts, sampled) };
}

/** Writes the sampled hashes from `filled` on, and returns where they end. It has no branch to mispredict. */
function sampleRuns(tokens: Tokens, kinds: Uint8Array, hashes: Int32Array, filled: number): number {
  for (let i = 0, bits = 0, run = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    const isWord = +(kinds[form] === WORD);
    const word = Math.imul(form + 1, 0x85ebca6b);
    run = ((run << (BITS_PER_WORD * isWord)) + ((word ^ (word >>> 15)) & -isWord)) | 0;
    bits += BITS_PER_WORD * isWord;
    const hash = (hashes[filled] = Math.imul(run ^ (run >>> 16), 0x9e3779b1));
    filled += isWord & +(bits > 32) & +(hash >>> 30 === 0);
  }
  return filled;
}

/** Each integer is 16 slots. A slot's low bit says that a hash was met, and the bit 16 above it, met again. */
function filterOf(hashes: Int32Array, count: number): Int32Array {
  const filter = new Int32Array(
    2 ** Math.ceil(Math.log2(Math.min(SLOTS_PER_RUN * count + 16, 2 ** 30))) / 16,
  );
  for (let i = 0, mask = filter.length - 1; i < count; i++) {
    const at = (hashes[i] >>> 4) & mask;
    const bit = 1 << (hashes[i] & 15);
    filter[at] |= bit | ((filter[at] & bit) << 16);
  }
  return filter;
}

/** Moves the hashes that were met again down to `kept`, and returns where they end. */
function keepRecurring(
  hashes: Int32Array,
  from: number,
  to: number,
  kept: number,
  filter: Int32Array,
): number {
  for (let i = from, mask = filter.length - 1; i < to; i++) {
    const hash = (hashes[kept] = hashes[i]);
    kept += (filter[(hash >>> 4) & mask] >>> (16 + (hash & 15))) & 1;
  }
  return kept;
}

/** Replaces hashes by ids, drops those that a text repeats, and gives each run's number of holders. */
function numberRuns(runs: Int32Array, starts: Int32Array, sampled: Int32Array): Int32Array {
  const count = starts[sampled.length];
  const index = new PairIndex();
  index.reserve((count >> 1) + 1);
  const [holders, lastHolder] = [new Int32Array(count), new Int32Array(count)];
  for (let text = 0, i = 0, kept = 0; text < sampled.length; starts[++text] = kept) {
    for (const end = starts[text + 1]; i < end; i++) {
      const run = index.add(runs[i], 0);
      if (lastHolder[run] === text + 1) {
        sampled[text]--;
        continue;
      }
      lastHolder[run] = text + 1;
      holders[run]++;
      runs[kept++] = run;
    }
  }
  return holders.subarray(0, index.size);
}

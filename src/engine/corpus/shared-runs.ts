import { PairIndex } from '../features/pair-index.ts';
import { range, sum } from '../numeric/arrays.ts';
import { WORD, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';

export interface SharedRuns {
  /** For each text, how many distinct runs were sampled from it. */
  sampled: Int32Array;
  /** By text, in order: the ids of its runs that may be in another text too. */
  shared: Map<number, number[]>;
  /** By run: how many texts hold it. */
  holders: number[];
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
  const buffer = new Int32Array(sum(texts.map(({ length }) => length)) + 1);
  let filled = 0;
  const hashes = texts.map((tokens) =>
    buffer.subarray(filled, (filled = sampleRuns(tokens, kinds, buffer, filled))),
  );

  const slots = 2 ** Math.ceil(Math.log2(Math.min(SLOTS_PER_RUN * filled + 32, 2 ** 30)));
  const [once, twice] = range(2).map(() => new Int32Array(slots / 32));
  for (const own of hashes) markRuns(own, once, twice);

  const index = new PairIndex();
  const runs: SharedRuns = { sampled: new Int32Array(texts.length), shared: new Map(), holders: [] };
  const lastText: number[] = [];
  hashes.forEach((own, text) => {
    const recurring = keepMarked(own, twice);
    const ids: number[] = [];
    for (let i = 0; i < recurring; i++) {
      const run = index.add(own[i], 0);
      if (lastText[run] === text) continue;
      lastText[run] = text;
      runs.holders[run] = (runs.holders[run] ?? 0) + 1;
      ids.push(run);
    }
    runs.sampled[text] = own.length - recurring + ids.length;
    if (ids.length > 0) runs.shared.set(text, ids);
  });
  return runs;
}

/** Writes the sampled hashes from `filled` on, and returns where they end. */
function sampleRuns(tokens: Tokens, kinds: Uint8Array, hashes: Int32Array, filled: number): number {
  for (let i = 0, words = 0, run = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    if (kinds[form] !== WORD) continue;
    const word = Math.imul(form + 1, 0x85ebca6b);
    run = ((run << BITS_PER_WORD) + (word ^ (word >>> 15))) | 0;
    if (++words * BITS_PER_WORD < 32) continue;
    const hash = Math.imul(run ^ (run >>> 16), 0x9e3779b1);
    // Written always and kept one time in four, which spares a branch that no processor can predict.
    hashes[filled] = hash;
    filled += ((hash >>> 30) - 1) >>> 31;
  }
  return filled;
}

function markRuns(hashes: Int32Array, once: Int32Array, twice: Int32Array): void {
  for (let i = 0; i < hashes.length; i++) {
    const at = (hashes[i] >>> 5) & (once.length - 1);
    const bit = 1 << hashes[i];
    twice[at] |= once[at] & bit;
    once[at] |= bit;
  }
}

/** Moves the marked hashes to the front, and counts them. */
function keepMarked(hashes: Int32Array, marks: Int32Array): number {
  let kept = 0;
  for (let i = 0; i < hashes.length; i++) {
    const hash = (hashes[kept] = hashes[i]);
    kept += (marks[(hash >>> 5) & (marks.length - 1)] >>> hash) & 1;
  }
  return kept;
}

import { totalLength } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { WORD, type Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';

export interface SharedShingles {
  /** For each text, how many distinct shingles were sampled from it. */
  sampled: Int32Array;
  /** The ids of those that may be in another text too: text t's are from `starts[t]` up to `starts[t + 1]`. */
  shingles: Int32Array;
  starts: Int32Array;
  /** By shingle. */
  documentFrequencies: Int32Array;
}

/** Each word shifts the hash by this many bits, so after six words it has left no trace. */
const BITS_PER_WORD = 6;
/** Slots of the filter for each shingle: more let fewer unshared ones through. */
const SLOTS_PER_SHINGLE = 16;

/** A text's shingles (Broder 1997): a hash of every run of six words, whatever their case and punctuation. */
export function shinglesOf(lexicon: Lexicon, tokens: Tokens): Int32Array {
  const hashes = new Int32Array(tokens.length + 1);
  return hashes.subarray(0, writeShingles(tokens, lexicon, 1, hashes, 0));
}

/**
 * The shingles that texts have in common. One in `oneIn` is sampled, by its hash, so every text samples the same
 * ones. Most occur once, and a small filter of two bits a slot keeps those out of the index.
 */
export function findSharedShingles(lexicon: Lexicon, texts: Tokens[], oneIn: number): SharedShingles {
  // Holds hashes, then those of them that recur, then their ids: each step writes behind where it reads.
  const shingles = new Int32Array(totalLength(texts) + 1);
  const starts = new Int32Array(texts.length + 1);
  const sampled = new Int32Array(texts.length);
  for (const [text, tokens] of texts.entries())
    starts[text + 1] = writeShingles(tokens, lexicon, oneIn, shingles, starts[text]);
  const filter = filterOf(shingles, starts[texts.length]);

  for (let text = 0, from = 0; text < texts.length; text++) {
    const to = starts[text + 1];
    starts[text + 1] = keepRecurring(shingles, from, to, starts[text], filter);
    sampled[text] = to - from;
    from = to;
  }
  return { sampled, shingles, starts, documentFrequencies: numberShingles(shingles, starts, sampled) };
}

/** Writes the sampled hashes from `filled` on, and returns where they end. It has no branch to mispredict. */
function writeShingles(
  tokens: Tokens,
  lexicon: Lexicon,
  oneIn: number,
  hashes: Int32Array,
  filled: number,
): number {
  const [{ kinds }, { ofForm, vocabulary }] = [lexicon, lexicon.lowerCase];
  const hashOfTerm = vocabulary.hashes;
  const highestSampled = (2 ** 30 / oneIn - 1) | 0;
  for (let i = 0, bits = 0, rolling = 0; i < tokens.length; i++) {
    const form = formOf(tokens[i]);
    const isWord = +(kinds[form] === WORD);
    const word = Math.imul(hashOfTerm[ofForm[form]], 0x85ebca6b);
    rolling = ((rolling << (BITS_PER_WORD * isWord)) + ((word ^ (word >>> 15)) & -isWord)) | 0;
    bits += BITS_PER_WORD * isWord;
    const hash = (hashes[filled] = Math.imul(rolling ^ (rolling >>> 16), 0x9e3779b1));
    filled += isWord & +(bits > 32) & +(hash >>> 2 <= highestSampled);
  }
  return filled;
}

/** Each integer is 16 slots. A slot's low bit says that a hash was met, and the bit 16 above it, met again. */
function filterOf(hashes: Int32Array, count: number): Int32Array {
  const filter = new Int32Array(
    2 ** Math.ceil(Math.log2(Math.min(SLOTS_PER_SHINGLE * count + 16, 2 ** 30))) / 16,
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

/** Replaces hashes by ids, drops those that a text repeats, and gives each shingle's document frequency. */
function numberShingles(shingles: Int32Array, starts: Int32Array, sampled: Int32Array): Int32Array {
  const count = starts[sampled.length];
  const index = new PairIndex();
  index.reserve((count >> 1) + 1);
  const [frequencies, lastText] = [new Int32Array(count), new Int32Array(count)];
  for (let text = 0, i = 0, kept = 0; text < sampled.length; starts[++text] = kept) {
    for (const end = starts[text + 1]; i < end; i++) {
      const shingle = index.add(shingles[i], 0);
      if (lastText[shingle] === text + 1) {
        sampled[text]--;
        continue;
      }
      lastText[shingle] = text + 1;
      frequencies[shingle]++;
      shingles[kept++] = shingle;
    }
  }
  return frequencies.subarray(0, index.size);
}

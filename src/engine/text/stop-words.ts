import { withRoom } from '../numeric/arrays.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Removes a list of words from texts given as ids in a vocabulary, which may still grow. */
export class StopWords {
  private stopped = new Uint8Array(0);
  private wordsSeen = 0;

  constructor(
    private readonly list: readonly string[],
    private readonly vocabulary: Vocabulary,
  ) {}

  removeFrom(words: Int32Array): Int32Array {
    const kept = new Int32Array(words.length);
    return kept.subarray(0, copyUnless(this.catchUp(), words, kept));
  }

  private catchUp(): Uint8Array {
    const { vocabulary } = this;
    if (this.wordsSeen === vocabulary.size) return this.stopped;
    this.stopped = withRoom(this.stopped, (this.wordsSeen = vocabulary.size));
    for (const word of this.list) {
      const id = vocabulary.find(word);
      if (id >= 0) this.stopped[id] = 1;
    }
    return this.stopped;
  }
}

/** Gives the number of words copied. */
function copyUnless(stopped: Uint8Array, words: Int32Array, kept: Int32Array): number {
  let count = 0;
  for (let i = 0; i < words.length; i++) if (stopped[words[i]] === 0) kept[count++] = words[i];
  return count;
}

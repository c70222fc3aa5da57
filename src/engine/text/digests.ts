import { range } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { sipHash } from './sip-hash.ts';
import { Vocabulary } from './vocabulary.ts';

/**
 * A list of strings that can be looked up but not read: string i is the 64 bits at `keys[2i]`. Among a million
 * strings, the odds that any two share a digest are one in thirty million.
 */
export interface Digests {
  salt: number[];
  keys: Int32Array;
}

const digest = new Int32Array(2);

/** The salt follows from the strings, so each model has its own and training stays repeatable. */
export function digestAll(names: readonly string[]): Digests {
  let units = 0;
  for (const name of names) for (let i = 0; i < name.length; i++) units = (units + name.charCodeAt(i)) | 0;
  const salt = [units, names.length];
  const keys = new Int32Array(2 * names.length);
  names.forEach((name, i) => keys.set(sipHash(name, salt, digest), 2 * i));
  return { salt, keys };
}

/** A vocabulary whose first ids belong to digests. It learns an entry's spelling when the entry is added. */
export class DigestVocabulary extends Vocabulary {
  private readonly salt: number[];
  private readonly index: PairIndex;
  private readonly spellings = new Map<number, string>();

  constructor({ salt, keys }: Digests) {
    super();
    this.salt = salt;
    this.index = new PairIndex(keys);
    this.size = this.index.size;
  }

  override add(text: string, start = 0, end = text.length): number {
    const name = text.slice(start, end);
    sipHash(name, this.salt, digest);
    const id = this.index.add(digest[0], digest[1]);
    this.spellings.set(id, name);
    this.size = this.index.size;
    return id;
  }

  override find(text: string): number {
    sipHash(text, this.salt, digest);
    return this.index.find(digest[0], digest[1]);
  }

  /** Empty for an entry that has not been met. */
  override name(id: number): string {
    return this.spellings.get(id) ?? '';
  }

  override lines(first = 0): string {
    return range(this.size - first)
      .map((i) => `${this.name(first + i)}\n`)
      .join('');
  }
}

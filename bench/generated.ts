import type { Document } from '../src/engine/corpus/document.ts';
import { range } from '../src/engine/numeric/arrays.ts';
import { Random } from '../src/engine/numeric/random.ts';

const SYLLABLES = [...'bdghklmnprstvy'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel),
);

/** Seeded nonsense with Zipf's word frequencies, in which each author has favourite words. */
export function generateCorpus(authors: number, worksEach: number, wordsEach: number, seed = 1): Document[] {
  const random = new Random(seed);
  return range(authors * worksEach).map((i) => {
    const author = i % authors;
    const words = range(wordsEach).map(() => {
      const rank = Math.floor(50_000 ** random.next());
      const word = spell(random.next() < 0.2 ? rank + (Math.imul(rank + 1, author + 1) % 97) : rank);
      return word + (random.next() < 0.12 ? ',..'[random.below(3)] : '');
    });
    return { name: `text ${i}`, author: `author ${author}`, work: `work ${i}`, text: words.join(' ') };
  });
}

export function toJsonLines(documents: Omit<Document, 'name'>[]): string {
  return documents
    .map(({ author, work, text, fields }) => `${JSON.stringify({ author, work, text, ...fields })}\n`)
    .join('');
}

function spell(rank: number): string {
  const rest = Math.floor(rank / SYLLABLES.length);
  return SYLLABLES[rank % SYLLABLES.length] + (rest > 0 ? spell(rest) : '');
}

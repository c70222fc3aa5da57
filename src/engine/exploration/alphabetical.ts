/** In one language, so that the page and the command line agree on any machine. */
const alphabetically = new Intl.Collator('en', { numeric: true }).compare;

/** Sorts by the first of each item's words, then by the second, and so on. Each distinct word is collated once. */
export function sortByWords<T>(items: readonly T[], wordsOf: (item: T) => string[]): T[] {
  const keys = items.map(wordsOf);
  const distinct = new Set<string>();
  for (const key of keys) for (const word of key) distinct.add(word);
  const ranks = new Map([...distinct].sort(alphabetically).map((word, rank) => [word, rank]));
  return keys
    .map((key, i) => ({ item: items[i], ranks: key.map((word) => ranks.get(word)!) }))
    .sort((a, b) => compareRanks(a.ranks, b.ranks))
    .map(({ item }) => item);
}

function compareRanks(a: number[], b: number[]): number {
  for (let i = 0; i < a.length && i < b.length; i++) if (a[i] !== b[i]) return a[i] - b[i];
  // A match at the edge of its text has no words to show, and must not fill the first rows.
  return b.length - a.length;
}

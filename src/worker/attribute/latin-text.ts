/** Romanised Bengali prose and verse score about 0.23, English 0.09, and Bijoy less than 0. */
const LEAST_SCORE = 0.18;

/** The scheme spells out the inherent vowel, so a and o are a quarter of its letters. It has no q, w or x. */
export function looksRomanised(text: string): boolean {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return count(/[ao]/gi) - 3 * count(/[qwx]/gi) > LEAST_SCORE * count(/[a-z]/gi);
}

import { groupBy } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';

/** A form of one sample, and the form that the others use for the same word. */
export type Variant = [own: number, usual: number];

const codeOf = (letter: string): number => letter.charCodeAt(0);
const HASANTA = 0x09cd;
/** By code point, up to Bengali: the letter that a spelling reform has exchanged it with, or 0. */
const EXCHANGED = new Uint16Array(0x0a00);
for (const [from, to] of ['vu', 'ji', 'yi', 'ſs', 'ѣе', 'іи', 'ীি', 'ূু', 'ণন'])
  EXCHANGED[codeOf(from)] = codeOf(to);
const [E, O, HARD_SIGN] = [...'eoъ'].map(codeOf);

/**
 * For each sample, its words that most others lack, where it lacks another spelling of them that most others
 * use: haue for have, doe for do, কার্য্য for কার্য. This complementary distribution needs no dictionary.
 */
export function findVariants(lexicon: Lexicon, samples: Tokens[]): Variant[][] {
  const { forms, documentFrequency } = countDocuments(lexicon, samples);
  const halfTheOthers = (samples.length - 1) / 2;
  const usualByKey = groupBy(
    forms.filter((form) => documentFrequency[form] >= halfTheOthers),
    (form) => keyOf(lexicon, form),
  );
  const candidates: Variant[] = [];
  for (const own of forms) {
    const usual =
      documentFrequency[own] - 1 < halfTheOthers &&
      usualByKey.get(keyOf(lexicon, own))?.find((form) => form !== own);
    if (typeof usual === 'number') candidates.push([own, usual]);
  }
  const lastDocument = new Int32Array(documentFrequency.length).fill(-1);
  return samples.map((tokens, sample) => {
    for (let i = 0; i < tokens.length; i++) lastDocument[formOf(tokens[i])] = sample;
    return candidates.filter(
      ([own, usual]) => lastDocument[own] === sample && lastDocument[usual] !== sample,
    );
  });
}

/** The words of the samples, and by form how many samples hold each. */
function countDocuments(
  lexicon: Lexicon,
  samples: Tokens[],
): { forms: number[]; documentFrequency: Int32Array } {
  const forms: number[] = [];
  const documentFrequency = new Int32Array(lexicon.forms.size);
  const lastDocument = new Int32Array(documentFrequency.length).fill(-1);
  samples.forEach((tokens, sample) => {
    for (let i = 0; i < tokens.length; i++) {
      const form = formOf(tokens[i]);
      if (lastDocument[form] === sample) continue;
      lastDocument[form] = sample;
      if (++documentFrequency[form] === 1 && lexicon.isWord(tokens[i])) forms.push(form);
    }
  });
  return { forms, documentFrequency };
}

/** A hash that is equal for spellings which differ in exchanged, doubled or silent letters. */
function keyOf({ letters, letterStarts }: Lexicon, form: number): number {
  let end = letterStarts[form + 1];
  if (letters[end - 1] === E || letters[end - 1] === HARD_SIGN) end--;
  let hash = 0;
  let last = 0;
  for (let i = letterStarts[form]; i < end; i++) {
    const letter = EXCHANGED[letters[i]] || letters[i];
    // A doubled vowel makes another word: good, god.
    if ((letter === last && letter !== E && letter !== O) || letter === HASANTA) continue;
    hash = Math.imul(hash ^ letter, 0x01000193);
    last = letter;
  }
  return hash >> 2;
}
